import type { CorpusSource, Experiment, StudyRepresentation } from '../../protocol/study.ts';
import { checkedStudy, type PlacedStudy } from '../../storage/studies/studyFile.ts';
import { InputError } from '../../text/inputError.ts';

export interface CorpusOptions {
  readonly original?: string[];
  readonly translated?: string[];
  readonly manifest?: string[];
  readonly bilingual?: string[];
}

export interface OutputOptions {
  readonly format?: 'text' | 'json' | 'html';
  readonly export?: string;
}

/** The other options have the names of a study's settings. */
export interface StudyOptions extends CorpusOptions, OutputOptions {
  readonly lang: string;
  readonly otherLang?: string;
  readonly save?: string;
  readonly class?: string[];
  readonly representation?: StudyRepresentation;
  readonly testOriginal?: string[];
  readonly testTranslated?: string[];
  readonly testManifest?: string[];
  readonly testBilingual?: string[];
}

function splitAtEquals(argument: string, example: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(argument) ?? [];
  if (!name) throw new InputError(`“${argument}” needs the form ${example}.`);
  return [name, value];
}

export function corpusOf({ original, translated, manifest, bilingual }: CorpusOptions): CorpusSource | undefined {
  if (!(original || translated || manifest || bilingual)) return undefined;
  const pairs = (bilingual ?? []).map((argument) => splitAtEquals(argument, 'LANGUAGE=PATH, such as en=memory.tmx'));
  const byLanguage = [...Map.groupBy(pairs, ([tag]) => tag)].map(([tag, own]) => [tag, own.map(([, path]) => path)]);
  return { original, translated, manifest, bilingual: bilingual && Object.fromEntries(byLanguage) };
}

export function studyOf(experiments: readonly Experiment[], options: StudyOptions): PlacedStudy {
  const { lang, otherLang, class: classes, original, translated, manifest, bilingual, ...rest } = options;
  const { testOriginal, testTranslated, testManifest, testBilingual, ...others } = rest;
  const { format, export: exportFolder, save, representation, ...settings } = others;
  const corpus = corpusOf(options);
  if (!corpus) throw new InputError('Name the corpus with --original and --translated, --manifest or --bilingual.');
  const study = checkedStudy({
    ...{ version: 1, language: lang, otherLanguage: otherLang, corpus, experiments, ...settings },
    testCorpus: corpusOf({
      original: testOriginal,
      translated: testTranslated,
      manifest: testManifest,
      bilingual: testBilingual,
    }),
    classes: classes && Object.fromEntries(classes.map((it) => splitAtEquals(it, 'NAME=ITEMS, such as "modals=AUX"'))),
  });
  return { study, folder: process.cwd() };
}
