/**
 * The list with `fresh` in place of its items from `from` up to `to`. The list is spent: where the length stays, as after
 * most keystrokes, it is changed in place, since a copy of a large file's list would cost more than the edit.
 */
export function spliced<Item>(
  items: readonly Item[],
  from: number,
  to: number,
  fresh: readonly Item[],
): readonly Item[] {
  if (fresh.length !== to - from) return items.slice(0, from).concat(fresh, items.slice(to));
  fresh.forEach((item, i) => {
    (items as Item[])[from + i] = item;
  });
  return items;
}
