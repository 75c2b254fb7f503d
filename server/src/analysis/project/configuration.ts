import { type CheckedJson, parseChecked } from './checkedJson.ts';
import { configurationSchema } from './configurationSchema.ts';
import { anchored, globMatcher } from './glob.ts';
import { mergeSettings, type Settings } from './settings.ts';

/** Files are given from the configuration's folder, with forward slashes. */
export interface Configuration {
  /** A document that is not saved yet has no file, and gets the top-level settings. */
  settingsFor(file: string | undefined): Settings;
  excludes(file: string): boolean;
}

export function parseConfiguration(text: string): CheckedJson<Configuration> {
  const { value, faults } = parseChecked(text, configurationSchema);
  if (!value) return { faults };
  const overrides = (value.overrides ?? []).map((override) => ({ ...override, matches: matcher(override.files) }));
  const settingsFor = (file: string | undefined) =>
    mergeSettings([value, ...overrides.filter(({ matches }) => file && matches(file))]);
  return { value: { settingsFor, excludes: matcher(value.exclude ?? []) }, faults };
}

/** A folder stands for all that it holds. */
function matcher(globs: readonly string[]): (file: string) => boolean {
  const matchers = globs.flatMap((glob) => {
    const written = glob.replaceAll('\\', '/').replace(/(?<!\/)\/+$/, '');
    const pattern = written === '.' ? '**' : anchored(written);
    return [globMatcher(pattern), globMatcher(`${pattern}/**`)];
  });
  return (file) => matchers.some((matches) => matches(file));
}
