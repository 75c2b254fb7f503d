import { homedir } from 'node:os';
import { join } from 'node:path';

/** A folder of ours in the user's cache. Whatever lies there can be made again. */
export function cacheFolder(name: string): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), ...(process.platform === 'darwin' ? ['Library', 'Caches'] : ['.cache']));
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'translationese', name);
}
