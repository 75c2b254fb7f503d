import { remembered } from '../collections/remembered.ts';
import type { Ranges } from '../cues/figures.ts';
import { logOddsOf } from '../detection/calibration.ts';
import { forGenre } from '../detection/detector.ts';
import { REPRESENTATIONS, type Representation } from '../detection/representations.ts';
import type { Segment } from '../formats/segment.ts';
import { logistic, sumOf } from '../learning/statistics.ts';
import { CUES, type CueName } from '../protocol/findings.ts';
import type { DocumentReport, Rate, SentenceScore } from '../protocol/report.ts';
import { fileSpan } from '../text/mappedText.ts';
import { type Baseline, blendedRate } from './baseline.ts';
import { isCounted } from './examinationCache.ts';
import type { Examiner } from './examiner.ts';
import { countsOf, type Survey } from './survey.ts';

export type ReportDetails = Pick<DocumentReport, 'drivers' | 'sentences' | 'cueRates' | 'underused'>;

export const NO_DETAILS: ReportDetails = { drivers: [], sentences: [], cueRates: [], underused: [] };

const DRIVER_NAMES: Record<Representation, string> = {
  form: 'Word forms',
  lemma: 'Choice of words and phrases',
  pos: 'Sentence structure',
  mixed: 'Function words',
};

// Fewer expected instances than this can be missing by chance.
const LEAST_EXPECTED = 3;

export function detailsOf(
  survey: Survey,
  baseline: Baseline,
  examiner: Examiner,
  segments: readonly Segment[],
): ReportDetails {
  const { calibration, genre, reference } = baseline;
  const { words, profile } = survey;
  if (words === 0) return NO_DETAILS;
  const middle = (words * (calibration.original + calibration.translated)) / 2;

  const rateOf = (name: string, countIn: (text: Survey) => number): Rate[] => {
    const byGenre = examiner.style.cues.ranges[name];
    if (!byGenre) return [];
    const ranges = forGenre(byGenre, genre);
    const count = countIn(survey);
    const original = reference ? movedRange(ranges, countIn(reference), reference) : ranges.original;
    return [{ count, rate: (1000 * count) / words, original, translated: ranges.translated }];
  };

  const nativeCounts = remembered((text: Survey) => {
    const counts = examiner.nativeItems.map(() => 0);
    text.examinations.forEach((examination, i) => {
      if (isCounted(text, i)) for (const item of examiner.findNativeItems(examination)) counts[item]++;
    });
    return counts;
  });

  return {
    drivers: examiner.detector
      .leanings(profile, words, calibration)
      .map((leaning, i) => ({
        name: DRIVER_NAMES[REPRESENTATIONS[i]],
        weight: logOddsOf(middle + leaning, words, calibration),
      }))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight)),
    sentences: sentenceScores(survey, baseline, segments),
    cueRates: (Object.keys(CUES) as CueName[]).flatMap((cue) =>
      rateOf(cue, (text) => sumOf(countsOf(text), ([rule, count]) => (rule.cue === cue ? count : 0))).map((rate) => ({
        cue,
        ...rate,
      })),
    ),
    underused: examiner.nativeItems.flatMap(({ name, advice }, item) =>
      rateOf(name, (text) => nativeCounts(text)[item])
        .filter(({ rate, original }) => rate <= original.low && (original.mean * words) / 1000 >= LEAST_EXPECTED)
        .map((rate) => ({ name, advice, ...rate })),
    ),
  };
}

export const sentenceScores = (
  survey: Survey,
  { calibration }: Baseline,
  segments: readonly Segment[],
): SentenceScore[] =>
  survey.indexes.flatMap((segment, i) =>
    (isCounted(survey, i) ? survey.examinations[i].sentences : []).map((sentence) => {
      const { start, end } = fileSpan(segments[segment].target, sentence);
      return { start, end, segment, probability: logistic(logOddsOf(sentence.score, sentence.words, calibration)) };
    }),
  );

function movedRange({ original }: Ranges, count: number, reference: Survey): Ranges['original'] {
  const mean = 1000 * blendedRate(original.mean / 1000, count, reference);
  const factor = original.mean > 0 ? mean / original.mean : 0;
  return { low: original.low * factor, mean, high: Math.max(mean, original.high * factor) };
}
