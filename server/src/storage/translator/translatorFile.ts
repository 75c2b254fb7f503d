import { existsSync } from 'node:fs';
import type { Sides } from '../../alignment/corpus.ts';
import { ENGINE_NAMES, type EngineName } from '../../protocol/translation.ts';
import { originalityScorer, type SentenceClassifier } from '../../studies/direction/sentenceClassifier.ts';
import { createJoiner } from '../../suggestions/rewriting/joining.ts';
import { InputError } from '../../text/inputError.ts';
import { mixtureOf } from '../../translation/mixture.ts';
import { createMender, type Mender } from '../../translation/neighbours.ts';
import type { Orthography } from '../../translation/orthography.ts';
import { createTranslator, type Translator } from '../../translation/translator.ts';
import { loadSplitter } from '../alignment/aligners.ts';
import { bundledLanguages, loadTagger, tokenRulesOf } from '../models/grammarModels.ts';
import { type ModelFormat, readModel, writeModel } from '../models/modelFile.ts';
import { readLanguageFile } from '../suggestions/models.ts';
import { loadEngine } from './engines.ts';

const TRANSLATOR_FORMAT: ModelFormat = { kind: 'translator', version: 1 };

export interface StoredTranslator {
  readonly engine: EngineName;
  readonly engineVersion: number;
  readonly languages: Sides<string>;
  readonly orthography: Orthography;
  readonly model: unknown;
  /** Of a mixture: the model for the sources that the classifier takes for translations. */
  readonly reverse?: { readonly model: unknown; readonly classifier: SentenceClassifier };
}

export const writeTranslator = (path: string, translator: StoredTranslator, trainedOn: readonly string[]): void =>
  writeModel(path, TRANSLATOR_FORMAT, { trainedOn, credits: [] }, translator);

export async function readTranslator(path: string): Promise<StoredTranslator> {
  if (!existsSync(path)) throw new InputError(`${path}: There is no such translator. Make one with train-translator.`);
  const stored = readModel<StoredTranslator>(path, TRANSLATOR_FORMAT);
  if (!ENGINE_NAMES.includes(stored.engine) || stored.engineVersion !== (await loadEngine(stored.engine)).version) {
    throw new InputError(`${path} was trained by another version of the ${stored.engine} engine. Train it again.`);
  }
  return stored;
}

export async function readRules(path: string): Promise<string> {
  const { engine, model } = await readTranslator(path);
  const rules = (await loadEngine(engine)).rulesOf?.(model);
  if (rules === undefined) throw new InputError(`The ${engine} engine has no transfer rules.`);
  return rules;
}

/** `rules` is the text of a rule file, to stand for the translator's own. */
export async function openTranslator(stored: StoredTranslator, rules?: string): Promise<Translator> {
  const { languages, model, reverse, orthography } = stored;
  const language = languages.source;
  const split = loadSplitter({ language, unit: 'form' });
  const tokenRules = tokenRulesOf(language);
  const engine = await loadEngine(stored.engine);
  const open = (it: unknown) => engine.open(it, languages, rules);
  const decode = reverse
    ? mixtureOf(open(model), open(reverse.model), originalityScorer(reverse.classifier))
    : open(model);
  return createTranslator(decode, { split, tokenRules }, { orthography, mend: loadMender(languages.target) });
}

export function loadMender(language: string): Mender | undefined {
  if (!bundledLanguages().includes(language)) return undefined;
  return createMender(createJoiner(readLanguageFile(language, 'rewrites.json').joining), loadTagger(language));
}
