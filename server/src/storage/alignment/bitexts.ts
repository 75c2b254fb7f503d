import {
  agree,
  flip,
  type Languages,
  languagesOf,
  pairOfSegment,
  pairsOfLines,
  SEPARATOR,
  type TextPair,
} from '../../alignment/bitext.ts';
import { onBothSides } from '../../alignment/corpus.ts';
import type { Skipped } from '../../alignment/preparation.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { readDocumentFile } from '../files/documents.ts';
import { loadLanguageIdentifier } from '../models/grammarModels.ts';

/** The pairs of some bilingual files, all in one direction. */
export interface Bitext {
  readonly languages: Languages;
  /** One for each line of `source ||| target`, and for each segment of any other format. */
  pairs(): Iterable<TextPair>;
  /** What the user should hear about the files. */
  readonly notes: readonly string[];
}

/** Languages that are not wanted are those that the files declare. */
export function readBitext(paths: readonly string[], wanted: Partial<Languages> = {}): Bitext {
  let languages = onBothSides((name) => wanted[name] && baseLanguage(wanted[name]));
  const notes: string[] = [];
  const files = paths.map((path) => {
    const { text, format } = readDocumentFile(path);
    if (format === 'text' && (text.includes(SEPARATOR) || !text.trim()))
      return { path, pairs: () => pairsOfLines(text) };
    const isTable = format === 'text' && text.includes('\t');
    const { segments, problems } = read(text, isTable ? 'tsv' : format, { language: wanted.target });
    for (const problem of problems) notes.push(`${path}: ${describeProblem(problem, text)}`);
    if (!segments.some(({ source }) => source)) {
      const advice = `Give a bilingual file, or lines of "source ${SEPARATOR} target".`;
      throw new InputError(problems.length > 0 ? notes[notes.length - 1] : `${path} has no source text. ${advice}`);
    }
    languages = languagesOf(segments, languages);
    return { path, pairs: () => segments.map((segment) => pairOfSegment(segment, languages)) };
  });
  const oriented = files.map(({ path, pairs }) => {
    if (!isSwapped(pairs(), languages)) return pairs;
    notes.push(`${path}: The sources and targets are swapped, so they are read the other way round.`);
    return function* () {
      for (const pair of pairs()) yield { ...pair, ...flip(pair) };
    };
  });
  return {
    languages,
    notes,
    *pairs() {
      for (const pairs of oriented) yield* pairs();
    },
  };
}

const SAMPLE_PAIRS = 200;

/** The languages that the words of the first pairs are in. */
export function identifyLanguages(pairs: Iterable<TextPair>): Languages {
  const sample: TextPair[] = [];
  for (const pair of pairs) if (!pair.skipped && sample.push(pair) === SAMPLE_PAIRS) break;
  return onBothSides((name) => loadLanguageIdentifier().identify(sample.map((pair) => pair[name]).join(' ')));
}

function isSwapped(pairs: Iterable<TextPair>, languages: Languages): boolean {
  if (!languages.source && !languages.target) return false;
  const found = identifyLanguages(pairs);
  const isTelling =
    (found.source && found.source === languages.target) || (found.target && found.target === languages.source);
  return Boolean(isTelling) && !agree(found, languages) && agree(flip(found), languages);
}

const PAIRS_NAMED = 5;

/** A line for each reason, with the first pairs' numbers, counted from 1. */
export const describeSkippedPairs = (skipped: Skipped): string[] =>
  Array.from(skipped, ([reason, pairs]) => {
    const numbers = pairs.slice(0, PAIRS_NAMED).map((pair) => pair + 1);
    const more = pairs.length > PAIRS_NAMED ? ', …' : '';
    return `${counted(pairs.length, 'pair')} skipped, ${reason}: ${numbers.join(', ')}${more}`;
  });
