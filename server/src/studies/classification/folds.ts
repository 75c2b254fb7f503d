import { type Random, shuffle } from '../../learning/random.ts';
import { InputError } from '../../text/inputError.ts';

export type GroupOf = (row: number) => unknown;

/** The fold of each row. Every fold has rows of every class, so there may be fewer than wanted. */
export function foldsOf(classes: number[][], groupOf: GroupOf, wanted: number, random: Random) {
  const most = Math.min(wanted, ...classes.map((rows) => new Set(rows.map(groupOf)).size));
  // A group with texts of several classes may leave a fold without one of them.
  for (let foldCount = most; foldCount >= 2; foldCount--) {
    const folds = dealFolds(classes, groupOf, foldCount, random);
    const isInAll = (rows: number[]) => new Set(rows.map((row) => folds[row])).size === foldCount;
    if (classes.every(isInAll)) return { folds, foldCount };
  }
  throw new InputError('The groups cannot be split into folds. Use the ordinary design.');
}

/** Deals the groups, largest first, each to the fold that has least of its class. */
function dealFolds(classes: number[][], groupOf: GroupOf, count: number, random: Random): Int16Array {
  const folds = new Int16Array(classes.reduce((size, { length }) => size + length, 0));
  const foldOf = new Map<unknown, number>();
  for (const rows of classes.toSorted((a, b) => a.length - b.length)) {
    const sizes = new Array<number>(count).fill(0);
    const isDealt = ([group]: [unknown, number[]]) => Number(foldOf.has(group));
    const groups = shuffle([...Map.groupBy(rows, groupOf)], random).sort(
      (a, b) => isDealt(b) - isDealt(a) || b[1].length - a[1].length,
    );
    for (const [group, members] of groups) {
      const fold = foldOf.get(group) ?? sizes.indexOf(Math.min(...sizes));
      foldOf.set(group, fold);
      sizes[fold] += members.length;
      for (const row of members) folds[row] = fold;
    }
  }
  return folds;
}
