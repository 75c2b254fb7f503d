// Answers to the custom requests about one document.
import type { Analyser } from '../../analysis/analyser.ts';
import { checkSelection } from '../../analysis/checkSelection.ts';
import { withoutIgnored } from '../../analysis/project/review.ts';
import { around } from '../../cues/selection.ts';
import type { CheckResult } from '../../protocol/findings.ts';
import type { FileFindings, Position, Range, Requests } from '../../protocol/requests.ts';
import { locateFinding, locateProblem, rangeOf, spanOf } from '../../storage/files/located.ts';
import type { Analysis } from '../documents/liveDocument.ts';

const MOST_SCORED_SENTENCES = 2000;

export function findingsOf({ lines, opened, settings }: Analysis, result: CheckResult): FileFindings {
  const listed = result.findings.slice(0, settings.maxFindings);
  return {
    ...result,
    uri: lines.uri,
    findings: listed.map((finding) => locateFinding(lines, opened.reading, settings, finding)),
    capped: result.findings.length - listed.length,
    problems: result.problems.map((problem) => locateProblem(lines, problem)),
  };
}

export function adjacentFinding(
  { lines, result }: Analysis,
  { from, way, of }: Requests['translationese/adjacentFinding']['params'],
): Range | null {
  const { start, end } = from ? spanOf(lines, from) : { start: 0, end: 0 };
  const findings = result.findings.filter(({ cue, phrase }) => !of || (cue === of.cue && phrase === of.phrase));
  const found =
    way === 'next'
      ? (findings.find((finding) => finding.start >= end) ?? findings.at(0))
      : (findings.findLast((finding) => finding.end <= start) ?? findings.at(-1));
  return found ? rangeOf(lines, found) : null;
}

export function sentenceScoresOf({ lines, opened }: Analysis, near?: Position) {
  const all = opened.sentences();
  const offset = near ? lines.offsetAt(near) : 0;
  const middle = all.findLastIndex(({ start }) => start <= offset);
  const sentences = all
    .slice(...around(middle, MOST_SCORED_SENTENCES / 2, all.length))
    .map((span) => ({ range: rangeOf(lines, span), probability: span.probability }));
  return { version: lines.version, sentences, partial: sentences.length < all.length };
}

export function selectionFindingsOf(analysis: Analysis, range: Range, analyser: Analyser): FileFindings {
  const { lines, opened, settings, result } = analysis;
  const text = lines.getText();
  const checkProse = (prose: string, declared?: string) => {
    const check = (language?: string) =>
      analyser.open(prose, { ...settings.options, format: 'text', fileName: lines.uri, language }).check();
    // A passage may be in another language than its file, or too short to tell.
    const own = check(result.languageFrom === 'setting' ? result.language : declared);
    return own.language ? own : check(result.language);
  };
  const selected = checkSelection(text, opened.reading, spanOf(lines, range), checkProse);
  return findingsOf(analysis, withoutIgnored(selected, text, opened.reading, settings.ignores));
}
