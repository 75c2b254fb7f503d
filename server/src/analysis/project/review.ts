import type { Reading } from '../../formats/segment.ts';
import type { CheckResult } from '../../protocol/findings.ts';
import { type IgnoreList, ignoredFindings } from './ignoreList.ts';
import { readInlineComments } from './inlineComments.ts';

export type Reviewed<Result extends CheckResult = CheckResult> = Result & { readonly ignored: number };

/** A result without the findings that the user has silenced, in the ignore list or by comments in the text. */
export function withoutIgnored<Result extends CheckResult>(
  result: Result,
  text: string,
  reading: Reading,
  ignores: IgnoreList,
): Reviewed<Result> {
  const comments = readInlineComments(text, reading.comments);
  const listed = ignoredFindings(result.findings, reading, ignores);
  const findings = result.findings.filter((finding) => !listed.has(finding) && !comments.silences(finding));
  const problems = [...result.problems, ...comments.problems];
  return { ...result, findings, problems, ignored: result.findings.length - findings.length };
}
