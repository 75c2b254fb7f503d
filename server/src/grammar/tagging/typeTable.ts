const SLOT_BITS = 17;
const CAPACITY = 50_000;
const LONGEST_KEPT = 64;
/** From this length on, a slice is a view that keeps the whole text alive. */
const SHORTEST_VIEW = 13;

/**
 * Finds what was worked out for a token's spelling, by 64 bits of hash and without copying it from the text. When full,
 * it starts afresh.
 */
export class TypeTable<Type> {
  /** An index into `#types` plus one; 0 for a free slot. */
  readonly #slots = new Uint16Array(1 << SLOT_BITS);
  /** Two for each value of a slot. */
  readonly #hashes = new Int32Array(2 * (CAPACITY + 1));
  readonly #create: (raw: string) => Type;
  #types: Type[] = [];

  constructor(create: (raw: string) => Type) {
    this.#create = create;
  }

  at(text: string, start: number, end: number): Type {
    let first = end - start;
    let second = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      first = Math.imul(first ^ (code << 5), 0x9e3779b1);
      second = Math.imul(second ^ (second >>> 15) ^ code, 0x85ebca6b);
    }
    const slots = this.#slots;
    const hashes = this.#hashes;
    let slot = first >>> (32 - SLOT_BITS);
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      if (hashes[2 * held] === first && hashes[2 * held + 1] === second) return this.#types[held - 1];
      slot = (slot + 1) & (slots.length - 1);
    }
    if (end - start > LONGEST_KEPT) return this.#create(text.slice(start, end));
    if (this.#types.length === CAPACITY) {
      slots.fill(0);
      this.#types = [];
      return this.at(text, start, end);
    }
    const type = this.#create(
      end - start < SHORTEST_VIEW ? text.slice(start, end) : [text[start], text.slice(start + 1, end)].join(''),
    );
    const held = this.#types.push(type);
    slots[slot] = held;
    hashes[2 * held] = first;
    hashes[2 * held + 1] = second;
    return type;
  }
}
