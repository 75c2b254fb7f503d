import { dirname, join } from 'node:path';

// The package finds itself by name, which holds for the source, the bundle and the installed extension alike.
const ROOT = dirname(require.resolve('translationese/package.json'));

/** The path of a file shipped in the package, given from its top folder. */
export const bundledPath = (...parts: string[]): string => join(ROOT, ...parts);
