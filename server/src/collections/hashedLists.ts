/** A map from hashes to lists of small numbers, in the arrays that it is stored as: loading it costs nothing. */
export interface HashedLists {
  /** In ascending order. */
  readonly keys: Int32Array;
  /** List `i` is `items[offsets[i]]` up to `items[offsets[i + 1]]`. */
  readonly offsets: Uint32Array;
  readonly items: Uint16Array;
}

export function packLists(lists: ReadonlyMap<number, readonly number[]>): HashedLists {
  const keys = Int32Array.from(lists.keys()).sort();
  const offsets = new Uint32Array(keys.length + 1);
  const items: number[] = [];
  keys.forEach((key, i) => {
    offsets[i + 1] = items.push(...(lists.get(key) ?? []));
  });
  return { keys, offsets, items: Uint16Array.from(items) };
}

/** The index of a key among ascending hashes, or -1. Hashes lie evenly, so its value says roughly where to look. */
export function findKey(keys: Int32Array, key: number): number {
  const last = keys.length - 1;
  if (last < 0) return -1;
  const density = keys.length / 2 ** 32;
  let at = ((key + 2 ** 31) * density) | 0;
  for (let step = 0; step < 2; step++) at = Math.max(0, Math.min(last, (at + (key - keys[at]) * density) | 0));
  while (at < last && keys[at] < key) at++;
  while (at > 0 && keys[at] > key) at--;
  return keys[at] === key ? at : -1;
}
