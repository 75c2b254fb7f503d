import { IntList } from './intList.ts';
import { KeyIndex } from './keyIndex.ts';
import type { SparseRows } from './sparseRows.ts';

export interface Counts {
  /** A row an item; the values are counts. */
  readonly rows: SparseRows;
  /** The key of each column. */
  readonly keys: Int32Array;
  /** How many keys were found, the rare ones included. */
  readonly distinct: number;
}

/** Counts the keys that `read` finds in each item, and keeps those found in at least `fewestItems` of them. */
export function countKeys<Item>(
  items: readonly Item[],
  read: (item: Item, count: (key: number) => void) => void,
  fewestItems: number,
): Counts {
  const index = new KeyIndex();
  const entries = new IntList();
  const itemCounts = new IntList();
  const lastEntries = new IntList();
  const ends: number[] = [];
  let rowStart = 0;
  const count = (key: number): void => {
    const id = index.add(key);
    if (id === itemCounts.length) {
      itemCounts.push(0);
      lastEntries.push(-1);
    }
    if (lastEntries.values[id] >= rowStart) {
      entries.values[lastEntries.values[id] + 1]++;
      return;
    }
    lastEntries.values[id] = entries.length;
    itemCounts.values[id]++;
    entries.push(id);
    entries.push(1);
  };
  for (const item of items) {
    rowStart = entries.length;
    read(item, count);
    ends.push(entries.length);
  }

  const isKept = (id: number) => itemCounts.values[id] >= fewestItems;
  const columnOf = new Int32Array(index.size);
  let width = 0;
  let size = 0;
  for (let id = 0; id < index.size; id++) {
    columnOf[id] = isKept(id) ? width++ : -1;
    if (isKept(id)) size += itemCounts.values[id];
  }
  const offsets = new Int32Array(items.length + 1);
  const columns = new Int32Array(size);
  const values = new Float32Array(size);
  for (let row = 0, entry = 0, at = 0; row < items.length; offsets[++row] = at) {
    for (; entry < ends[row]; entry += 2) {
      const column = columnOf[entries.values[entry]];
      if (column < 0) continue;
      columns[at] = column;
      values[at++] = entries.values[entry + 1];
    }
  }
  const keys = index.keys().filter((_, id) => isKept(id));
  return { rows: { width, offsets, columns, values }, keys, distinct: index.size };
}
