import { existsSync } from 'node:fs';
import { createTextAligner, type TextAligner } from '../alignment/aligner.ts';
import { agree, flip, type Languages } from '../alignment/bitext.ts';
import { onBothSides, type WordKind } from '../alignment/corpus.ts';
import { type Dictionary, reversed } from '../alignment/dictionaries/dictionary.ts';
import { createSplitter, needsTagger, type Splitter } from '../alignment/units.ts';
import { InputError } from '../text/inputError.ts';
import { baseLanguage } from '../text/languageTag.ts';
import { bundledPath } from './bundled.ts';
import { bundledLanguages, loadTagger } from './grammarModels.ts';
import { type ModelFormat, type Provenance, readModel, writeModel } from './modelFile.ts';

const DICTIONARY_FORMAT: ModelFormat = { kind: 'dictionary', version: 1 };

export const bundledDictionaryPath = (source: string, target: string): string =>
  bundledPath('server', 'models', `${source}-${target}.dictionary.model`);

const loaded = new Map<string, Dictionary>();

/** In either direction. Undefined where a language is not known, or the pair has none. */
export function loadBundledDictionary(languages: Partial<Languages>): Dictionary | undefined {
  const { source, target } = onBothSides((name) => baseLanguage(languages[name] ?? ''));
  if (![source, target].every((code) => /^[a-z]+$/.test(code))) return undefined;
  const path = bundledDictionaryPath(source, target);
  if (!loaded.has(path)) {
    const opposite = bundledDictionaryPath(target, source);
    if (existsSync(path)) loaded.set(path, readModel(path, DICTIONARY_FORMAT));
    else if (existsSync(opposite)) loaded.set(path, reversed(readModel(opposite, DICTIONARY_FORMAT)));
  }
  return loaded.get(path);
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
export function loadSplitter({ language, unit, words }: WordKind & { words?: readonly string[] }): Splitter {
  if (!language && needsTagger(unit)) throw new InputError(`The unit "${unit}" needs the language of the text.`);
  const isTagged = language && (needsTagger(unit) || bundledLanguages().includes(language));
  return createSplitter(unit, isTagged ? loadTagger(language) : undefined, words);
}

/** The bundled dictionary, where there is one that suits the units. */
export function bundledPriors(kinds: { source: WordKind; target: WordKind }): Dictionary[] {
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
