/** Numbers 32-bit keys in the order first seen. It is several times as fast as a Map at millions of keys. */
export class KeyIndex {
  size = 0;
  /** Pairs of a key and its number plus one. */
  #slots = new Int32Array(1 << 11);

  /** The key's number; a new key gets the next. */
  add(key: number): number {
    const at = this.#find(key);
    if (this.#slots[at + 1] !== 0) return this.#slots[at + 1] - 1;
    this.#slots[at] = key;
    this.#slots[at + 1] = ++this.size;
    if (this.size * 4 > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** The key's number, or -1. */
  get(key: number): number {
    return this.#slots[this.#find(key) + 1] - 1;
  }

  /** The keys by number. */
  keys(): Int32Array {
    const keys = new Int32Array(this.size);
    for (let at = 0; at < this.#slots.length; at += 2) {
      if (this.#slots[at + 1] !== 0) keys[this.#slots[at + 1] - 1] = this.#slots[at];
    }
    return keys;
  }

  #find(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = (key ^ (key >>> 15)) & mask;
    while (slots[at + 1] !== 0 && slots[at] !== key) at = (at + 2) & mask;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const to = this.#find(old[from]);
      this.#slots[to] = old[from];
      this.#slots[to + 1] = old[from + 1];
    }
  }
}
