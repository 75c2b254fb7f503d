// A long file's report runs to many megabytes, so the page gets only what it draws.
import type { CueRate } from '../../../server/src/protocol/report.ts';
import type { LocatedReport } from '../../../server/src/protocol/requests.ts';
import { largestGroups } from '../grouping.ts';

const MOST_BARS = 120;
const MOST_PHRASES = 6;

type Sentence = LocatedReport['sentences'][number];

/** One sentence or, in a long text, several in a row. */
export interface Bar {
  /** Sentences are counted from 1. */
  readonly first: number;
  readonly last: number;
  readonly probability: number;
  readonly highest: Sentence;
}

export interface CueSummary extends CueRate {
  readonly findings: number;
  /** The most often flagged. */
  readonly phrases: readonly { readonly phrase: string; readonly findings: number; readonly message: string }[];
  readonly otherPhrases: number;
}

export interface ReportSummary extends Omit<LocatedReport, 'findings' | 'sentences' | 'cueRates'> {
  readonly findings: number;
  readonly bars: readonly Bar[];
  /** That with the most findings first. */
  readonly cues: readonly CueSummary[];
}

export function summarise({ findings, sentences, cueRates, ...rest }: LocatedReport): ReportSummary {
  const findingsOf = new Map(largestGroups(findings, ({ cue }) => cue));
  const cues = cueRates.map((rate): CueSummary => {
    const own = findingsOf.get(rate.cue) ?? [];
    const groups = largestGroups(own, ({ phrase }) => phrase);
    const phrases = groups
      .slice(0, MOST_PHRASES)
      .map(([phrase, group]) => ({ phrase, findings: group.length, message: group[0].message }));
    return { ...rate, findings: own.length, phrases, otherPhrases: groups.length - phrases.length };
  });
  cues.sort((a, b) => b.findings - a.findings);
  return { ...rest, findings: findings.length, bars: toBars(sentences), cues };
}

function toBars(sentences: readonly Sentence[]): Bar[] {
  const size = Math.ceil(sentences.length / MOST_BARS) || 1;
  return Array.from({ length: Math.ceil(sentences.length / size) }, (_, bar) => {
    const run = sentences.slice(bar * size, (bar + 1) * size);
    return {
      first: bar * size + 1,
      last: bar * size + run.length,
      probability: run.reduce((sum, { probability }) => sum + probability, 0) / run.length,
      highest: run.reduce((best, sentence) => (sentence.probability > best.probability ? sentence : best)),
    };
  });
}
