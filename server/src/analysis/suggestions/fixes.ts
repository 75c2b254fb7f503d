import type { Finding, Fix } from '../../protocol/findings.ts';
import { fixesAt } from '../../suggestions/fixes.ts';
import { spanAt } from '../../suggestions/place.ts';
import { isCapitalised } from '../../suggestions/rewriting/joining.ts';
import { shown } from '../../suggestions/rewriting/rewriter.ts';
import type { Trial } from '../../suggestions/trial.ts';
import type { Edit } from '../../text/span.ts';
import { capitalised } from '../../text/typography.ts';
import { proseSpan } from '../excerpts.ts';
import type { OpenDocument } from '../openDocument.ts';
import { settingAt } from './setting.ts';

/** The quick fixes of a finding, the best first. They are worked out only when asked for, so typing never waits for them. */
export function fixesFor(document: OpenDocument, finding: Finding): Fix[] {
  const context = document.contextOf(finding.segment);
  const setting = context && settingAt(context, proseSpan(context.segment.target, finding));
  if (!setting) return [];
  const cues = finding.evidence.map(({ cue }) => cue);
  // A rewrite keeps the word's meaning, which in a false friend is the very fault.
  if (cues.includes('false-friend')) return [];
  return fixesAt(setting).flatMap((trial) => {
    const edits = trial.silenced.some(({ cue }) => cues.includes(cue)) && setting.fileEdits(trial.edit);
    return edits ? { title: titleOf(trial), edits } : [];
  });
}

function titleOf({ place, words }: Trial): string {
  const { start, end } = spanAt(place);
  const old = place.tagged.text
    .slice(start, end)
    .replace(/^, | ?,$/g, '')
    .replace(/\s+/g, ' ');
  if (words.length === 0) return `Remove “${old}”`;
  const opens = place.from === 0 && isCapitalised(old);
  return `Replace “${old}” with “${opens ? capitalised(shown(words)) : shown(words)}”`;
}

/**
 * The best fix of each finding, but for those in a heading or an approved unit, and one that stands so near the last
 * that each would mend the other's words.
 */
export function safeEdits(text: string, document: OpenDocument, findings: readonly Finding[]): Edit[][] {
  let reached = -1;
  return findings.flatMap((finding) => {
    const [best] = document.reading.segments[finding.segment].standing ? [] : fixesFor(document, finding);
    if (!best || (reached >= 0 && !/\s\S+\s/.test(text.slice(reached, Math.max(reached, best.edits[0].start)))))
      return [];
    reached = best.edits[best.edits.length - 1].end;
    return [[...best.edits]];
  });
}
