import { readdirSync } from 'node:fs';
import { createInflector, type Inflector } from '../../grammar/inflector.ts';
import {
  createLanguageIdentifier,
  type LanguageIdentifier,
  type LanguageModel,
} from '../../grammar/languageIdentifier.ts';
import { createTagger, type Tagger } from '../../grammar/tagger.ts';
import type { TaggerModel } from '../../grammar/taggerModel.ts';
import { InputError } from '../../text/inputError.ts';
import type { TokenRules } from '../../text/tokenRules.ts';
import { bundledPath } from './bundled.ts';
import { type ModelFormat, readModel } from './modelFile.ts';

export const TAGGER_FORMAT: ModelFormat = { kind: 'tagger', version: 1 };
export const LANGUAGE_FORMAT: ModelFormat = { kind: 'language identifier', version: 1 };

export const LANGUAGE_MODEL_PATH = bundledPath('server', 'models', 'languages.model');
export const taggerPath = (code: string): string => bundledPath('server', 'models', `${code}.tagger.model`);

let languages: string[] | undefined;
let identifier: LanguageIdentifier | undefined;
const taggers = new Map<string, Tagger>();
const inflectors = new Map<string, Inflector>();
const models = new WeakMap<Tagger, TaggerModel>();

/** The codes of the languages that have a tagger, in alphabetical order. */
export function bundledLanguages(): string[] {
  languages ??= readdirSync(bundledPath('server', 'models'))
    .flatMap((name) => /^(\w+)\.tagger\.model$/.exec(name)?.[1] ?? [])
    .sort();
  return languages;
}

/** Throws an InputError for a language that has no tagger. */
export function loadTagger(code: string): Tagger {
  let tagger = taggers.get(code);
  if (!tagger) {
    if (!bundledLanguages().includes(code)) {
      throw new InputError(
        `The language "${code}" is not supported. The languages are ${bundledLanguages().join(', ')}.`,
      );
    }
    const model = readModel<TaggerModel>(taggerPath(code), TAGGER_FORMAT);
    tagger = createTagger(model);
    models.set(tagger, model);
    taggers.set(code, tagger);
  }
  return tagger;
}

/** Throws an InputError for a language that has no tagger. */
export function loadInflector(code: string): Inflector {
  const inflector = inflectors.get(code) ?? createInflector(models.get(loadTagger(code)) as TaggerModel);
  inflectors.set(code, inflector);
  return inflector;
}

export function loadLanguageIdentifier(): LanguageIdentifier {
  identifier ??= createLanguageIdentifier(readModel<LanguageModel>(LANGUAGE_MODEL_PATH, LANGUAGE_FORMAT));
  return identifier;
}

/** Undefined for a language that has no tagger, whose text is split by general rules. */
export const tokenRulesOf = (code: string): TokenRules | undefined =>
  bundledLanguages().includes(code) ? loadTagger(code).tokenRules : undefined;
