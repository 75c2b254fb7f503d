import { basename } from 'node:path';
import { onBothSides, placesIn, type Sides } from '../../alignment/corpus.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { orient } from '../../alignment/dictionaries/direction.ts';
import type { Sentence } from '../../alignment/sentences/passages.ts';
import { alignSentences } from '../../alignment/sentences/sentenceAligner.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Bilingual } from '../../formats/writers/bilingual.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage, normaliseLanguageTag } from '../../text/languageTag.ts';
import { fileSpan } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { splitSentences } from '../../text/sentences.ts';
import { readDocumentFile } from '../files/documents.ts';
import { loadLanguageIdentifier, tokenRulesOf } from '../models/grammarModels.ts';
import { loadSplitter } from './aligners.ts';
import { type Job, pause, withRunner } from './alignmentRunner.ts';
import { loadBundledDictionary } from './dictionaries.ts';

export interface DocumentOptions {
  /** Each line is one sentence. */
  readonly lines?: boolean;
  readonly dictionaries?: readonly Dictionary[];
}

export interface AlignedDocuments extends Bilingual {
  /** The numbers, from 0, of each unit's sentences or lines. */
  readonly beads: readonly Sides<readonly number[]>[];
  /** What the user should hear about the files. */
  readonly notes: readonly string[];
}

/** Aligns the sentences of a document and its translation. */
export async function alignDocuments(
  paths: Sides<string>,
  tags: Sides<string>,
  { lines, dictionaries = [] }: DocumentOptions = {},
  job: Job = {},
): Promise<AlignedDocuments> {
  const languages = onBothSides((name) => baseLanguage(tags[name]));
  const notes: string[] = [];
  const withBlanks = onBothSides((name) => sentencesOfFile(paths[name], languages[name], Boolean(lines), notes));
  const numbers = onBothSides((name) => withBlanks[name].flatMap(({ text }, number) => (text ? [number] : [])));
  const all = onBothSides((name) => numbers[name].map((number) => withBlanks[name][number]));
  const found = onBothSides((name) => loadLanguageIdentifier().identify(all[name].map(({ text }) => text).join(' ')));
  if (found.source !== found.target && found.source === languages.target && found.target === languages.source) {
    throw new InputError(
      `${paths.source} is in ${found.source} and ${paths.target} in ${found.target}: the files are swapped.`,
    );
  }
  await pause(job, 0);

  const bundled = loadBundledDictionary(languages);
  const known = [...dictionaries.map((it) => orient(it, languages)), ...(bundled ? [bundled] : [])];
  const tokens = all.source.reduce((sum, { words }) => sum + words.length, 0);
  const spans = await withRunner(tokens, job, (runner) => alignSentences(all, known, runner));
  const beads = spans.map((span) => onBothSides((name) => placesIn(span[name]).map((i) => numbers[name][i])));
  const units = beads.map((bead) => onBothSides((name) => bead[name].map((i) => withBlanks[name][i].text).join(' ')));
  return {
    name: basename(paths.source),
    sourceLang: normaliseLanguageTag(tags.source),
    targetLang: normaliseLanguageTag(tags.target),
    units,
    beads,
    notes,
  };
}

function sentencesOfFile(path: string, language: string, byLine: boolean, notes: string[]): Sentence[] {
  const { text: file, format } = readDocumentFile(path);
  if (!file.trim()) throw new InputError(`${path} has no text.`);
  const split = loadSplitter({ language, unit: 'form' });
  const sentence = (text: string, endsParagraph = false): Sentence => ({
    text: text.replace(/[\t\r\n ]+/g, ' ').trim(),
    words: split(text).map(({ word }) => word),
    endsParagraph,
  });
  if (byLine) return file.split(/\r\n?|\n/).map((line, i, lines) => sentence(line, lines[i + 1]?.trim() === ''));

  const { segments, problems } = read(file, format, { language });
  for (const problem of problems) notes.push(`${path}: ${describeProblem(problem, file)}`);
  const rules = tokenRulesOf(language);
  return segments.flatMap(({ target: prose }) =>
    splitSentences(prose.text, rules).map(({ start, end }, i, spans) => {
      // Code and variables are written as the file has them.
      const text = prose.text.slice(start, end).replaceAll(PLACEHOLDER, (_, at: number) => {
        const span = fileSpan(prose, { start: start + at, end: start + at + 1 });
        return file.slice(span.start, span.end);
      });
      return sentence(text, i === spans.length - 1);
    }),
  );
}
