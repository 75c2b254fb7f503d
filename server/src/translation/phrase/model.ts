import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { forEachPair } from '../../alignment/words/pairTable.ts';
import { type NgramModel, trainLanguageModel } from '../../learning/languageModel.ts';
import type { Material, ParallelText } from '../engine.ts';
import { DEFAULT_WEIGHTS } from './features.ts';
import { type LinkedText, linkedTextOf } from './linkedText.ts';

export interface PhraseModel {
  readonly linked: LinkedText;
  /** Of the target's word numbers. */
  readonly languageModel: NgramModel;
  /** What dictionaries give for the phrases that the text may not know. */
  readonly entries: readonly [source: string, targets: [words: number[], probability: number][]][];
  readonly weights: readonly number[];
}

const ORDER = 4;
/** Of a bundled dictionary, whose rare links are mostly noise. */
const LEAST_PROBABILITY = 0.15;

/** With the default weights. */
export function buildModel(parallel: ParallelText, material: Material): PhraseModel {
  const linked = linkedTextOf(parallel);
  const { words } = linked.target;
  const numbers = new Map(words.map((word, number) => [word, number]));
  const numberOf = (word: string): number => {
    if (!numbers.has(word)) numbers.set(word, words.push(word) - 1);
    return numbers.get(word) ?? 0;
  };
  const numbered = (text: string) => material.sentenceOf.target(text).words.map(numberOf);

  function* targetSentences() {
    const { tokens, starts } = parallel.corpus.target;
    const shifted = tokens.map((token) => token + 1);
    let aligned = 0;
    for (let pair = 0; pair < parallel.corpus.size; pair++) {
      if (starts[pair] === starts[pair + 1]) continue;
      aligned++;
      yield shifted.subarray(starts[pair], starts[pair + 1]);
    }
    for (const text of material.targetTexts.slice(aligned)) yield numbered(text);
  }
  const languageModel = trainLanguageModel(targetSentences(), { order: ORDER });

  function entriesOf(dictionary: Dictionary | undefined, least: number) {
    const entries = new Map<string, [number[], number][]>();
    if (!dictionary) return entries;
    const { source, target, pairs } = dictionary;
    forEachPair(pairs, (row, column, count) => {
      const probability = Math.min(1, count / source.occurrences[row]);
      if (probability < least) return;
      const key = material.sentenceOf.source(source.words[row]).words.join(' ');
      const translation = numbered(target.words[column]);
      if (translation.length > 0) entries.set(key, [...(entries.get(key) ?? []), [translation, probability]]);
    });
    return entries;
  }
  const entries = new Map([
    ...entriesOf(material.bundledDictionary, LEAST_PROBABILITY),
    ...entriesOf(material.dictionary, 0),
  ]);
  return { linked, languageModel, entries: [...entries], weights: DEFAULT_WEIGHTS };
}
