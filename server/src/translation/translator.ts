import type { Splitter, Token } from '../alignment/units.ts';
import { BREAK } from '../formats/prose.ts';
import type { SentenceExplanation } from '../protocol/translation.ts';
import { splitSentences } from '../text/sentences.ts';
import type { Span } from '../text/span.ts';
import type { TokenRules } from '../text/tokenRules.ts';
import { type Decoder, MAX_WORDS } from './engine.ts';
import type { Mender } from './neighbours.ts';
import { createWriter, type Orthography } from './orthography.ts';
import { type Rendering, render } from './rendering.ts';

export interface Draft extends Rendering {
  readonly score: number;
  explain(): SentenceExplanation[];
}

/** Each gives from one to `count` different drafts, the best first. A `BREAK` ends a sentence, and the spaces around sentences stay. */
export interface Translator {
  translate(text: string, count?: number): Draft[];
  /** Takes the whole text as one sentence. */
  translateSentence(text: string, count?: number): Draft[];
}

export interface SourceLanguage {
  readonly split: Splitter;
  readonly tokenRules?: TokenRules;
}

export interface TargetLanguage {
  readonly orthography: Orthography;
  readonly mend?: Mender;
}

const PASSAGE = new RegExp(`[^${BREAK}]+`, 'g');

const moved = <Item extends Span>(item: Item, by: number): Item => ({
  ...item,
  start: item.start + by,
  end: item.end + by,
});

export function createTranslator(decode: Decoder, language: SourceLanguage, target: TargetLanguage): Translator {
  const writer = createWriter(target.orthography);

  function draftsOf(text: string, tokens: readonly Token[], count: number): Draft[] {
    const source = text.slice(tokens[0].start, tokens[tokens.length - 1].end);
    return decode({ text: source, words: tokens.map(({ word }) => word) }, count).map((candidate) => {
      const rendering = render(candidate, text, tokens, writer, target.mend);
      const explain = () => [{ source, target: rendering.text, ...candidate.explain() }];
      return { ...rendering, score: candidate.score, explain };
    });
  }

  function translate(text: string, sentencesOf: (passage: string) => Span[], count: number): Draft[] {
    const sentences = Array.from(text.matchAll(PASSAGE)).flatMap(({ 0: passage, index }) =>
      sentencesOf(passage).map((span) => moved(span, index)),
    );
    const parts = sentences.flatMap(({ start, end }) =>
      inParts(language.split(text.slice(start, end)).map((token) => moved(token, start))),
    );
    const drafts = parts.map((tokens) => draftsOf(text, tokens, count));
    const best = drafts.map(([first]) => first);
    // An alternative differs from the best in one sentence.
    const changes = drafts
      .flatMap((rivals, i) => rivals.slice(1).map((rival) => ({ i, rival, loss: best[i].score - rival.score })))
      .sort((a, b) => a.loss - b.loss)
      .slice(0, count - 1);
    const all = [best, ...changes.map(({ i, rival }) => best.with(i, rival))].map((it) => joined(text, parts, it));
    return all.filter((draft, i) => all.findIndex(({ text }) => text === draft.text) === i);
  }

  return {
    translate: (text, count = 1) => translate(text, (passage) => splitSentences(passage, language.tokenRules), count),
    translateSentence: (text, count = 1) => translate(text, ({ length }) => [{ start: 0, end: length }], count),
  };
}

/** Cuts a sentence that is too long for an engine, after punctuation where there is some. */
function inParts(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [];
  for (let start = 0; start < tokens.length; start += parts[parts.length - 1].length) {
    const part = tokens.slice(start, start + MAX_WORDS);
    const isLast = start + MAX_WORDS >= tokens.length;
    parts.push(
      isLast ? part : part.slice(0, part.findLastIndex(({ word }) => /^[.,;:!?]$/.test(word)) + 1 || MAX_WORDS),
    );
  }
  return parts;
}

function joined(source: string, parts: readonly Token[][], drafts: readonly Draft[]): Draft {
  let text = '';
  let read = 0;
  let score = 0;
  const tokens = drafts.flatMap((draft, i) => {
    text += source.slice(read, parts[i][0].start);
    const offset = text.length;
    text += draft.text;
    read = parts[i][parts[i].length - 1].end;
    score += draft.score;
    return draft.tokens.map((token) => moved(token, offset));
  });
  return { text: text + source.slice(read), tokens, score, explain: () => drafts.flatMap((draft) => draft.explain()) };
}
