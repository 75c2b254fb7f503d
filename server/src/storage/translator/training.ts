import type { TextPair } from '../../alignment/bitext.ts';
import { flawOf, onBothSides } from '../../alignment/corpus.ts';
import { seededRandom } from '../../learning/random.ts';
import type { EngineName } from '../../protocol/translation.ts';
import { counted } from '../../protocol/wording.ts';
import { type SentenceClassifier, trainSentenceClassifier } from '../../studies/direction/sentenceClassifier.ts';
import { MAX_WORDS, type Material } from '../../translation/engine.ts';
import { learnOrthography } from '../../translation/orthography.ts';
import { loadSplitter } from '../alignment/aligners.ts';
import { describeSkippedPairs } from '../alignment/bitexts.ts';
import { loadBundledDictionary } from '../alignment/dictionaries.ts';
import { learnFrom, nothingToLearn } from '../alignment/dictionaryBuilding.ts';
import { loadEngine } from './engines.ts';
import type { StoredTranslator } from './translatorFile.ts';

export interface TrainingTexts extends Pick<Material, 'languages' | 'dictionary' | 'rules'> {
  readonly pairs?: readonly TextPair[];
  readonly tuning?: readonly TextPair[];
  readonly targetCorpus?: readonly string[];
  /** False to learn from these texts alone, without the bundled dictionary. */
  readonly bundled?: boolean;
}

const ALIGNMENT_SHARE = 0.25;

export async function trainTranslator(name: EngineName, texts: TrainingTexts, onProgress = (_done: number) => {}) {
  const { languages, pairs, dictionary, rules, targetCorpus = [], bundled = true } = texts;
  const engine = await loadEngine(name);
  const splitters = onBothSides((side) => loadSplitter({ language: languages[side], unit: 'form' }));
  const sentenceOf = onBothSides((side) => (text: string) => ({
    text,
    words: splitters[side](text).map(({ word }) => word),
  }));
  const aligned = pairs && (await align({ languages, pairs, bundled }, (done) => onProgress(done * ALIGNMENT_SHARE)));
  const usable = pairs?.filter((_, i) => !aligned?.left.has(i)) ?? [];
  const targetTexts = [...usable.map(({ target }) => target), ...targetCorpus];
  const tuning = (texts.tuning ?? [])
    .filter(({ skipped }) => !skipped)
    .map((pair) => onBothSides((side) => sentenceOf[side](pair[side])))
    .filter((pair) => !flawOf(onBothSides((side) => pair[side].words)) && pair.source.words.length <= MAX_WORDS);
  const bundledDictionary = pairs && bundled ? loadBundledDictionary(languages) : undefined;
  const material = {
    languages,
    parallel: aligned?.parallel,
    tuning,
    dictionary,
    bundledDictionary,
    targetTexts,
    rules,
    sentenceOf,
  };
  const before = aligned ? ALIGNMENT_SHARE : 0;
  const { model, summary } = await engine.train(material, (done) => onProgress(before + done * (1 - before)));
  const orthography = learnOrthography(targetTexts, splitters.target);
  const translator: StoredTranslator = { engine: name, engineVersion: engine.version, languages, orthography, model };
  const size = pairs ? counted(usable.length, 'pair') : counted(targetTexts.length, 'target sentence');
  return {
    translator,
    summary: [`Trained the ${name} engine, ${languages.source} to ${languages.target}, on ${size}.`, ...summary],
    notes: aligned?.notes ?? [],
  };
}

/** `reversed` are pairs whose targets are the originals. */
export async function trainMixture(
  name: EngineName,
  texts: TrainingTexts,
  reversed: readonly TextPair[],
  onProgress: (done: number) => void,
) {
  const forward = await trainTranslator(name, texts, (done) => onProgress(done / 2));
  const backward = await trainTranslator(name, { ...texts, pairs: reversed }, (done) => onProgress((1 + done) / 2));
  const reverse = {
    model: backward.translator.model,
    classifier: trainDirectionClassifier(texts.pairs ?? [], reversed),
  };
  return {
    translator: { ...forward.translator, reverse },
    summary: [...forward.summary, 'For sources that read as translations:', ...backward.summary],
    notes: [...forward.notes, ...backward.notes],
  };
}

export function trainDirectionClassifier(
  forward: readonly TextPair[],
  reversed: readonly TextPair[],
): SentenceClassifier {
  const sourcesOf = (pairs: readonly TextPair[], isOriginal: boolean) =>
    pairs.flatMap(({ source, skipped }) => (skipped ? [] : { text: source, isOriginal }));
  return trainSentenceClassifier([...sourcesOf(forward, true), ...sourcesOf(reversed, false)], seededRandom(1));
}

async function align({ languages, pairs: texts = [], bundled }: TrainingTexts, onProgress: (done: number) => void) {
  const { corpus, alignment, skipped } = await learnFrom(
    { languages, pairs: () => texts },
    { bundled },
    { onProgress },
  );
  if (corpus.source.tokens.length === 0) throw nothingToLearn(skipped);
  return {
    parallel: { texts, corpus, links: [...alignment.links()] },
    left: new Set([...skipped.values()].flat()),
    notes: describeSkippedPairs(skipped),
  };
}
