const SLOTS = 1 << 17;
const CAPACITY = 50_000;
const LONGEST_KEPT = 64;

/** Finds what was worked out for a token's spelling without copying it from the text. When full, it starts afresh. */
export class TypeTable<Type extends { readonly raw: string }> {
  /** An index into `#types` plus one; 0 for a free slot. */
  readonly #slots = new Uint16Array(SLOTS);
  readonly #create: (raw: string) => Type;
  #types: Type[] = [];

  constructor(create: (raw: string) => Type) {
    this.#create = create;
  }

  at(text: string, start: number, end: number): Type {
    const length = end - start;
    if (length > LONGEST_KEPT) return this.#create(text.slice(start, end));
    let hash = 0;
    for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1);
    let slot = hash >>> 15;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      const type = this.#types[this.#slots[slot] - 1];
      const { raw } = type;
      if (raw.length !== length) continue;
      let same = 0;
      while (same < length && raw.charCodeAt(same) === text.charCodeAt(start + same)) same++;
      if (same === length) return type;
    }
    if (this.#types.length === CAPACITY) {
      this.#slots.fill(0);
      this.#types = [];
      slot = hash >>> 15;
    }
    // A long slice would keep the whole text alive; joining makes a copy.
    const type = this.#create(
      length < 13 ? text.slice(start, end) : [text[start], text.slice(start + 1, end)].join(''),
    );
    this.#slots[slot] = this.#types.push(type);
    return type;
  }
}
