import type { Reading } from '../../formats/segment.ts';
import type { CueName, Finding } from '../../protocol/findings.ts';
import { proseAround } from '../excerpts.ts';

/** A finding is known by the words around it, so that it stays ignored wherever edits move it. */
export interface IgnoredFinding {
  /** From the ignore file's folder, with forward slashes. */
  readonly file: string;
  readonly before: string;
  readonly phrase: string;
  readonly after: string;
  /** How many findings with the very same words come before this one. */
  readonly repeat?: number;
}

export interface IgnoreList {
  readonly cues: readonly CueName[];
  readonly phrases: readonly string[];
  readonly findings: readonly IgnoredFinding[];
}

export type IgnoreEntry = {
  [List in keyof IgnoreList]: { list: List; item: IgnoreList[List][number] };
}[keyof IgnoreList];

export const NO_IGNORES: IgnoreList = { cues: [], phrases: [], findings: [] };

const CONTEXT_WORDS = 6;
const CONTEXT_REACH = 120;

interface Context {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** The ignore entry, all but its file, for one of a document's findings. */
export function describeFinding(
  finding: Finding,
  findings: readonly Finding[],
  reading: Reading,
): Omit<IgnoredFinding, 'file'> {
  const context = contextOf(finding, reading);
  const repeat = findings
    .filter(({ phrase, start }) => phrase === finding.phrase && start < finding.start)
    .filter((other) => keyOf(contextOf(other, reading)) === keyOf(context)).length;
  const words = { before: context.before.join(' '), phrase: finding.phrase, after: context.after.join(' ') };
  return repeat > 0 ? { ...words, repeat } : words;
}

/** Those of a document's findings that the list hides. Its `findings` must be those of this document. */
export function ignoredFindings(findings: readonly Finding[], reading: Reading, list: IgnoreList): Set<Finding> {
  const ignored = new Set<Finding>();
  if (list.phrases.length + list.findings.length === 0) return ignored;
  const phrases = new Set(list.phrases.map(plain));
  const entries = Map.groupBy(list.findings, (entry) => plain(entry.phrase));
  for (const [written, candidates] of Map.groupBy(findings, (finding) => finding.phrase)) {
    const phrase = plain(written);
    const hidden = phrases.has(phrase) ? candidates : matched(entries.get(phrase), candidates, reading);
    for (const finding of hidden) ignored.add(finding);
  }
  return ignored;
}

/** An entry hides one finding: that with its very words or, after an edit, the most alike of those left. */
function matched(entries: readonly IgnoredFinding[] | undefined, findings: readonly Finding[], reading: Reading) {
  if (!entries) return [];
  const left = new Map(findings.map((finding) => [finding, contextOf(finding, reading)]));
  const byWords = Map.groupBy(left, ([, context]) => keyOf(context));
  const edited: Context[] = [];
  for (const entry of entries) {
    const context = { before: wordsOf(entry.before), after: wordsOf(entry.after) };
    const [finding] = byWords.get(keyOf(context))?.[entry.repeat ?? 0] ?? [];
    if (finding) left.delete(finding);
    else edited.push(context);
  }
  for (const context of edited) {
    let best: Finding | undefined;
    let bestShare = 0.5;
    for (const [finding, now] of left) {
      const share = shareKept(context, now);
      if (share > bestShare) [best, bestShare] = [finding, share];
    }
    if (best) left.delete(best);
  }
  return findings.filter((finding) => !left.has(finding));
}

function shareKept(then: Context, now: Context): number {
  const kept = (side: keyof Context) => then[side].filter((word) => now[side].includes(word)).length;
  return (kept('before') + kept('after')) / (then.before.length + then.after.length);
}

/** Only the finding's own sentence counts, so that work on its neighbours changes nothing. */
function contextOf(finding: Finding, reading: Reading): Context {
  const { before, after } = proseAround(reading, finding, CONTEXT_REACH);
  return {
    before: wordsOf(before.split(SENTENCE_END).at(-1) ?? '').slice(-CONTEXT_WORDS),
    after: wordsOf(after.split(SENTENCE_END)[0]).slice(0, CONTEXT_WORDS),
  };
}

const SENTENCE_END = /[.!?]\s/;
const keyOf = ({ before, after }: Context): string => `${before}|${after}`;
const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const plain = (phrase: string): string => wordsOf(phrase).join(' ');
