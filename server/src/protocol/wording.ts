// How results are put into words, alike in hovers, the terminal and reports.
import type { CheckResult, Evidence, Verdict } from './findings.ts';
import { type LocatedProblem, SOURCE } from './requests.ts';
import type { Attestation, Precedent } from './suggestions.ts';

export { PLACEHOLDER } from '../text/placeholder.ts';
export { capitalised } from '../text/typography.ts';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const VERDICTS: Record<Verdict['label'], string> = {
  translated: 'reads as translated',
  original: 'reads as original',
  uncertain: 'uncertain',
  'too-short': 'too short for a verdict',
};

/** A verdict is never certain, so the figure is not rounded to 0 or 100. */
export const percent = (probability: number): string => `${Math.min(99, Math.max(1, Math.round(100 * probability)))}%`;

export const describeVerdict = ({ label, probability }: Verdict): string =>
  label === 'too-short' ? VERDICTS[label] : `${VERDICTS[label]} (${percent(probability)} likely to be a translation)`;

export const totalSkipped = (skipped: CheckResult['skipped']): number =>
  Object.values(skipped).reduce((sum, segments) => sum + segments, 0);

export function describeSkipped(skipped: CheckResult['skipped']): string | undefined {
  const total = totalSkipped(skipped);
  const parts = Object.entries(skipped).map(([reason, count]) => `${reason}: ${count.toLocaleString('en')}`);
  return total > 0 ? `${counted(total, 'segment')} skipped (${parts.join(', ')})` : undefined;
}

export function cappedProblem(shown: number, capped: number, how: 'underlined' | 'listed'): LocatedProblem {
  const message = `Only the first ${shown.toLocaleString('en')} of ${counted(shown + capped, 'finding')} are ${how}.`;
  return { kind: 'limit', message: `${message} Raise "${SOURCE}.maxFindings", or run \`${SOURCE} check\`.` };
}

export function figure(value: number): string {
  const rounded = Number(value.toPrecision(value < 100 ? 2 : 3));
  // The first call of `toLocaleString` takes milliseconds, and this is on the way to the first findings.
  return rounded < 1000 ? String(rounded) : String(rounded).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Undefined where the corpora hold no instance, as for many entries of a user's calque list. */
export function describeRates({ cue, translatedRate, originalRate, rateHere }: Evidence): string | undefined {
  if (!translatedRate && !originalRate) return undefined;
  // A calque is shown for being rare in native text; a ratio of two such small counts would be noise.
  if (cue === 'calque' && translatedRate <= originalRate)
    return `Rare in any text: at most ${figure(originalRate)} in a million words.`;
  const original = originalRate > 0 ? figure(originalRate) : 'none';
  const ratio = originalRate > 0 && translatedRate > 0 ? ` (${figure(translatedRate / originalRate)}× as often)` : '';
  const here = rateHere === undefined ? '' : `; ${figure(rateHere)} here`;
  return `Per million words: ${figure(translatedRate)} in translations, ${original} in original text${ratio}${here}.`;
}

export function describeAttestation({ phrase, count, total, isNative }: Attestation): string {
  const share = `${count.toLocaleString('en')} of ${counted(total, 'time')}`;
  return isNative
    ? `native speakers said this ${share} where their translators put “${phrase}”`
    : `opposite “${phrase}” ${share} in other parallel text`;
}

/** For the core and the panels, which have no `node:path`. */
export const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

export function describePrecedent({ count, total, originals, example }: Precedent): string {
  const file = fileNameOf(example.file);
  return `${count} of ${counted(total, 'unit')}${originals > 0 ? `, ${originals} of them original` : ''}, as in ${file}`;
}
