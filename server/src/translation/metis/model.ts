import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { entriesOf } from '../../alignment/dictionaries/entries.ts';
import { hashText } from '../../collections/hash.ts';
import { type StoredTally, Tally } from '../../collections/tally.ts';
import type { Inflector } from '../../grammar/inflector.ts';
import { shallowTree } from '../../grammar/shallow/clauses.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import type { NgramModel } from '../../learning/languageModel.ts';
import type { Material } from '../engine.ts';
import type { Features } from '../hybrid/bag.ts';
import { trainNgrams } from '../hybrid/pipeline.ts';
import { chunkCollector, type StoredChunks } from './chunkCorpus.ts';
import { contractionLearner } from './contractions.ts';
import { formKey, lemmaKey } from './inflection.ts';
import type { Entries } from './lookUp.ts';
import { spacer } from './spacing.ts';

export interface MetisModel {
  readonly entries: Entries;
  readonly rules: string;
  readonly chunks: StoredChunks;
  /** By `lemmaKey` and `formKey`. */
  readonly words: StoredTally;
  readonly contractions: readonly [string, string][];
  /** Of full forms. */
  readonly ngrams: NgramModel;
  readonly weights: Features;
}

const DEFAULT_WEIGHTS = {
  ngrams: 1.5,
  words: 2.3,
  precedence: 4,
  jumps: -2,
  accuracy: 1.9,
  frequency: 0.7,
  cooccurrence: 0.5,
  dictionary: 1.3,
  category: 1,
  rivalForms: -1.6,
  copies: 0,
  rules: 1,
  expressions: 2.5,
};

const ENTRY_CUT = { mass: 1, limit: 20 };

export function buildModel(
  { dictionary, targetTexts }: Material,
  rules: string,
  target: { readonly tagger: Tagger; readonly inflector: Inflector },
  onProgress: (done: number) => void,
): MetisModel {
  const { tagger } = target;
  const [chunks, words] = [chunkCollector(), new Tally()];
  const contractions = contractionLearner(tagger, target.inflector);
  const noOpeners = new Set<string>();
  const sentences = targetTexts.flatMap((text, index) => {
    if (index % 1000 === 0) onProgress(index / targetTexts.length);
    const sentence = tagger.tagSentence(text);
    if (sentence.length === 0) return [];
    const tags = sentence.words.map((_, token) => tagger.tags[sentence.tags[token]]);
    const forms = contractions.expand(sentence);
    chunks.add(
      { sentence, tree: shallowTree(sentence, tagger.tags, noOpeners) },
      tags.map(({ pos }) => pos),
    );
    tags.forEach(({ pos, features }, token) => {
      const lemma = sentence.lemmas[token].hash;
      for (const key of [lemmaKey(lemma), lemmaKey(lemma, pos), formKey(forms[token], features)]) words.add(key);
    });
    return [forms];
  });
  const space = spacer(sentences);
  return {
    entries: entriesOf(dictionary as Dictionary, ENTRY_CUT).map(({ word, translations }) => [
      word,
      translations.map((it) => [space(it.word), it.probability]),
    ]),
    rules,
    chunks: chunks.finish(),
    words: words.store(),
    contractions: contractions.finish(sentences),
    ngrams: trainNgrams(sentences.map((forms) => forms.map(hashText))),
    weights: DEFAULT_WEIGHTS,
  };
}
