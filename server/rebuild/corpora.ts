import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { TextPair } from '../src/alignment/bitext.ts';
import { decodeReferences } from '../src/studies/corpus/references.ts';
import { verbatim } from '../src/text/mappedText.ts';

export const CORPORA = process.env.CORPORA ?? '../shared/corpora';
export const LANGUAGES = ['en', 'it', 'fr', 'de', 'es', 'pt', 'nl'];
export const MODEL_LICENCE = 'CC BY-SA 4.0';

export const readCorpusFile = (name: string): string => gunzipSync(readFileSync(join(CORPORA, name))).toString();

export interface LabelledRecord {
  readonly id: string;
  /** The speaker, author or repository. */
  readonly group: string;
  readonly origLang: string;
  /** Segments by language; where there are two languages, they are aligned one to one. */
  readonly texts: Readonly<Record<string, string[] | undefined>>;
  readonly fragment?: boolean;
  readonly via?: string;
}

export const labelledFile = (genre: string, language: string, split: string): string =>
  `labelled/${genre}.${genre === 'parliament' ? `en-${language === 'en' ? 'fr' : language}` : language}.${split}.jsonl.gz`;

export const treebankFile = (language: string, split = 'train'): string => `treebanks/${language}.${split}.conllu.gz`;

// Some copies left character references in the text of one class, which would give the label away.
const decoded = (_: string, value: unknown) =>
  typeof value === 'string' ? decodeReferences(verbatim(value, 0)).text : value;

export const readLabelled = (name: string): LabelledRecord[] =>
  readCorpusFile(name)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line, line.includes('&') ? decoded : undefined));

/** With `origin`, only the speeches that were given in that language. */
export function parallelTexts(file: string, source: string, target: string, origin?: string): TextPair[] {
  if (file.startsWith('labelled/')) {
    return readLabelled(file).flatMap(({ origLang, texts: { [source]: sources, [target]: targets } }) =>
      sources && targets && origLang === (origin ?? origLang)
        ? sources.map((text, i) => ({ source: text, target: targets[i] }))
        : [],
    );
  }
  const text = readCorpusFile(file).trimEnd();
  const untokenised = file.includes('tokenized') ? text.replace(/(?<=\p{L}) ?' (?=\p{L})/gu, "'") : text;
  return untokenised.split('\n').map((line) => {
    const [first, second = ''] = line.split('\t');
    return { source: first, target: second };
  });
}
