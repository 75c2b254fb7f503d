import { partitionPoint } from '../collections/partitionPoint.ts';
import { FEWEST_WORDS, verdictOf } from '../detection/calibration.ts';
import { scoreOf } from '../detection/detector.ts';
import type { FileText } from '../formats/escaping.ts';
import { type Change, read, reread } from '../formats/formats.ts';
import type { Reading, Segment } from '../formats/segment.ts';
import { sumOf } from '../learning/statistics.ts';
import type { CheckResult, Problem } from '../protocol/findings.ts';
import type { DocumentReport, SentenceScore } from '../protocol/report.ts';
import { baseLanguage } from '../text/languageTag.ts';
import { type Baseline, baselineOf } from './baseline.ts';
import { ExaminationCache } from './examinationCache.ts';
import type { Examination, Examiner } from './examiner.ts';
import { type Chosen, chooseCandidates, mergeIntoFindings } from './findings.ts';
import { type LanguagePart, languageProblem, nameOf, splitByLanguage } from './languages.ts';
import type { Library } from './library.ts';
import type { CheckOptions } from './options.ts';
import { detailsOf, NO_DETAILS, sentenceScores } from './report.ts';
import { type Survey, survey } from './survey.ts';
import { facesTwin, sourceLanguageOf } from './twins.ts';

/** What open documents share. */
export interface Shared {
  readonly library: Library;
  examinerFor(language: string): Examiner | undefined;
  surveyReference(texts: readonly string[]): (examiner: Examiner) => Survey;
}

/** The text in one supported language, with what it is held against. */
interface Review extends LanguagePart {
  readonly language: string;
  readonly region?: string;
  readonly sourceLanguage?: string;
  readonly examiner: Examiner;
  readonly survey: Survey;
  readonly baseline: Baseline;
}

interface Outcome {
  readonly result: CheckResult;
  readonly main?: Review;
  readonly reviews: readonly Review[];
}

/** A checked segment, with all that its suggestions rest on. Languages are base languages. */
export interface SegmentContext
  extends Pick<Review, 'language' | 'region' | 'sourceLanguage' | 'examiner' | 'baseline'> {
  readonly segment: Segment;
  readonly examination: Examination;
  readonly file: FileText;
  readonly options: CheckOptions;
  readonly library: Library;
}

export class OpenDocument {
  reading: Reading;
  #text: string;
  #outcome: Outcome | undefined;
  readonly options: CheckOptions;
  readonly #shared: Shared;
  /** By the languages of the source and the target. */
  readonly #caches = new Map<string, ExaminationCache>();

  constructor(text: string, options: CheckOptions, shared: Shared) {
    this.reading = read(text, options.format, options);
    this.#text = text;
    this.options = options;
    this.#shared = shared;
  }

  /** With `change`, only the part of the file around it is read again. */
  update(text: string, change?: Change): void {
    this.reading = change ? reread(this.reading, text, change) : read(text, this.options.format, this.options);
    this.#text = text;
    this.#outcome = undefined;
  }

  check(): CheckResult {
    return this.#analysed().result;
  }

  report(): DocumentReport {
    const { result, main } = this.#analysed();
    const details = main && detailsOf(main.survey, main.baseline, main.examiner, this.reading.segments);
    return { ...result, ...(details ?? NO_DETAILS) };
  }

  /** The report's sentences, without the cost of its other parts. */
  sentences(): SentenceScore[] {
    const { main } = this.#analysed();
    return main ? sentenceScores(main.survey, main.baseline, this.reading.segments) : [];
  }

  /** Undefined for a segment that is not checked. */
  contextOf(index: number): SegmentContext | undefined {
    for (const { indexes, survey, examiner, baseline, region, sourceLanguage } of this.#analysed().reviews) {
      const at = partitionPoint(indexes.length, (i) => indexes[i] < index);
      if (indexes[at] !== index) continue;
      return {
        segment: this.reading.segments[index],
        examination: survey.examinations[at],
        file: { text: this.#text, format: this.options.format },
        language: examiner.language,
        region,
        sourceLanguage,
        examiner,
        baseline,
        options: this.options,
        library: this.#shared.library,
      };
    }
    return undefined;
  }

  #analysed(): Outcome {
    this.#outcome ??= this.#analyse();
    return this.#outcome;
  }

  #analyse(): Outcome {
    const { segments } = this.reading;
    const { library } = this.#shared;
    const parts = splitByLanguage(segments, this.options, library);
    const reviews = parts.map((part) => this.#review(part));
    const reviewed = reviews.filter((review) => review !== undefined);
    // Numbers and placeholders are in no language, and leave nothing unchecked.
    const hasWords = (index: number) => /\p{L}/u.test(segments[index].target.text);
    const unreviewed = parts.filter((part, i) => !reviews[i] && part.indexes.some(hasWords));
    const chosen = reviewed.flatMap((review) => this.#choose(review));
    const main: Review | undefined = reviewed[0];
    const { language, languageFrom } = main ?? parts[0];
    const result: CheckResult = {
      language,
      languageFrom,
      genre: main?.baseline.genre,
      words: sumOf(reviewed, (review) => review.survey.words),
      verdict: main && verdictOf(scoreOf(main.survey.profile), main.survey.words, main.baseline.calibration),
      findings: mergeIntoFindings(chosen, segments, this.#text),
      problems: [
        ...this.reading.problems,
        ...unreviewed.map((part) => languageProblem(part.language, library)),
        ...reviewed.flatMap(mismatches),
      ],
      skipped: countSkipped(segments, reviewed),
    };
    return { result, main, reviews: reviewed };
  }

  /** Aligning is dear, so the source is asked only about what would otherwise be shown. */
  #choose({ survey, baseline, examiner, sourceLanguage }: Review): Chosen[] {
    const aligner = () => this.#shared.library.aligner({ source: sourceLanguage, target: examiner.language });
    return chooseCandidates(survey, baseline, this.options).filter(({ instance }) =>
      facesTwin(instance.candidate, this.reading.segments[instance.segment], aligner),
    );
  }

  #cacheFor(examiner: Examiner, language: string, sourceLanguage: string | undefined): ExaminationCache {
    const key = `${sourceLanguage} ${language}`;
    const options = { ...this.options, sourceLanguage };
    const cache = this.#caches.get(key) ?? new ExaminationCache((text) => examiner.examine(text, options));
    this.#caches.set(key, cache);
    return cache;
  }

  #review(part: LanguagePart): Review | undefined {
    const { language, indexes } = part;
    const examiner = language && this.#shared.examinerFor(baseLanguage(language));
    if (!examiner) return undefined;
    const { segments } = this.reading;
    const { genre, reference } = this.options;
    const sourceLanguage = sourceLanguageOf(segments, indexes, this.#shared.library);
    const region = /-([A-Z]{2})\b/.exec(language)?.[1];
    const examined = this.#cacheFor(examiner, language, sourceLanguage).examineAll(segments, indexes);
    const surveyed = survey({ ...examined, indexes }, examiner, region);
    const baseline = baselineOf(
      examiner,
      genre ?? examiner.detector.genreOf(surveyed.profile, surveyed.words),
      reference && this.#shared.surveyReference(reference)(examiner),
    );
    return { ...part, language, region, sourceLanguage, examiner, survey: surveyed, baseline };
  }
}

/** Text that is not in the language it was said to be in must not pass for clean text. */
function mismatches({ language, survey, baseline: { reference } }: Review): Problem[] {
  const problems: Problem[] = [];
  if (survey.foreignWords > survey.words) {
    const hasTabs = survey.examinations.some(({ text }) => text.includes('\t'));
    const message = `Most of the text is not in ${nameOf(language)}, and was not checked.${hasTabs ? ' If it is a table, give it the ending .tsv.' : ''}`;
    problems.push({ kind: 'unknown-language', message });
  }
  if (reference && reference.words < FEWEST_WORDS) {
    problems.push({ kind: 'reference', message: `The native reference holds too little text in ${nameOf(language)}.` });
  }
  return problems;
}

function countSkipped(segments: readonly Segment[], reviews: readonly Review[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { skipped } of segments) if (skipped) counts[skipped] = (counts[skipped] ?? 0) + 1;
  const foreign = sumOf(reviews, ({ survey }) => survey.foreignSegments);
  return foreign > 0 ? { ...counts, 'in another language': foreign } : counts;
}
