import { extname } from 'node:path';
import { createExaminer } from '../../analysis/examiner.ts';
import { withOwnModel } from '../../analysis/library.ts';
import { logOddsOf } from '../../detection/calibration.ts';
import { addProfile, forGenre, scoreOf } from '../../detection/detector.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Segment } from '../../formats/segment.ts';
import { groupBy } from '../../learning/groupBy.ts';
import { logistic, sumOf } from '../../learning/statistics.ts';
import { inTheLightOfNeighbours } from '../../studies/direction.ts';
import { InputError } from '../../text/inputError.ts';
import { readDocumentFile } from '../files/documents.ts';
import { bundledLibrary } from '../models/library.ts';
import { readOwnModel } from '../models/ownModel.ts';
import { isEvidence, sideLanguages } from './corpusFile.ts';
import { languageIn } from './manifest.ts';

export interface DirectionOptions {
  /** The languages of a file that does not name them. */
  readonly from?: string;
  readonly to?: string;
  readonly model?: readonly string[];
  /** Judges each unit alone, for a memory whose order means nothing. */
  readonly unordered?: boolean;
}

export interface DirectedUnit {
  readonly segment: Segment;
  /** A language, or `uncertain`. */
  readonly original: string;
  /** That the file's source is the original. */
  readonly probability: number;
}

export interface Memory {
  readonly path: string;
  readonly text: string;
  readonly units: readonly DirectedUnit[];
}

const SURE = 0.6;

/** A side in a language that has no model gives no evidence. */
export function detectDirections(path: string, options: DirectionOptions, warn: (message: string) => void): Memory {
  const { text, format } = readDocumentFile(path);
  const { segments, problems } = read(text, format, { language: options.to });
  for (const problem of problems) warn(`${path}: ${describeProblem(problem, text)}`);
  const pairs = segments.filter((segment) => segment.source && isEvidence(segment));
  if (pairs.length === 0) throw new InputError(`${path} has no translated units. Give a bilingual file, such as TMX.`);
  const library = (options.model ?? []).map(readOwnModel).reduce(withOwnModel, bundledLibrary());
  const languagesOf = sideLanguages(
    pairs,
    [options.from, options.to].flatMap((tag) => languageIn(tag) ?? []),
  );

  const logOddsTranslated = (texts: readonly string[], language: string): number[] => {
    if (!library.languages().includes(language)) {
      warn(`There is no model for “${language}”, so that side is not judged.`);
      return texts.map(() => 0);
    }
    const { examine, detector, style } = createExaminer(language, library);
    const whole = detector.emptyProfile();
    const scored = texts.map((text) => {
      const { profile, words } = examine(text, {});
      addProfile(whole, profile);
      return { score: scoreOf(profile), words };
    });
    const genre = detector.genreOf(
      whole,
      sumOf(scored, ({ words }) => words),
    );
    return scored.map(({ score, words }) => logOddsOf(score, words, forGenre(style.detector.calibrations, genre)));
  };

  const units = [...groupBy(pairs, (pair) => languagesOf(pair).join()).values()].flatMap((alike) => {
    const [source, target] = languagesOf(alike[0]);
    if (!source || !target)
      throw new InputError(`${path} does not name its languages. Give them with --from and --to.`);
    const ofSources = logOddsTranslated(
      alike.map((pair) => pair.source?.text ?? ''),
      source,
    );
    const logOdds = logOddsTranslated(
      alike.map((pair) => pair.target.text),
      target,
    ).map((odds, i) => odds - ofSources[i]);
    return (options.unordered ? logOdds.map(logistic) : inTheLightOfNeighbours(logOdds)).map((probability, i) => ({
      segment: alike[i],
      probability,
      original: probability >= SURE ? source : probability <= 1 - SURE ? target : 'uncertain',
    }));
  });
  return { path, text, units: units.sort((a, b) => a.segment.target.offset - b.segment.target.offset) };
}

const TMX_UNIT = /[ \t]*<tu[\s>][\s\S]*?<\/tu\s*>[ \t]*(?:\r?\n)?|<!--[\s\S]*?-->/g;

/** The file's units by original language. Those that were not judged count as uncertain, so that none is lost. */
export function splitMemory({ path, text, units }: Memory): Map<string, string> {
  if (extname(path).toLowerCase() !== '.tmx')
    throw new InputError('Only TMX can be split. Other formats can be labelled.');
  const blocks = [...text.matchAll(TMX_UNIT)].filter(([block]) => !block.startsWith('<!--'));
  let next = 0;
  const parts = groupBy(blocks, ({ index, 0: block }) => {
    const found = new Set<string>();
    while (units[next]?.segment.target.offset < index + block.length) found.add(units[next++].original);
    return found.size === 1 ? [...found][0] : 'uncertain';
  });
  const last = blocks.at(-1);
  if (!last) throw new InputError(`${path} has no complete <tu> element.`);
  const head = text.slice(0, blocks[0].index).replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, '$1UTF-8');
  const tail = text.slice(last.index + last[0].length);
  return new Map([...parts].map(([original, own]) => [original, head + own.map(([block]) => block).join('') + tail]));
}
