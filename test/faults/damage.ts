import * as fc from 'fast-check';

const ODDITIES = [
  ...'\0 \n \r \t " \\ < > & { } [ ] , ; | : # = - _ . ( ) * ? % $ @ ! é 😀 \uFEFF'.split(' '),
  ...['', ' ', '0', '-1', '1e999', '99999999999', 'NaN', 'null', '[]', '{}', '""', '__proto__', 'constructor'],
];

const spliced = (bytes, at, removed, added) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]);

/** Replaces the first match at or after a place. */
function replaced(bytes, at, pattern, by) {
  const match = pattern.exec(bytes.toString('latin1', at, at + 200));
  return match ? spliced(bytes, at + match.index, match[0].length, by) : bytes;
}

const HARMS = {
  cutShort: (bytes, at) => bytes.subarray(0, at),
  flipBit: (bytes, at, { size }) => spliced(bytes, at, 1, [bytes[at] ^ (1 << (size % 8))]),
  overwrite: (bytes, at, { noise }) => spliced(bytes, at, noise.length, noise),
  drop: (bytes, at, { size }) => spliced(bytes, at, size, ''),
  repeat: (bytes, at, { size }) => spliced(bytes, at, 0, bytes.subarray(at, at + size)),
  insert: (bytes, at, { oddity }) => spliced(bytes, at, 0, oddity),
  swapWord: (bytes, at, { oddity }) => replaced(bytes, at, /\b\w+/, oddity),
  swapValue: (bytes, at, { oddity }) => replaced(bytes, at, /"\w[^"]*"|\[[^\][]*\]/, oddity),
};

/** A few harms that befall files, to be done by `damaged`. */
export const damages = fc.array(
  fc.record({
    harm: fc.constantFrom(...Object.keys(HARMS)),
    place: fc.noBias(fc.nat(999_999)),
    size: fc.integer({ min: 1, max: 80 }),
    oddity: fc.constantFrom(...ODDITIES),
    noise: fc.uint8Array({ maxLength: 12 }),
  }),
  { minLength: 1, maxLength: 3 },
);

export const damaged = (content, steps) =>
  steps.reduce(
    (bytes, step) => HARMS[step.harm](bytes, Math.floor((step.place * bytes.length) / 1e6), step),
    Buffer.from(content),
  );
