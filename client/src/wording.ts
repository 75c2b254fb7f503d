// Words that the status bar, the views and the panels share. Panels load this too, so it must not use `vscode`.

import type { CheckResult, Verdict } from '../../server/src/protocol/findings.ts';
import type { DocumentStatus, LocatedProblem } from '../../server/src/protocol/requests.ts';
import { capitalised, counted, VERDICTS } from '../../server/src/protocol/wording.ts';

export const verdictTitle = ({ label }: Verdict): string => capitalised(VERDICTS[label]);

export const NO_PROOF = 'A verdict describes style. It is no proof of where a text came from.';

export const PROBLEMS: Record<LocatedProblem['kind'], string> = {
  malformed: 'Malformed file',
  'not-bilingual': 'No source and target',
  'unsupported-language': 'Unsupported language',
  'unknown-language': 'Language unknown',
  reference: 'Reference too small',
  limit: 'Past a limit',
  failed: 'Check failed',
};

export const UNCHECKED: Record<NonNullable<DocumentStatus['unchecked']>, string> = {
  disabled: 'Checking is turned off in the settings.',
  excluded: 'The project’s configuration excludes this file.',
  'unsupported-format': 'This kind of file is not checked.',
};

export const STOPPED =
  'The Translationese server has stopped. The Output panel says why; reloading the window starts it again.';

const LANGUAGE_ORIGINS: Record<NonNullable<CheckResult['languageFrom']>, string> = {
  setting: 'as set',
  file: 'as the file declares',
  'file-name': 'from the file name',
  detection: 'detected',
};

export const number = (value: number): string => value.toLocaleString('en');

export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  } catch {
    // A file can declare anything as its language.
    return tag;
  }
}

/** Such as `Italian (detected) · 512 words · general genre`. */
export const describeText = (result: Pick<CheckResult, 'language' | 'languageFrom' | 'words' | 'genre'>): string =>
  joinFacts(
    result.language &&
      languageName(result.language) + (result.languageFrom ? ` (${LANGUAGE_ORIGINS[result.languageFrom]})` : ''),
    `${counted(result.words, 'word')} checked`,
    result.genre && `${result.genre} genre`,
  );

export const joinFacts = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(' · ');

/** A quick pick would draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => text.replace(/\$\([\w~-]+\)/g, '\\$&');

/** A notification would turn `[text](target)` into a link. */
export const withoutLinks = (text: string): string => text.replaceAll('](', ']\u200b(');
