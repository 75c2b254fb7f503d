// Splitters and aligners, made from the bundled taggers and dictionaries.
import { createTextAligner, type TextAligner } from '../../alignment/aligner.ts';
import type { Languages } from '../../alignment/bitext.ts';
import { onBothSides, type Sides, type WordKind } from '../../alignment/corpus.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { orient } from '../../alignment/dictionaries/direction.ts';
import { createSplitter, needsTagger, type Splitter, splitAtSpaces, withJoining } from '../../alignment/units.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { bundledLanguages, loadTagger } from '../models/grammarModels.ts';
import { loadBundledDictionary } from './dictionaries.ts';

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
