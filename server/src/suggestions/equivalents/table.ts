/** The most words of a phrase, on either side. */
export const LONGEST_PHRASE = 4;

/**
 * For phrases of one language, the phrases of another that stood opposite them. It is UTF-8 text, which compresses
 * well and is searched as it lies: a line for each phrase, in order, as `phrase|native|other|equivalent|native|other|…`.
 */
export interface EquivalentTable {
  readonly lines: Uint8Array;
}

export interface Counts {
  /** In texts whose original is on the equivalent's side. */
  readonly native: number;
  /** In texts whose original is on the phrase's side, or is not known. */
  readonly other: number;
}

/** Phrases are tokens with spaces between them: in lower case where they are looked up, else as they are spelt. */
export interface Counted extends Counts {
  readonly phrase: string;
}

/** A phrase's counts are those of all its equivalents, also of the rare ones that are not kept. */
export interface Entry extends Counted {
  readonly equivalents: readonly Counted[];
}

export function tableOf(entries: readonly Entry[]): EquivalentTable {
  const fields = ({ phrase, native, other }: Counted) => `${phrase}|${native}|${other}`;
  const ordered = entries.toSorted((a, b) => (a.phrase < b.phrase ? -1 : 1));
  const lines = ordered.map((entry) => `${[entry, ...entry.equivalents].map(fields).join('|')}\n`);
  return { lines: new TextEncoder().encode(lines.join('')) };
}

const LINE_END = 10;
const decoder = new TextDecoder();

export function entryFor({ lines }: EquivalentTable, phrase: string): Entry | undefined {
  for (let low = 0, high = lines.length; low < high;) {
    const start = lines.lastIndexOf(LINE_END, Math.max(0, ((low + high) >> 1) - 1)) + 1;
    const end = lines.indexOf(LINE_END, start);
    const fields = decoder.decode(lines.subarray(start, end)).split('|');
    if (fields[0] === phrase) return parseEntry(fields);
    if (fields[0] < phrase) low = end + 1;
    else high = start;
  }
  return undefined;
}

function parseEntry(fields: readonly string[]): Entry {
  const [own, ...equivalents] = Array.from({ length: fields.length / 3 }, (_, i) => ({
    phrase: fields[3 * i],
    native: Number(fields[3 * i + 1]),
    other: Number(fields[3 * i + 2]),
  }));
  return { ...own, equivalents };
}

/** An equivalent's probability, whichever side was the original. */
export const blindShare = (entry: Counts, { native, other }: Counts): number =>
  (native + other) / (entry.native + entry.other);

/** All the other texts together count for as much as this many native instances. */
const BORROWED = 20;

/** The probability that a native speaker used an equivalent. Where few did speak of it, the other texts decide. */
export const nativeShare = (entry: Counts, equivalent: Counts): number =>
  (equivalent.native + BORROWED * blindShare(entry, equivalent)) / (entry.native + BORROWED);

export const rankedBy = (share: typeof nativeShare, entry: Entry): Counted[] =>
  entry.equivalents.toSorted((a, b) => share(entry, b) - share(entry, a));

export const holdsPhrase = (phrase: string, part: string): boolean => ` ${phrase} `.includes(` ${part} `);
