// Answers to the custom requests about one document.
import type { Analyser } from '../analysis/analyser.ts';
import { proseSpan, shortened } from '../analysis/project/prose.ts';
import { withoutIgnored } from '../analysis/project/review.ts';
import { checkSelection } from '../analysis/project/selection.ts';
import type { CheckResult } from '../protocol/findings.ts';
import type { FileFindings, LocatedReport, Range } from '../protocol/requests.ts';
import { locateFinding, locateProblem, rangeOf, spanOf } from '../storage/located.ts';
import { fileSpan } from '../text/mappedText.ts';
import type { Span } from '../text/span.ts';
import type { Analysis } from './liveDocument.ts';

const SENTENCE_LENGTH = 160;

export function findingsOf({ lines, opened, settings }: Analysis, result: CheckResult): FileFindings {
  return {
    ...result,
    uri: lines.uri,
    findings: result.findings.map((finding) => locateFinding(lines, opened.reading, settings, finding)),
    problems: result.problems.map((problem) => locateProblem(lines, problem)),
  };
}

export function sentenceScoresOf({ lines, opened }: Analysis) {
  const sentences = opened
    .report()
    .sentences.map((span) => ({ range: rangeOf(lines, span), probability: span.probability }));
  return { version: lines.version, sentences };
}

export function reportOf(analysis: Analysis): LocatedReport {
  const { lines, opened, result } = analysis;
  const report = opened.report();
  const proseOf = proseFinder(analysis);
  const sentences = report.sentences.map((sentence) => ({
    range: rangeOf(lines, sentence),
    probability: sentence.probability,
    text: shortened(proseOf(sentence), SENTENCE_LENGTH),
  }));
  return { ...report, ...findingsOf(analysis, result), version: lines.version, sentences };
}

/** Gives the prose of a sentence. Segments are nearly in file order, so the search spreads out from the last one found. */
function proseFinder({ opened: { reading } }: Analysis): (sentence: Span) => string {
  let last = 0;
  return (sentence) => {
    for (let step = 0; step <= 2 * reading.segments.length; step++) {
      const at = last + (step % 2 ? (step + 1) / 2 : -step / 2);
      const target = reading.segments[at]?.target;
      const span = target && proseSpan(target, sentence);
      if (!span || span.start === span.end || fileSpan(target, span).start !== sentence.start) continue;
      last = at;
      return target.text.slice(span.start, span.end).replace(/\s+/g, ' ');
    }
    return '';
  };
}

export function selectionFindingsOf(analysis: Analysis, range: Range, analyser: Analyser): FileFindings {
  const { lines, opened, settings, result } = analysis;
  const text = lines.getText();
  const checkProse = (prose: string) => {
    const check = (language?: string) =>
      analyser.open(prose, { ...settings.options, format: 'text', language }).check();
    // A passage may be in another language than its file, or too short to tell.
    const own = check(result.languageFrom === 'detection' ? undefined : result.language);
    return own.language ? own : check(result.language);
  };
  const selected = checkSelection(text, opened.reading, spanOf(lines, range), checkProse);
  return findingsOf(analysis, withoutIgnored(selected, text, opened.reading, settings.ignores));
}
