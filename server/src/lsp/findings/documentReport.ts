// A long file's sentences and findings run to many megabytes, so the report holds only what is drawn.
import { proseSpan, shortened } from '../../analysis/excerpts.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { CueName, Finding } from '../../protocol/findings.ts';
import type { Bar, CueSummary, LocatedReport, Rate, SentenceScore } from '../../protocol/report.ts';
import { locateProblem, rangeOf } from '../../storage/files/located.ts';
import type { Analysis } from '../documents/liveDocument.ts';

const MOST_BARS = 120;
const MOST_PHRASES = 6;
const SENTENCE_LENGTH = 160;

export function reportOf(analysis: Analysis): LocatedReport {
  const { lines, opened, result } = analysis;
  const { sentences, cueRates, ...report } = opened.report();
  const rates = new Map(cueRates.map((rate) => [rate.cue, rate]));
  const cues = new Set([...rates.keys(), ...result.findings.map(({ cue }) => cue)]);
  return {
    ...report,
    uri: lines.uri,
    version: lines.version,
    findings: result.findings.length,
    problems: result.problems.map((problem) => locateProblem(lines, problem)),
    bars: barsOf(sentences, analysis),
    cues: [...cues]
      .map((cue) => cueSummary(cue, rates.get(cue), result.findings))
      .sort((a, b) => b.findings - a.findings),
  };
}

function cueSummary(cue: CueName, rate: Rate | undefined, findings: readonly Finding[]): CueSummary {
  const own = findings.filter((finding) => finding.cue === cue);
  const groups = [...Map.groupBy(own, ({ phrase }) => phrase)].sort(([, a], [, b]) => b.length - a.length);
  const phrases = groups
    .slice(0, MOST_PHRASES)
    .map(([phrase, group]) => ({ phrase, findings: group.length, message: group[0].message }));
  return { cue, rate, findings: own.length, phrases, otherPhrases: groups.length - phrases.length };
}

function barsOf(sentences: readonly SentenceScore[], { lines, opened }: Analysis): Bar[] {
  const size = Math.ceil(sentences.length / MOST_BARS) || 1;
  return Array.from({ length: Math.ceil(sentences.length / size) }, (_, bar) => {
    const run = sentences.slice(bar * size, (bar + 1) * size);
    const highest = run.reduce((best, sentence) => (sentence.probability > best.probability ? sentence : best));
    const { target } = opened.reading.segments[highest.segment];
    const { start, end } = proseSpan(target, highest);
    const text = shortened(target.text.slice(start, end).replace(/\s+/g, ' '), SENTENCE_LENGTH);
    return {
      first: bar * size + 1,
      last: bar * size + run.length,
      probability: sumOf(run, ({ probability }) => probability) / run.length,
      highest: { range: rangeOf(lines, highest), probability: highest.probability, text },
    };
  });
}
