import { IntList } from '../../collections/intList.ts';
import { stemOf } from '../words/spelling.ts';

export interface Sentence {
  readonly text: string;
  readonly words: readonly string[];
  readonly endsParagraph?: boolean;
}

/** One document as numbers, cut into sentences or into blocks of them. */
export interface Passages {
  readonly count: number;
  /** The stem of each token that counts as evidence. */
  readonly stems: Int32Array;
  /** Where each passage starts, among `stems` and among all tokens; lastly, where the document ends. */
  readonly starts: Int32Array;
  readonly tokens: Int32Array;
}

export interface Document extends Passages {
  /** How many letters come before each sentence. */
  readonly letters: Float64Array;
  readonly stemNumbers: ReadonlyMap<string, number>;
  /** How often each stem occurs. */
  readonly occurrences: Float64Array;
  /** The kind of break after each sentence, below `BREAK_KINDS`. */
  readonly breaks: Uint8Array;
}

const STOPS = '.?!:;';
export const PARAGRAPH_BREAK = 2 * (STOPS.length + 1);
export const BREAK_KINDS = 2 * PARAGRAPH_BREAK;

export function documentOf(sentences: readonly Sentence[]): Document {
  const stemNumbers = new Map<string, number>();
  const ofWord = new Map<string, number>();
  const enter = (word: string) => {
    const stem = stemOf(word);
    const number = stemNumbers.get(stem) ?? stemNumbers.size;
    stemNumbers.set(stem, number);
    ofWord.set(word, number);
    return number;
  };
  const starts = new Int32Array(sentences.length + 1);
  const letters = new Float64Array(sentences.length + 1);
  sentences.forEach(({ words }, i) => {
    starts[i + 1] = starts[i] + words.length;
    letters[i + 1] = words.reduce((sum, word) => sum + word.length, letters[i]);
  });
  const stems = new Int32Array(starts[sentences.length]);
  let at = 0;
  for (const { words } of sentences) for (const word of words) stems[at++] = ofWord.get(word) ?? enter(word);
  const occurrences = new Float64Array(stemNumbers.size);
  for (const stem of stems) occurrences[stem]++;
  const breaks = Uint8Array.from(sentences, (sentence, i) => breakKind(sentence, sentences[i + 1]));
  return { count: sentences.length, stems, starts, tokens: starts, letters, stemNumbers, occurrences, breaks };
}

function breakKind({ words, endsParagraph }: Sentence, next: Sentence | undefined): number {
  const stop = STOPS.indexOf(words.findLast((word) => !/^["')\]-]$/.test(word))?.at(-1) ?? ' ') + 1;
  const runsOn = /^\P{L}{0,5}\p{Ll}/u.test(next?.text ?? '');
  return (endsParagraph ? PARAGRAPH_BREAK : 0) + 2 * stop + Number(runsOn);
}

/** The passages from `start` up to `end`, numbered from 0. */
export const partOf = ({ stems, starts, tokens }: Passages, start: number, end: number): Passages => ({
  count: end - start,
  stems,
  starts: starts.subarray(start, end + 1),
  tokens: tokens.subarray(start, end + 1),
});

export interface Blocks extends Passages {
  /** The first sentence of each block; lastly, the number of sentences. */
  readonly firsts: Int32Array;
}

/** The translations of the rarest stems are the least sure, so the largest blocks must not go by those alone. */
const ALWAYS_KEPT_SHARE = 0.01;

/** Joins sentences into blocks of about the same length. A stem that most blocks have tells nothing, and is left out. */
export function inBlocks(document: Document, count: number): Blocks {
  const { letters, occurrences } = document;
  const firsts = new Int32Array(count + 1).fill(document.count);
  for (let block = 0, at = 0; block < count; block++) {
    while (letters[at] < (letters[document.count] * block) / count) at++;
    firsts[block] = at;
  }
  const tokens = firsts.map((at) => document.tokens[at]);
  const starts = new Int32Array(count + 1);
  const stems = new IntList();
  const most = Math.max(count / 2, ALWAYS_KEPT_SHARE * document.count);
  for (let block = 0; block < count; block++) {
    for (let at = tokens[block]; at < tokens[block + 1]; at++) {
      if (occurrences[document.stems[at]] <= most) stems.push(document.stems[at]);
    }
    starts[block + 1] = stems.length;
  }
  return { count, stems: stems.values, starts, tokens, firsts };
}
