import { createExaminer } from '../../analysis/examiner.ts';
import { withOwnModel } from '../../analysis/library.ts';
import { logOddsOf } from '../../detection/calibration.ts';
import { addProfile, forGenre, scoreOf } from '../../detection/detector.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import { logistic, sumOf } from '../../learning/statistics.ts';
import { type Memory, UNCERTAIN } from '../../studies/direction/memory.ts';
import { inTheLightOfNeighbours } from '../../studies/direction/neighbours.ts';
import { InputError } from '../../text/inputError.ts';
import { readDocumentFile } from '../files/documents.ts';
import { bundledLibrary } from '../models/library.ts';
import { readOwnModel } from '../models/ownModel.ts';
import { isEvidence } from './corpusFile.ts';
import { languageIn, sideLanguages } from './corpusLanguages.ts';

export interface DirectionOptions {
  /** The languages of a file that does not name them. */
  readonly from?: string;
  readonly to?: string;
  readonly model?: readonly string[];
  /** Judges each unit alone, for a memory whose order means nothing. */
  readonly unordered?: boolean;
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

  const units = [...Map.groupBy(pairs, (pair) => languagesOf(pair).join()).values()].flatMap((alike) => {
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
      original: probability >= SURE ? source : probability <= 1 - SURE ? target : UNCERTAIN,
    }));
  });
  return { text, format, units: units.sort((a, b) => a.segment.target.offset - b.segment.target.offset) };
}
