import { hashText } from '../../collections/hash.ts';
import { IntList } from '../../collections/intList.ts';
import { KeyIndex } from '../../collections/keyIndex.ts';
import { type Column, wordsIn } from './memory.ts';

const MOST_LENGTH = 0xffff;
/** In UTF-8, for one UTF-16 code unit. */
const MOST_BYTES = 3;

const encoder = new TextEncoder();

/** Takes a column's texts one at a time and keeps only numbers, so that a memory of millions of units fits. */
export class ColumnBuilder {
  #bytes = new Uint8Array(0);
  readonly #starts = new IntList();
  readonly #lengths = new IntList();
  readonly #words = new KeyIndex();
  /** By word: how many units hold it, and the last of them. */
  readonly #counts = new IntList();
  readonly #lastUnits = new IntList();
  /** The distinct words of each unit in turn, and where each unit's end. */
  readonly #entries = new IntList();
  readonly #entryEnds = new IntList();

  constructor() {
    this.#starts.push(0);
  }

  /** The text must have composed accents. */
  add(text: string): void {
    const unit = this.#lengths.length;
    const words = wordsIn(text);
    this.#starts.push(this.#write(text, this.#starts.values[unit]));
    this.#lengths.push(Math.min(words.length, MOST_LENGTH));
    for (const word of words) {
      const id = this.#words.add(hashText(word));
      if (id === this.#counts.length) for (const list of [this.#counts, this.#lastUnits]) list.push(0);
      else if (this.#lastUnits.values[id] === unit) continue;
      this.#lastUnits.values[id] = unit;
      this.#counts.values[id]++;
      this.#entries.push(id);
    }
    this.#entryEnds.push(this.#entries.length);
  }

  build(): Column {
    const keys = this.#words.keys().sort();
    const offsets = new Uint32Array(keys.length + 1);
    const next = new Uint32Array(keys.length);
    keys.forEach((key, at) => {
      const id = this.#words.get(key);
      next[id] = offsets[at];
      offsets[at + 1] = offsets[at] + this.#counts.values[id];
    });
    const units = new Int32Array(this.#entries.length);
    for (let at = 0, unit = 0; at < units.length; at++) {
      while (at === this.#entryEnds.values[unit]) unit++;
      units[next[this.#entries.values[at]]++] = unit;
    }
    const starts = new Uint32Array(this.#starts.toArray());
    const bytes = this.#bytes.subarray(0, starts.at(-1));
    return { bytes, starts, lengths: new Uint16Array(this.#lengths.toArray()), keys, offsets, units };
  }

  /** Gives the offset after the text. */
  #write(text: string, start: number): number {
    const room = start + MOST_BYTES * text.length;
    if (room > this.#bytes.length) {
      const grown = new Uint8Array(2 * room);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    return start + encoder.encodeInto(text, this.#bytes.subarray(start)).written;
  }
}
