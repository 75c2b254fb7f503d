import { IntList } from '../collections/intList.ts';
import { KeyIndex } from '../collections/keyIndex.ts';
import type { SparseRows } from './sparseRows.ts';

export interface Counts {
  /** A row an item; the values are counts. */
  readonly rows: SparseRows;
  /** The key of each column. */
  readonly keys: Int32Array;
  /** How many keys were found, the rare ones included. */
  readonly distinct: number;
}

/** The keys of item `i` are those from `offsets[i]` up to `offsets[i + 1]`. */
export interface KeyRuns {
  readonly keys: Int32Array;
  readonly offsets: Int32Array;
}

/** Counts the keys that `read` finds in each item, and keeps those found in at least `fewestItems` of them. */
export function countKeys<Item>(
  items: readonly Item[],
  read: (item: Item, count: (key: number) => void) => void,
  fewestItems: number,
): Counts {
  const keys = new IntList();
  const offsets = new Int32Array(items.length + 1);
  const count = (key: number) => keys.push(key);
  for (const [i, item] of items.entries()) {
    read(item, count);
    offsets[i + 1] = keys.length;
  }
  return countRuns({ keys: keys.values, offsets }, fewestItems);
}

/**
 * The same for keys that are already laid out. The columns overwrite them, and the counts go to `space` if it is given.
 * Each step is a short loop of its own, so that the processor waits for many look-ups in memory at once.
 */
export function countRuns(runs: KeyRuns, fewestItems: number, space?: Float32Array): Counts {
  const index = numberKeys(runs);
  const itemCounts = countItems(runs, index.size);
  const columnOf = new Int32Array(index.size).fill(-1);
  let [width, size] = [0, 0];
  for (let id = 0; id < index.size; id++) {
    if (itemCounts[id] < fewestItems) continue;
    columnOf[id] = width++;
    size += itemCounts[id];
  }
  const keys = new Int32Array(width);
  const allKeys = index.keys();
  for (let id = 0; id < index.size; id++) if (columnOf[id] >= 0) keys[columnOf[id]] = allKeys[id];
  const values = space?.subarray(0, size) ?? new Float32Array(size);
  return { rows: gather(runs, columnOf, width, values), keys, distinct: index.size };
}

/** Puts its number in place of each key. */
function numberKeys({ keys, offsets }: KeyRuns): KeyIndex {
  const index = new KeyIndex();
  for (let i = 0, end = offsets[offsets.length - 1]; i < end; i++) keys[i] = index.add(keys[i]);
  return index;
}

function countItems({ keys: ids, offsets }: KeyRuns, distinct: number): Int32Array {
  const counts = new Int32Array(distinct);
  const lastItems = new Int32Array(distinct);
  for (let item = 1, i = 0; item < offsets.length; item++) {
    for (const end = offsets[item]; i < end; i++) {
      const id = ids[i];
      counts[id] += Number(lastItems[id] !== item);
      lastItems[id] = item;
    }
  }
  return counts;
}

function gather(runs: KeyRuns, columnOf: Int32Array, width: number, values: Float32Array): SparseRows {
  const { keys: ids } = runs;
  const offsets = new Int32Array(runs.offsets.length);
  const lastEntries = new Int32Array(width).fill(-1);
  for (let row = 0, i = 0, at = 0; row + 1 < offsets.length; offsets[++row] = at) {
    for (const first = at, end = runs.offsets[row + 1]; i < end; i++) {
      const column = columnOf[ids[i]];
      if (column < 0) continue;
      if (lastEntries[column] >= first) values[lastEntries[column]]++;
      else {
        lastEntries[column] = at;
        ids[at] = column;
        values[at++] = 1;
      }
    }
  }
  return { width, offsets, columns: ids.subarray(0, values.length), values };
}
