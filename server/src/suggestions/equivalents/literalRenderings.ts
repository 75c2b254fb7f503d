import { OTHER_SIDE, type SideName } from '../../alignment/corpus.ts';
import type { LiteralRendering } from '../../cues/sourceRules.ts';
import { rounded } from '../../cues/training/estimates.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { FullEntry, LinkedPair } from './extraction.ts';
import { holdsPhrase, nativeShare, rankedBy } from './table.ts';

const FEWEST_WORDS = 3;
const FEWEST_NATIVE = 5;
const FEWEST_INSTANCES = 3;
const LEAST_LITERAL_SHARE = 0.1;
const LEAST_LIFT = 2;
/** The share of the native equivalents that must have another number of words. */
const BUILT_OTHERWISE = 0.5;
/** Other stretches are mostly slices through two phrases, which nobody could reword. */
const WHOLE_PHRASE =
  /^(ADP (DET )?(ADJ )?NOUN( ADJ| ADP)?|ADP DET (DET )?NOUN|ADV (SCONJ|ADP) ADJ|VERB DET NOUN|DET ADJ NOUN ADP)$/;

const lengthOf = (phrase: string): number => phrase.split(' ').length;

/** `entries` are those of `side`, and `tagger` is of the other side's language. */
export function literalRenderings(
  entries: readonly FullEntry[],
  pairs: readonly LinkedPair[],
  side: SideName,
  tagger: Tagger,
): LiteralRendering[] {
  const shapeOf = (phrase: string) =>
    Array.from(tagger.tagSentence(phrase).tags, (tag) => tagger.tags[tag].pos).join(' ');
  const [translated, original] = [side, OTHER_SIDE[side]].map((first) =>
    rateCounter(pairs.flatMap((pair) => (pair.original === first ? [pair[OTHER_SIDE[side]]] : []))),
  );
  const measured = entries.flatMap(candidatesOf).flatMap((found) => {
    if (!WHOLE_PHRASE.test(shapeOf(found.target))) return [];
    const [often, seldom] = [translated(found.target), original(found.target)];
    const lift = rounded(often.rate / seldom.bound);
    const figures = { translated: rounded(often.rate), original: rounded(seldom.rate), lift, dispersion: 0 };
    return lift >= LEAST_LIFT ? { ...found, figures } : [];
  });
  return telling(measured);
}

/** With what native speakers said most. */
type Found = LiteralRendering & { readonly usual: string };

const stemsOf = (phrase: string): string[] => phrase.match(/(?<!\S)\p{L}{4}/gu) ?? [];

/** Leaves out a rendering that has a word in common with the usual one, or is only the start of another. */
function telling(found: readonly Found[]): LiteralRendering[] {
  return found
    .filter(({ target, usual }) => !stemsOf(usual).some((stem) => stemsOf(target).includes(stem)))
    .filter(({ target }) => !found.some((other) => other.target.startsWith(`${target} `)))
    .map(({ usual, ...rendering }) => rendering);
}

function candidatesOf(entry: FullEntry): Omit<Found, 'figures'>[] {
  const length = lengthOf(entry.phrase);
  if (length < FEWEST_WORDS || entry.native < FEWEST_NATIVE) return [];
  const otherwise = entry.equivalents.filter(({ phrase }) => lengthOf(phrase) !== length);
  if (sumOf(otherwise, ({ native }) => native) < BUILT_OTHERWISE * entry.native) return [];
  const [usual] = rankedBy(nativeShare, entry);
  if (lengthOf(usual.phrase) === length || usual.native < FEWEST_INSTANCES) return [];
  return entry.equivalents
    .filter(({ wordForWord, other }) => wordForWord >= FEWEST_INSTANCES && other >= LEAST_LITERAL_SHARE * entry.other)
    .filter(({ phrase }) => !holdsPhrase(phrase, usual.phrase) && !holdsPhrase(usual.phrase, phrase))
    .map(({ phrase }) => ({ source: entry.phrase, target: phrase, usual: usual.phrase }));
}

/** Gives a phrase's rate per million tokens, and what that would be with one more instance. */
function rateCounter(sentences: readonly (readonly string[])[]) {
  const text = ` ${sentences.map((words) => words.join(' ')).join(' ')} `;
  const millions = sumOf(sentences, (words) => words.length) / 1e6;
  return (phrase: string) => {
    const count = text.split(` ${phrase} `).length - 1;
    return { rate: count / millions, bound: (count + 1) / millions };
  };
}
