// How a study's results are put into words, alike in the panel, the terminal and exports.
import type { Column, ModelSummary, Row, StudyResult } from './study.ts';
import { counted, percent } from './wording.ts';

export function cellText(row: Row, { key, digits, hasInterval }: Column): string {
  const format = (value: Row[string]) =>
    typeof value === 'number'
      ? value
          .toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
          .replace(/^-(?=[0.]+$)/, '')
      : (value ?? '');
  const [low, high] = [row[`${key}Low`], row[`${key}High`]];
  if (!hasInterval || low === undefined) return format(row[key]);
  return `${format(row[key])} (${format(low)}${Number(low) < 0 ? ' to ' : '–'}${format(high)})`;
}

export const describeRun = ({ release, seed, fingerprint }: StudyResult): string =>
  `Translationese ${release}, seed ${seed}, corpus fingerprint ${fingerprint}.`;

export const describeModel = ({ words, accuracy, minedCues }: ModelSummary): string =>
  `Trained on ${counted(words, 'word')}, with ${counted(minedCues, 'overused n-gram')} as cues. Expect about ${percent(accuracy)} accuracy on new texts of 1,000 words of the same kind.`;

const NAMED = 5;

export const listed = (names: readonly string[]): string =>
  `${names.slice(0, NAMED).join('; ')}${names.length > NAMED ? `; and ${names.length - NAMED} more` : ''}`;

export const inClasses = (original: number, translated: number): string =>
  `${original.toLocaleString('en')} in originals, ${translated.toLocaleString('en')} in translations`;
