import { basename } from 'node:path';
import type { TextPair } from '../../alignment/bitext.ts';
import { flawOf, onBothSides } from '../../alignment/corpus.ts';
import { read } from '../../formats/formats.ts';
import type { EngineName } from '../../protocol/translation.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { splitSentences } from '../../text/sentences.ts';
import { MAX_WORDS, type Material } from '../../translation/engine.ts';
import { learnOrthography } from '../../translation/orthography.ts';
import { describeSkippedPairs, readBitext } from '../bitexts.ts';
import { loadBundledDictionary, loadSplitter } from '../dictionaries.ts';
import { learnFrom, nothingToLearn } from '../dictionaryBuilding.ts';
import { importDictionary } from '../dictionaryImport.ts';
import { readDocumentFile } from '../documents.ts';
import { loadEngine } from './engines.ts';
import { type StoredTranslator, writeTranslator } from './translatorFile.ts';

/** What `train-translator` is given. All but the first three are paths. */
export interface TrainingOrder {
  readonly engine: EngineName;
  readonly from: string;
  readonly to: string;
  readonly out: string;
  readonly parallel?: readonly string[];
  readonly tune?: string;
  readonly dictionary?: string;
  readonly targetCorpus?: readonly string[];
  readonly rules?: string;
}

export interface TrainingReport {
  readonly summary: readonly string[];
  /** What was wrong with the material. */
  readonly notes: readonly string[];
}

export const inputsOf = ({ parallel, tune, dictionary, targetCorpus, rules }: TrainingOrder): string[] =>
  [parallel, tune, dictionary, targetCorpus, rules].flatMap((paths) => paths ?? []);

/** Reads the material, trains, and writes the translator. */
export async function trainFromFiles(
  order: TrainingOrder,
  onProgress: (done: number) => void,
): Promise<TrainingReport> {
  const languages = { source: baseLanguage(order.from), target: baseLanguage(order.to) };
  if (languages.source === languages.target) throw new InputError('The source and target languages are the same.');
  await refuseUnsuitable(order);
  const notes: string[] = [];
  const pairsIn = (paths: readonly string[]) => {
    const bitext = readBitext(paths, languages);
    notes.push(...bitext.notes);
    return [...bitext.pairs()];
  };
  const texts = {
    languages,
    pairs: order.parallel && pairsIn(order.parallel),
    tuning: order.tune ? pairsIn([order.tune]) : [],
    dictionary: order.dictionary ? importDictionary(order.dictionary, languages) : undefined,
    targetCorpus: (order.targetCorpus ?? []).flatMap((path) => readSentences(path, languages.target)),
    rules: order.rules && readDocumentFile(order.rules).text,
  };
  const trained = await trainTranslator(order.engine, texts, onProgress);
  writeTranslator(
    order.out,
    trained.translator,
    inputsOf(order).map((path) => basename(path)),
  );
  return { summary: trained.summary, notes: [...notes, ...trained.notes] };
}

async function refuseUnsuitable({ engine: name, parallel, dictionary, targetCorpus, rules }: TrainingOrder) {
  const { learnsFrom, rulesOf } = await loadEngine(name);
  if (learnsFrom === 'parallel' && !parallel) throw new InputError(`The ${name} engine needs --parallel.`);
  if (learnsFrom === 'dictionary' && (parallel || !dictionary || !targetCorpus)) {
    throw new InputError(`The ${name} engine needs --dictionary and --target-corpus, and takes no --parallel.`);
  }
  if (rules && !rulesOf) throw new InputError(`The ${name} engine has no transfer rules.`);
}

/** In plain text no sentence runs over a line's end. */
function readSentences(path: string, language: string): string[] {
  const { text, format } = readDocumentFile(path);
  const passages =
    format === 'text'
      ? text.split(/[\r\n]+/)
      : read(text, format, { language }).segments.flatMap(({ skipped, target }) => (skipped ? [] : target.text));
  const sentences = passages.flatMap((it) => splitSentences(it).map(({ start, end }) => it.slice(start, end)));
  if (sentences.length === 0) throw new InputError(`${path} has no text.`);
  return sentences;
}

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
