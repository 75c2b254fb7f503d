/** FNV-1a. Stored models hold these values, so a change here is a change of their format. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** Extends the hash of a sequence by one item; order matters. */
export function hashPair(sequence: number, item: number): number {
  const mixed = Math.imul(sequence ^ (sequence >>> 15), 0x2c1b3c6d) + item;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
}
