import { basename } from 'node:path';
import type { PairAlignment, TextAligner } from '../../alignment/aligner.ts';
import { agree, flip, type Languages } from '../../alignment/bitext.ts';
import { onBothSides } from '../../alignment/corpus.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { languagesOfDictionary, orient } from '../../alignment/dictionaries/direction.ts';
import { nameOf } from '../../analysis/languages.ts';
import { identifySource } from '../../analysis/twins.ts';
import { remembered } from '../../collections/remembered.ts';
import { formatOf } from '../../formats/formats.ts';
import { CONFIGURATION_FILE } from '../../protocol/requests.ts';
import { bundledPriors, loadAligner, splittersFor } from '../../storage/alignment/aligners.ts';
import { openDictionary } from '../../storage/alignment/dictionaryImport.ts';
import { reasonOf } from '../../storage/files/failure.ts';
import { loadLanguageIdentifier } from '../../storage/models/grammarModels.ts';
import type { StampedFile } from '../../storage/projects/projectFiles.ts';
import { sharedAligner } from '../../storage/suggestions/models.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Pair } from './cursor.ts';

/** What is known of the words of one language pair, in one project. */
export interface Lexicon {
  readonly languages: Languages;
  /** The project's own first. Each is named by its path, or a bundled one by its languages. */
  readonly dictionaries: readonly { readonly name: string; readonly dictionary: Dictionary }[];
  /** Why one of the project's dictionaries is left out. */
  readonly faults: readonly string[];
  /** Says so where a dictionary is needed and there is none. */
  readonly lack?: string;
  readonly split: TextAligner['split'];
  /** Undefined where a side is empty or too long. */
  align(pair: Pair): PairAlignment | undefined;
}

const LEXICONS_KEPT = 8;
/** The last used is last. */
const lexicons = new Map<string, Lexicon>();

export function lexiconFor(analysis: Analysis, pair: Pair): Lexicon {
  const languages = languagesOf(analysis, pair);
  const files = analysis.settings.dictionaryFiles;
  const key = JSON.stringify([languages, files]);
  const lexicon = lexicons.get(key) ?? loadLexicon(languages, files);
  lexicons.delete(key);
  lexicons.set(key, lexicon);
  for (const old of [...lexicons.keys()].slice(0, -LEXICONS_KEPT)) lexicons.delete(old);
  return lexicon;
}

function languagesOf({ lines, settings, opened, result }: Analysis, pair: Pair): Languages {
  // A gettext catalogue never declares its source language, which by convention is English.
  const usual = formatOf(lines.uri, lines.languageId) === 'po' ? 'en' : undefined;
  const source = pair.sourceLang ?? identifySource(opened.reading.segments, loadLanguageIdentifier()) ?? usual;
  const target = settings.options.language ?? pair.targetLang ?? result.language;
  return { source: source && baseLanguage(source), target: target && baseLanguage(target) };
}

const unitsOf = ({ source, target }: Dictionary): string => `${source.unit} and ${target.unit}`;

function loadLexicon(wanted: Languages, files: readonly StampedFile[]): Lexicon {
  const own: { name: string; dictionary: Dictionary }[] = [];
  const faults: string[] = [];
  let languages = wanted;
  for (const { path } of files) {
    try {
      const found = openDictionary(path);
      const its = languagesOfDictionary(found);
      if (!agree(its, languages) && !agree(flip(its), languages)) continue;
      const dictionary = orient(found, languages);
      // Refuses lemmas in a language that has no tagger.
      splittersFor(dictionary, languages);
      const units = unitsOf(own.at(0)?.dictionary ?? dictionary);
      if (unitsOf(dictionary) === units) own.push({ name: path, dictionary });
      else faults.push(`${basename(path)} is not used, for its units are not those of the first dictionary: ${units}.`);
      languages = onBothSides((side) => languages[side] ?? own[0].dictionary[side].language);
    } catch (error) {
      faults.push(`${basename(path)} is not used. ${reasonOf(error)}`);
    }
  }
  const kinds = onBothSides((side) => ({
    language: languages[side],
    unit: own.at(0)?.dictionary[side].unit ?? 'form',
  }));
  const bundled = bundledPriors(kinds).map((dictionary) => ({
    name: `${languages.source}-${languages.target}`,
    dictionary,
  }));
  const dictionaries = [...own, ...bundled];
  const aligner =
    own.length > 0
      ? loadAligner(
          languages,
          own.map(({ dictionary }) => dictionary),
        )
      : sharedAligner(languages);
  return {
    languages,
    dictionaries,
    faults,
    lack: dictionaries.length > 0 ? undefined : describeLack(languages),
    split: aligner.split,
    align: remembered(({ source, target }: Pair) => aligner.align(source.text, target.text)),
  };
}

function describeLack({ source, target }: Languages): string | undefined {
  // Between two locales of one language, spelling is enough.
  if (source && source === target) return undefined;
  const remedy = `list it under "dictionaries" in ${CONFIGURATION_FILE}`;
  return source && target
    ? `There is no dictionary from ${nameOf(source)} to ${nameOf(target)}. Build one, and ${remedy}.`
    : `The ${source ? 'target' : 'source'} language could not be told, so no dictionary is used. Declare it in the file, or choose a dictionary and ${remedy}.`;
}
