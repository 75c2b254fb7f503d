// The sentence classifier of Kurokawa et al., as a model that can be stored and applied to new text.

import { hashPair, hashText } from '../../collections/hash.ts';
import { KeyIndex } from '../../collections/keyIndex.ts';
import { countKeys } from '../../learning/counting.ts';
import { trainLinearSvm } from '../../learning/linearSvm.ts';
import { type Random, shuffle } from '../../learning/random.ts';
import { InputError } from '../../text/inputError.ts';
import { tokenise } from '../../text/tokens.ts';
import { wordForm } from '../../text/typography.ts';
import { termWeight, weigh } from '../classification/vectors.ts';

export interface SentenceClassifier {
  readonly keys: Int32Array;
  /** By n-gram, its inverse document frequency and its weight. */
  readonly factors: Float32Array;
  readonly weights: Float32Array;
  readonly bias: number;
}

const FEWEST_SENTENCES = 3;

function readWordsAndBigrams(text: string, visit: (key: number) => void): void {
  const { starts, ends } = tokenise(text);
  for (let i = 0, previous = 0; i < starts.length; i++) {
    const word = hashText(wordForm(text.slice(starts[i], ends[i])));
    visit(word);
    visit(hashPair(previous, word));
    previous = word;
  }
}

/** The classes weigh alike, whatever their sizes. */
export function trainSentenceClassifier(
  inOrder: readonly { readonly text: string; readonly isOriginal: boolean }[],
  random: Random,
): SentenceClassifier {
  const sentences = shuffle([...inOrder], random);
  const originals = sentences.filter(({ isOriginal }) => isOriginal).length;
  if (originals === 0 || originals === sentences.length) {
    throw new InputError('Telling the direction needs both original and translated sentences.');
  }
  const { rows: counts, keys } = countKeys(
    sentences,
    ({ text }, count) => readWordsAndBigrams(text, count),
    FEWEST_SENTENCES,
  );
  const { rows, factors } = weigh(counts, { tfidf: true }, counts);
  const examples = sentences.map(({ isOriginal }, row) => ({
    row,
    label: isOriginal ? (1 as const) : (-1 as const),
    cost: (0.1 * sentences.length) / (isOriginal ? originals : sentences.length - originals),
  }));
  const { weights, bias } = trainLinearSvm(rows, examples, { random, accelerated: true });
  return { keys, factors: Float32Array.from(factors), weights: Float32Array.from(weights), bias };
}

/** Gives a sentence's margin: above 0 for an original. */
export function originalityScorer({ keys, factors, weights, bias }: SentenceClassifier): (text: string) => number {
  const columns = new KeyIndex();
  for (const key of keys) columns.add(key);
  return (text) => {
    const counts = new Map<number, number>();
    readWordsAndBigrams(text, (key) => {
      const column = columns.get(key);
      if (column >= 0) counts.set(column, (counts.get(column) ?? 0) + 1);
    });
    let [sum, squares] = [0, 0];
    for (const [column, count] of counts) {
      const value = factors[column] * termWeight(count);
      sum += value * weights[column];
      squares += value * value;
    }
    return bias + sum / (Math.sqrt(squares) || 1);
  };
}
