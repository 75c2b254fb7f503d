// The phrase table is worked out as it is asked for, from a sample of each phrase's occurrences (Callison-Burch et al.
// 2005; Lopez 2008). So phrases have any length, and a model is no larger than its text.
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import type { Link } from '../../alignment/words/grid.ts';
import { sumOf } from '../../learning/statistics.ts';
import { type Extracted, extract } from './extraction.ts';
import { type LinkedSide, type LinkedText, type Links, openLinks, UNLINKED } from './linkedText.ts';
import { type Occurrences, PhraseIndex } from './phraseIndex.ts';

export interface PhrasePair {
  /** The target's words. A negative one is a source word that passes through. */
  readonly words: readonly number[];
  /** Within the pair. */
  readonly links: readonly Link[];
  /** Those that come before the language model in `FEATURE_NAMES`. */
  readonly features: readonly number[];
  /** The logarithm of each orientation's probability. */
  readonly orientations: readonly number[];
  readonly probability: number;
  /** How often it was seen in the sample; 0 for a pair from elsewhere. */
  readonly count: number;
  /** How often it was a whole pair of sentences. */
  readonly wholes: number;
}

const SAMPLE_SIZE = 400;
const MOST_PAIRS = 30;
const USUAL_ORIENTATIONS = [0.7, 0.08, 0.22, 0.7, 0.08, 0.22];
const DISCOUNT = 0.6;

export class PhraseTable {
  readonly #links: Links;
  readonly #indexes: Sides<PhraseIndex>;

  constructor(linked: LinkedText) {
    this.#links = openLinks(linked);
    this.#indexes = onBothSides((name) => new PhraseIndex(linked[name].text, linked[name].words.length));
  }

  extend(phrase: Occurrences | undefined, word: number): Occurrences {
    return this.#indexes.source.extend(phrase, word);
  }

  forget(): void {
    onBothSides((name) => this.#indexes[name].forget());
  }

  pairsOf(phrase: Occurrences): PhrasePair[] {
    const sample = this.#indexes.source.sample(phrase, SAMPLE_SIZE);
    const { pairs, coherent } = extract(this.#links, sample, phrase.length);
    const total = sumOf(pairs, ({ count }) => count);
    const scale = phrase.places.length / sample.length;
    const coherence = Math.log((coherent + 1) / (sample.length + 1));
    return pairs
      .sort((a, b) => b.count - a.count || a.length - b.length)
      .filter(({ wholes }, rank) => rank < MOST_PAIRS || wholes > 0)
      .map((pair) => this.#describe(pair, phrase.length, total, scale, coherence));
  }

  #describe(pair: Extracted, length: number, total: number, scale: number, coherence: number): PhrasePair {
    const { source, target, count: linkCount } = this.#links;
    const { count, wholes } = pair;
    const words: number[] = [];
    const links: Link[] = [];
    for (let i = 0; i < pair.length; i++) {
      words.push(target.text[pair.target + i]);
      const [first, last] = [target.firsts[pair.target + i], target.lasts[pair.target + i]];
      if (first !== UNLINKED) links.push([first - pair.source, i]);
      if (last !== first) links.push([last - pair.source, i]);
    }
    const ofTarget = lexicalWeight(target, pair.target, pair.length, source, (own, other) => linkCount(other, own));
    const ofSource = lexicalWeight(source, pair.source, length, target, linkCount);
    const discounted = count - DISCOUNT;
    return {
      words,
      links,
      features: [
        Math.log(discounted / total),
        Math.log(Math.min(1, (discounted * scale) / this.#indexes.target.count(words))),
        ofTarget.weight,
        ofSource.weight,
        1 / count,
        coherence,
        ofSource.unlinked,
        ofTarget.unlinked,
        1,
        words.length,
      ],
      orientations: pair.orientations.map((seen, i) => Math.log((seen + USUAL_ORIENTATIONS[i]) / (count + 1))),
      probability: count / total,
      count,
      wholes,
    };
  }
}

/** The logarithm of the probability of one side's words, each given the words that it is linked to. */
function lexicalWeight(side: LinkedSide, start: number, length: number, other: LinkedSide, count: Links['count']) {
  let weight = 0;
  let unlinked = 0;
  for (let at = start; at < start + length; at++) {
    const word = side.text[at];
    if (side.firsts[at] === UNLINKED) {
      weight += Math.log(side.unlinked[word] / side.allUnlinked);
      unlinked++;
      continue;
    }
    const [first, last] = [other.text[side.firsts[at]], other.text[side.lasts[at]]];
    weight += Math.log((count(word, first) / other.totals[first] + count(word, last) / other.totals[last]) / 2);
  }
  return { weight, unlinked };
}

/** A pair that the text does not have: a dictionary's entry, or a word that stands for itself. */
export function pairFromElsewhere(sourceLength: number, words: readonly number[], probability: number): PhrasePair {
  const weight = Math.log(probability * (1 - DISCOUNT));
  return {
    words,
    links: words.flatMap((_, i) => Array.from({ length: sourceLength }, (_, source): Link => [source, i])),
    features: [weight, weight, weight, weight, 1, 0, 0, 0, 1, words.length],
    orientations: USUAL_ORIENTATIONS.map(Math.log),
    probability,
    count: 0,
    wholes: 0,
  };
}
