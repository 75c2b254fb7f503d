import { wordForm } from '../../text/typography.ts';
import type { Languages } from '../bitext.ts';
import { corpusOf, onBothSides, type Sides } from '../corpus.ts';
import { type Unit, withoutPartOfSpeech } from '../unitNames.ts';
import { sumByRow, totalsOf } from '../words/pairTable.ts';
import { type Dictionary, dictionaryOf } from './dictionary.ts';

export interface ListedPair extends Sides<string> {
  /** A probability, a percentage or a count. Without it, an entry's translations are equally likely. */
  readonly weight?: number;
  /** Of the source word. */
  readonly occurrences?: number;
}

/** A dictionary from elsewhere. */
export interface Listing {
  readonly languages: Languages;
  readonly pairs: readonly ListedPair[];
}

/** As how many occurrences an entry counts where it does not say. */
const USUAL_OCCURRENCES = 20;

export function dictionaryOfListing({ languages, pairs: listed }: Listing, units: Sides<Unit>): Dictionary {
  const pairs = listed.filter(({ weight, occurrences }) => weight !== 0 && occurrences !== 0);
  const corpus = corpusOf(
    pairs.map((pair) => onBothSides((name) => [spell(pair[name], units[name])])),
    onBothSides((name) => ({ language: languages[name], unit: units[name] })),
  );
  const { source, target } = corpus;
  const weights = new Float64Array(source.words.length);
  const occurrences = new Float32Array(source.words.length);
  pairs.forEach((pair, i) => {
    const row = source.tokens[i];
    weights[row] += pair.weight ?? 1;
    occurrences[row] = Math.max(occurrences[row], pair.occurrences ?? USUAL_OCCURRENCES);
  });
  const counts = sumByRow(source.words.length, target.words.length, (add) => {
    pairs.forEach(({ weight = 1 }, i) => {
      const row = source.tokens[i];
      // Probabilities that were cut short of 1 stay as they are.
      add(row, target.tokens[i], (occurrences[row] * weight) / Math.max(1, weights[row]));
    });
  });
  const linked = totalsOf(counts, target.words.length).target;
  const jumps = new Float32Array(0);
  return dictionaryOf('probabilistic', corpus, {
    source: { occurrences, linked: occurrences, jumps },
    target: { occurrences: linked.map(Math.ceil), linked, jumps },
    pairs: counts,
  });
}

function spell(text: string, unit: Unit): string {
  const word = text.trim().replace(/\s+/g, ' ');
  const bare = unit === 'lemma-pos' ? withoutPartOfSpeech(word) : word;
  return wordForm(bare) + word.slice(bare.length);
}
