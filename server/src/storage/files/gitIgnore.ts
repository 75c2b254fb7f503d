import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { anchored, globMatcher } from '../../analysis/project/glob.ts';
import { MAX_SETTINGS_BYTES } from '../../formats/limits.ts';
import { readBytes } from './bytes.ts';
import { namingFile } from './failure.ts';
import { portablePath } from './paths.ts';

interface Rule {
  readonly folder: string;
  readonly matches: (path: string) => boolean;
  readonly keeps: boolean;
  readonly isForFolders: boolean;
}

/**
 * Whether `.gitignore` files leave out a file below `top`. They are read from `outermost` down. `top` itself was asked
 * for, so no rule leaves it out.
 */
export function gitIgnoring(top: string, outermost: string): (file: string) => boolean {
  const rulesAbove = (folder: string): Rule[] => [
    ...(folder === outermost ? [] : rulesAbove(dirname(folder))),
    ...rulesIn(folder),
  ];
  /** Undefined for a folder that is left out. */
  const rulesFor = new Map<string, readonly Rule[] | undefined>([[top, rulesAbove(top)]]);

  function rulesOf(folder: string): readonly Rule[] | undefined {
    if (!rulesFor.has(folder)) {
      const above = dirname(folder) === folder ? [] : rulesOf(dirname(folder));
      rulesFor.set(folder, above && !leaveOut(above, folder, true) ? [...above, ...rulesIn(folder)] : undefined);
    }
    return rulesFor.get(folder);
  }

  return (file) => {
    const rules = rulesOf(dirname(file));
    return !rules || leaveOut(rules, file, false);
  };
}

/** The top of the Git repository that holds a folder. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

function leaveOut(rules: readonly Rule[], path: string, isFolder: boolean): boolean {
  const ways: Record<string, string> = {};
  const last = rules.findLast(({ folder, matches, isForFolders }) => {
    ways[folder] ??= portablePath(folder, path);
    return (isFolder || !isForFolders) && matches(ways[folder]);
  });
  return last !== undefined && !last.keeps;
}

function rulesIn(folder: string): Rule[] {
  const path = join(folder, '.gitignore');
  // Git follows no link here either.
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return [];
  const lines = new TextDecoder().decode(namingFile(path, () => readBytes(path, MAX_SETTINGS_BYTES))).split('\n');
  return lines
    .map((line) => line.trimEnd())
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => ({
      folder,
      // Git knows no braces.
      matches: globMatcher(anchored(line.replace(/^!|\/$/g, '').replaceAll('{', '\\{'))),
      keeps: line.startsWith('!'),
      isForFolders: line.endsWith('/'),
    }));
}
