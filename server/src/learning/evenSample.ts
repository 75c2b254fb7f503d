/** At most `count` items, evenly spaced. */
export const evenSample = <Item>(items: readonly Item[], count: number): Item[] =>
  Array.from(
    { length: Math.min(count, items.length) },
    (_, i) => items[Math.floor(i * Math.max(items.length / count, 1))],
  );
