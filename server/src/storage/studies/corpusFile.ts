import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Segment } from '../../formats/segment.ts';
import { readConllu } from '../../grammar/conllu.ts';
import type { CorpusText } from '../../studies/corpus/corpus.ts';
import { InputError } from '../../text/inputError.ts';
import type { MappedText } from '../../text/mappedText.ts';
import { readDocumentFile } from '../files/documents.ts';
import { sideLanguages } from './corpusLanguages.ts';

export type Content = Pick<CorpusText, 'sides' | 'treebank'>;

export const isConllu = (path: string): boolean => /\.conllu?$/i.test(path);

/** The prose of a file in each language wanted. A monolingual file that declares no language is taken to be in the first. */
export function readCorpusFile(path: string, languages: readonly string[], warn: (message: string) => void): Content {
  const { text, format } = readDocumentFile(path);
  if (isConllu(path)) return languages.length > 1 ? { sides: [[], []] } : readTreebank(text, path);
  const { segments, problems } = read(text, format, { language: languages.at(-1) });
  for (const problem of problems.slice(0, 1)) warn(`${path}: ${describeProblem(problem, text)}`);

  const sides = languages.map((): MappedText[] => []);
  const live = segments.filter((segment) => isEvidence(segment) && (languages.length === 1 || !segment.unaligned));
  const languagesOf = sideLanguages(live, languages);
  for (const segment of live) {
    const [sourceLanguage, targetLanguage] = languagesOf(segment);
    const found = languages.map((language) => {
      if (language === targetLanguage) return segment.target;
      return language === sourceLanguage ? segment.source : undefined;
    });
    if (found.every(Boolean)) for (const [i, side] of found.entries()) sides[i].push(side as MappedText);
  }
  return { sides };
}

/** A locked segment is not the user's to change, but is text all the same. */
export const isEvidence = ({ skipped, alternative }: Segment): boolean =>
  !alternative && (!skipped || skipped === 'locked');

const SENTENCE_ROWS = /(?:^[^#\s].*(?:\r?\n|$))+/gm;

export function readTreebank(text: string, path: string): Required<Content> {
  try {
    const treebank = readConllu(text);
    const places = [...text.matchAll(SENTENCE_ROWS)];
    const segments = treebank.map(({ tokens }, i) => ({
      text: tokens.map(({ form }) => form.replaceAll(' ', '\u00A0') || '_').join(' '),
      offset: places[i].index,
      runs: [0, 0, 0],
    }));
    return { sides: [segments], treebank };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}
