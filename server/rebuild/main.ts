// Rebuilds the bundled models: `npm run models -- [STEP...] [LANGUAGE...]`; by default every step for every language.
import { LANGUAGES } from './corpora.ts';
import { rebuildCueFigures } from './steps/cueFigures.ts';
import { rebuildDictionaries } from './steps/dictionaries.ts';
import { rebuildEquivalents } from './steps/equivalents.ts';
import { rebuildFluency } from './steps/fluency.ts';
import { rebuildLanguageIdentifier } from './steps/languageIdentifier.ts';
import { rebuildParsers } from './steps/parsers.ts';
import { rebuildStyles } from './steps/styles.ts';
import { rebuildTaggers } from './steps/taggers.ts';

/** In the order that they run: a step may use the models of those before it. */
const STEPS: Record<string, (languages: readonly string[]) => void | Promise<void>> = {
  identifier: rebuildLanguageIdentifier,
  taggers: rebuildTaggers,
  parsers: rebuildParsers,
  dictionaries: rebuildDictionaries,
  styles: rebuildStyles,
  equivalents: rebuildEquivalents,
  fluency: rebuildFluency,
  'cue-figures': rebuildCueFigures,
};

async function main(names: readonly string[]): Promise<void> {
  const steps = Object.keys(STEPS);
  const unknown = names.find((name) => !steps.includes(name) && !LANGUAGES.includes(name));
  if (unknown) {
    console.error(`"${unknown}" is neither a step (${steps.join(', ')}) nor a language (${LANGUAGES.join(', ')}).`);
    process.exitCode = 2;
    return;
  }
  const chosen = (all: readonly string[]) =>
    all.some((name) => names.includes(name)) ? all.filter((name) => names.includes(name)) : all;
  for (const step of chosen(steps)) {
    const started = performance.now();
    await STEPS[step](chosen(LANGUAGES));
    console.error(`${step}: ${Math.round((performance.now() - started) / 1000)} s`);
  }
}

main(process.argv.slice(2));
