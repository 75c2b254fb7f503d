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

/** The index of a key among ascending keys, or -1. */
export function findKey(keys: Int32Array, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low < keys.length && keys[low] === key ? low : -1;
}
