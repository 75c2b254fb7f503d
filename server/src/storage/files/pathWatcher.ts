import { type FSWatcher, lstatSync, readdirSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin, nearestExisting, overlap } from './paths.ts';

/**
 * Reports changes to files and folders, which need not exist yet. The system does the waiting, so it costs no CPU,
 * and it needs nothing of the editor: many offer no file watching.
 */
export class PathWatcher {
  readonly #paths = new Set<string>();
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #onChange: (path: string) => void;

  constructor(onChange: (path: string) => void) {
    this.#onChange = onChange;
  }

  add(path: string): void {
    this.#paths.add(path);
    // Editors save by replacing a file, which only a watch on its folder outlives.
    this.#watch(nearestExisting(dirname(path)));
    for (const folder of foldersBelow(path)) this.#watch(folder);
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return;
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        const path = join(folder, name ?? '');
        // Windows reports a folder as changed with every save inside it, which that folder's own watcher tells better.
        if (event === 'rename' || !name || !this.#watchers.has(path)) this.#changed(path);
      });
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#changed(folder)),
      );
    } catch {
      // A folder above the project may be closed to us, and then holds nothing that we read.
    }
  }

  #changed(changed: string): void {
    // A folder may have been replaced; it is watched afresh when it is next read.
    for (const [folder, watcher] of this.#watchers) {
      if (isWithin(changed, folder) && this.#watchers.delete(folder)) watcher.close();
    }
    if ([...this.#paths].some((path) => overlap(path, changed))) this.#onChange(changed);
  }
}

/** Follows no link, which might lead out of an untrusted workspace. */
function foldersBelow(path: string): string[] {
  try {
    if (!lstatSync(path).isDirectory()) return [];
    const folders = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return [path, ...folders.flatMap(({ name }) => (name.startsWith('.') ? [] : foldersBelow(join(path, name))))];
  } catch {
    return [];
  }
}
