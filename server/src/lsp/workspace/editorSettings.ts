import { CUE_NAMES, LANGUAGE_SETTING } from '../../analysis/project/settings.ts';
import type { EditorSettings } from '../../protocol/editorSettings.ts';
import { GENRES, SENSITIVITIES } from '../../protocol/findings.ts';
import { SEVERITIES, SOURCE } from '../../protocol/requests.ts';

type Rule = readonly [expected: string, test: (value: unknown) => boolean];

const oneOf = (values: readonly unknown[]): Rule => [
  values.map((value) => JSON.stringify(value)).join(' or '),
  (value) => values.includes(value),
];

// Every editor sends settings at start-up, which is why these few are not left to a schema library.
const RULES: Record<keyof EditorSettings, Rule> = {
  enable: oneOf([true, false]),
  language: ['a language tag or "auto"', (value) => typeof value === 'string' && LANGUAGE_SETTING.test(value)],
  genre: oneOf([...GENRES, 'auto']),
  sensitivity: oneOf(SENSITIVITIES),
  severity: oneOf(SEVERITIES),
  cues: ['an object', (value) => typeof value === 'object'],
  memories: ['a list of paths', (value) => Array.isArray(value) && value.every((path) => typeof path === 'string')],
  maxFindings: ['a whole number above 0', (value) => Number.isInteger(value) && Number(value) > 0],
};
const CUE_RULES = Object.fromEntries(CUE_NAMES.map((cue) => [cue, oneOf([...SEVERITIES, 'off'])]));

/** Keeps the settings that are sound, and complains of each of the others by name. */
export function readEditorSettings(section: unknown, complain: (message: string) => void): EditorSettings {
  const sound = (values: unknown, rules: Record<string, Rule>, prefix: string) =>
    Object.fromEntries(
      Object.entries(rules).flatMap(([name, [expected, test]]) => {
        const value = Object(values)[name];
        if (value === undefined || value === null || value === '') return [];
        if (test(value)) return [[name, value]];
        complain(`The setting "${prefix}.${name}" must be ${expected}, not ${JSON.stringify(value)}.`);
        return [];
      }),
    );
  const settings = sound(section, RULES, SOURCE);
  for (const name of Object.keys(settings.cues ?? {})) {
    if (!Object.hasOwn(CUE_RULES, name)) complain(`The setting "${SOURCE}.cues.${name}" names no cue.`);
  }
  return { ...settings, cues: sound(settings.cues, CUE_RULES, `${SOURCE}.cues`) };
}
