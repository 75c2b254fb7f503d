import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';

/** The way from a folder to a path, as it is written in project files and reports on every system. */
export const portablePath = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Whether either path holds the other. macOS reports a name's accents in a form of its own. */
export function overlap(first: string, second: string): boolean {
  const [a, b] = [first.normalize(), second.normalize()];
  return isWithin(a, b) || isWithin(b, a);
}

/** The path itself, or the nearest folder above it that exists. */
export const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Follows links too. A path that is outside by its very name is never touched. */
export const staysWithin = (folder: string, path: string): boolean =>
  isWithin(folder, path) && isWithin(realpathSync(nearestExisting(folder)), realpathSync(nearestExisting(path)));
