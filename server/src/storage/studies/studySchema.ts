import * as z from 'zod/mini';
import {
  DESIGNS,
  EXPERIMENTS,
  type Experiment,
  STUDY_REPRESENTATIONS,
  STUDY_SETTINGS,
  type Study,
  UNITS,
  WEIGHTINGS,
} from '../../protocol/study.ts';

const whole = (least: number, most: number) =>
  z
    .number()
    .check(z.refine((n) => Number.isInteger(n) && n >= least && n <= most, `a whole number from ${least} to ${most}`));
const between = (least: number, most: number) =>
  z.number().check(z.refine((n) => n >= least && n <= most, `a number from ${least} to ${most}`));
const some = <Item extends z.ZodMiniType>(item: Item) =>
  z
    .array(item)
    .check(z.refine((all) => all.length > 0 && new Set(all).size === all.length, 'a list of different items'));
const setting = <Type extends z.ZodMiniType>(name: keyof typeof STUDY_SETTINGS, type: Type) =>
  z.optional(type).check(z.describe(STUDY_SETTINGS[name]));

const language = z.string().check(z.regex(/^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$/, 'a language code such as "it"'));
const path = z.string().check(z.minLength(1, 'a path'));
const paths = z.optional(z.array(path));
const corpus = z.strictObject({
  original: paths,
  translated: paths,
  manifest: paths,
  bilingual: z.optional(z.record(z.string(), z.array(path))),
});

export const studySchema = z
  .strictObject({
    $schema: z.optional(z.string()),
    version: z.literal(1),
    language,
    otherLanguage: setting('otherLanguage', language),
    corpus,
    experiments: z.array(z.enum(Object.keys(EXPERIMENTS) as Experiment[])),
    testCorpus: z.optional(corpus),
    unlabelled: setting('unlabelled', z.array(path)),
    answers: setting('answers', path),
    seed: setting('seed', whole(0, 1_000_000)),
    words: setting('words', whole(20, 10_000_000)),
    minWords: setting('minWords', whole(1, 10_000_000)),
    ratio: setting('ratio', between(0.01, 100)),
    design: setting('design', z.enum(DESIGNS)),
    folds: setting('folds', whole(2, 1000)),
    cost: setting('cost', between(0.0001, 10_000)),
    representations: setting('representations', some(z.enum(STUDY_REPRESENTATIONS))),
    lengths: setting('lengths', some(whole(1, 5))),
    weightings: setting('weightings', some(z.enum(WEIGHTINGS))),
    units: setting('units', some(z.enum(UNITS))),
    sides: setting('sides', some(z.string())),
    classes: setting('classes', z.record(z.string(), z.string())),
    top: setting('top', whole(1, 1000)),
  })
  .check(
    z.meta({ title: 'Translationese study', description: "Paths start from this file's folder." }),
  ) satisfies z.ZodMiniType<Study>;
