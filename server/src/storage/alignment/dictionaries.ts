import { existsSync, readdirSync } from 'node:fs';
import type { Languages } from '../../alignment/bitext.ts';
import { onBothSides } from '../../alignment/corpus.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { reversed } from '../../alignment/dictionaries/direction.ts';
import { throughPivot } from '../../alignment/dictionaries/pivot.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { bundledPath } from '../models/bundled.ts';
import { type ModelFormat, type Provenance, readModel, writeModel } from '../models/modelFile.ts';

const DICTIONARY_FORMAT: ModelFormat = { kind: 'dictionary', version: 1 };

export const bundledDictionaryPath = (source: string, target: string): string =>
  bundledPath('server', 'models', `${source}-${target}.dictionary.model`);

/** Such as `en-it`, for those that have a file. */
export const bundledDictionaryNames = (): string[] =>
  readdirSync(bundledPath('server', 'models')).flatMap((file) => /^(.+)\.dictionary\.model$/.exec(file)?.[1] ?? []);

const loaded = new Map<string, Dictionary>();

const PIVOT = 'en';

/** In either direction, and through English for a pair that has no file. Undefined where a language has none. */
export function loadBundledDictionary(languages: Partial<Languages>): Dictionary | undefined {
  const { source, target } = onBothSides((name) => baseLanguage(languages[name] ?? ''));
  if (source === target || ![source, target].every((code) => /^[a-z]+$/.test(code))) return undefined;
  const name = `${source}-${target}`;
  const dictionary = loaded.get(name) ?? storedDictionary(source, target) ?? pivotedDictionary(source, target);
  if (dictionary) loaded.set(name, dictionary);
  return dictionary;
}

function storedDictionary(source: string, target: string): Dictionary | undefined {
  const [path, opposite] = [bundledDictionaryPath(source, target), bundledDictionaryPath(target, source)];
  if (existsSync(path)) return readModel(path, DICTIONARY_FORMAT);
  return existsSync(opposite) ? reversed(readModel(opposite, DICTIONARY_FORMAT)) : undefined;
}

function pivotedDictionary(source: string, target: string): Dictionary | undefined {
  const first = storedDictionary(source, PIVOT);
  const second = first && storedDictionary(PIVOT, target);
  return second && throughPivot(first, second);
}

/** Takes a file, or the languages of a bundled dictionary, such as `en-pt`. */
export function readDictionary(name: string): Dictionary {
  if (existsSync(name)) return readModel(name, DICTIONARY_FORMAT);
  const [, source, target] = /^([a-z]{2})-([a-z]{2})$/.exec(name) ?? [];
  const dictionary = loadBundledDictionary({ source, target });
  if (!dictionary) throw new InputError(`${name} is neither a file nor the languages of a bundled dictionary.`);
  return dictionary;
}

export const writeDictionary = (path: string, dictionary: Dictionary, provenance: Provenance): void =>
  writeModel(path, DICTIONARY_FORMAT, provenance, dictionary);
