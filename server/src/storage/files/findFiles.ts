import { statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { formatOf } from '../../formats/formats.ts';
import { gitIgnoring, repositoryOf } from './gitIgnore.ts';
import { nearestExisting, portablePath } from './paths.ts';

const NEVER_SEARCHED = ['**/node_modules/**'];

/** Glossaries are not prose, and `~$` starts the lock file of an open Word document. */
export const isDocument = (path: string): boolean =>
  ![undefined, 'tbx'].includes(formatOf(path)) && !basename(path).startsWith('~$');

function documentsMatching(pattern: string, cwd: string, followSymbolicLinks: boolean): string[] {
  const ignore = pattern.includes('node_modules') ? [] : NEVER_SEARCHED;
  const paths = globSync(pattern, { cwd, ignore, followSymbolicLinks, absolute: true });
  return paths
    .filter(isDocument)
    .map((path) => resolve(path))
    .sort();
}

/** The documents in and below a folder, leaving out hidden files and node_modules. */
export const documentsIn = (folder: string, { followLinks }: { followLinks: boolean }): string[] =>
  documentsMatching('**', folder, followLinks);

/** All the files in and below a folder, of any format, but for hidden ones. */
export const filesIn = (folder: string): string[] =>
  globSync('**', { cwd: folder, ignore: NEVER_SEARCHED, absolute: true });

export interface FoundDocuments {
  readonly documents: readonly string[];
  /** Those that `.gitignore` files leave out. */
  readonly ignored: readonly string[];
}

/** The documents of a project's folder. An untrusted one is not left by any way. */
export function projectDocumentsIn(folder: string, { trusted }: { trusted: boolean }): FoundDocuments {
  const all = documentsIn(folder, { followLinks: trusted });
  const byRepository = gitIgnoring(folder, (trusted && repositoryOf(folder)) || folder);
  // Where the rules from above leave nothing of a folder, it was asked for all the same. Its own rules still hold.
  const groups = Map.groupBy(all, all.every(byRepository) ? gitIgnoring(folder, folder) : byRepository);
  return { documents: groups.get(false) ?? [], ignored: groups.get(true) ?? [] };
}

/** The files that a command-line argument stands for: a file, a folder or a glob. */
export function documentsNamed(argument: string): FoundDocuments {
  const found = statSync(argument, { throwIfNoEntry: false });
  if (found?.isDirectory()) return projectDocumentsIn(resolve(argument), { trusted: true });
  if (found || !isDynamicPattern(argument.replaceAll(sep, '/'))) return { documents: [resolve(argument)], ignored: [] };
  // The folders that exist are no part of the pattern, whatever their names hold: a drive, a share or "Job (2)".
  const folder = nearestExisting(resolve(argument));
  return { documents: documentsMatching(portablePath(folder, argument), folder, true), ignored: [] };
}
