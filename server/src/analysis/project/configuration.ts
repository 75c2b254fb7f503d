import picomatch from 'picomatch';
import { type CheckedJson, parseChecked } from './checkedJson.ts';
import { configurationSchema } from './configurationSchema.ts';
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

/** As in .gitignore, a pattern with no inner slash matches at any depth, and a folder stands for all that it holds. */
function matcher(globs: readonly string[]): (file: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const written = glob.normalize().replaceAll('\\', '/').replace(/\/+$/, '');
    const anchored = written.includes('/') ? written.replace(/^\.?\//, '') : `**/${written}`;
    // picomatch would read these as a regular expression, but they are common in folder names.
    const pattern = written === '.' ? '**' : anchored.replace(/[()|+]/g, '\\$&');
    return [pattern, `${pattern}/**`];
  });
  const matches = picomatch(patterns, { dot: true });
  return (file) => matches(file.normalize());
}
