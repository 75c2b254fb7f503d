import { existsSync, readdirSync } from 'node:fs';
import { createTextAligner, type TextAligner } from '../../alignment/aligner.ts';
import { agree, flip, type Languages } from '../../alignment/bitext.ts';
import { onBothSides, type Sides, type WordKind } from '../../alignment/corpus.ts';
import { type Dictionary, reversed } from '../../alignment/dictionaries/dictionary.ts';
import { throughPivot } from '../../alignment/dictionaries/pivot.ts';
import { createSplitter, needsTagger, type Splitter, splitAtSpaces, withJoining } from '../../alignment/units.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { readDocumentFile } from '../files/documents.ts';
import { bundledPath } from '../models/bundled.ts';
import { bundledLanguages, loadTagger } from '../models/grammarModels.ts';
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

export const languagesOfDictionary = (dictionary: Dictionary): Languages =>
  onBothSides((name) => dictionary[name].language);

/** Turns a dictionary to the direction wanted. Throws an InputError where it is of other languages. */
export function orient(dictionary: Dictionary, wanted: Languages): Dictionary {
  const own = languagesOfDictionary(dictionary);
  if (agree(own, wanted)) return dictionary;
  if (agree(flip(own), wanted)) return reversed(dictionary);
  const named = ({ source = '?', target = '?' }: Languages) => `${source}-${target}`;
  throw new InputError(`The dictionary is for ${named(own)}, not for ${named(wanted)}.`);
}

/** `words` are those of a dictionary, whose expressions are joined. */
export function loadSplitter(kind: WordKind & { words?: readonly string[] }, isTokenised = false): Splitter {
  const { language, unit, words } = kind;
  if (needsTagger(unit) && (isTokenised || !language)) {
    throw new InputError(
      `The unit "${unit}" needs ${language ? 'text that is not tokenised' : 'the language of the text'}.`,
    );
  }
  if (isTokenised) return withJoining(splitAtSpaces, unit, words);
  const isTagged = language && (needsTagger(unit) || bundledLanguages().includes(language));
  return withJoining(createSplitter(unit, isTagged ? loadTagger(language) : undefined), unit, words);
}

/** They split texts into the dictionary's own units. */
export const splittersFor = (dictionary: Dictionary, languages: Languages, isTokenised = false): Sides<Splitter> =>
  onBothSides((name) =>
    loadSplitter({ ...dictionary[name], language: dictionary[name].language ?? languages[name] }, isTokenised),
  );

/** The bundled dictionary, where there is one that suits the units. */
export function bundledPriors(kinds: Sides<WordKind>): Dictionary[] {
  if (kinds.source.unit !== 'form' || kinds.target.unit !== 'form') return [];
  const dictionary = loadBundledDictionary(onBothSides((name) => kinds[name].language));
  return dictionary ? [dictionary] : [];
}

/**
 * An aligner from the bundled dictionary, if the languages have one, and the user's own, whose first sets the units.
 * With no dictionary at all it goes by spelling and position. Making one takes about a tenth of a second: keep it.
 */
export function loadAligner(languages: Languages, own: readonly Dictionary[] = []): TextAligner {
  const wanted = onBothSides((name) => languages[name] && baseLanguage(languages[name]));
  const dictionaries = own.map((dictionary) => orient(dictionary, wanted));
  const kinds = onBothSides((name) => ({
    ...(dictionaries.at(0)?.[name] ?? ({ unit: 'form' } as const)),
    language: wanted[name] ?? dictionaries.at(0)?.[name].language,
  }));
  const splitters = onBothSides((name) => loadSplitter(kinds[name]));
  return createTextAligner([...dictionaries, ...bundledPriors(kinds)], splitters);
}

/** A word a line. */
export const readWordList = (path: string): string[] =>
  readDocumentFile(path)
    .text.split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
