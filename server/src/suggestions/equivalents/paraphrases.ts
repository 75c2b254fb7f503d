import type { Attestation } from '../../protocol/suggestions.ts';
import { blindShare, type EquivalentTable, entryFor, nativeShare, rankedBy } from './table.ts';

export interface Paraphrase {
  readonly phrase: string;
  readonly probability: number;
  readonly attestation: Attestation;
}

const FEWEST_INSTANCES = 2;
const MOST_PIVOTS = 5;

/** What native speakers said where a translation has this phrase. */
export function nativeEquivalents(table: EquivalentTable, phrase: string, language: string): Paraphrase[] {
  const entry = entryFor(table, phrase);
  if (!entry) return [];
  return entry.equivalents.flatMap((equivalent) => {
    const isNative = equivalent.native >= FEWEST_INSTANCES;
    const [count, total] = isNative ? [equivalent.native, entry.native] : [equivalent.other, entry.other];
    const attestation = { phrase, language, count, total, isNative };
    return count < FEWEST_INSTANCES
      ? []
      : { phrase: equivalent.phrase, probability: nativeShare(entry, equivalent), attestation };
  });
}

/** From a phrase to its translations, and from those back to native wording. The likeliest way attests each. */
export function pivotedEquivalents(
  there: EquivalentTable,
  back: EquivalentTable,
  phrase: string,
  pivot: string,
): Paraphrase[] {
  const entry = entryFor(there, phrase);
  if (!entry) return [];
  return summed(
    rankedBy(blindShare, entry)
      .slice(0, MOST_PIVOTS)
      .flatMap((translation) =>
        nativeEquivalents(back, translation.phrase.toLowerCase(), pivot).map((found) => ({
          ...found,
          probability: found.probability * blindShare(entry, translation),
        })),
      ),
  );
}

function summed(paraphrases: readonly Paraphrase[]): Paraphrase[] {
  const sums = new Map<string, Paraphrase>();
  for (const found of paraphrases.toSorted((a, b) => b.probability - a.probability)) {
    const known = sums.get(found.phrase);
    sums.set(found.phrase, known ? { ...known, probability: known.probability + found.probability } : found);
  }
  return [...sums.values()];
}
