import type { TokenRules } from '../../text/tokenRules.ts';
import { tokenise } from '../../text/tokens.ts';
import { wordForm } from '../../text/typography.ts';
import type { TreebankSentence, TreebankWord } from '../conllu.ts';
import type { SyntacticWord } from '../taggerModel.ts';

/** One of our own tokens, with what the treebank says of it. */
export interface LabelledToken {
  readonly raw: string;
  readonly form: string;
  readonly words: readonly SyntacticWord[];
  /** False where the treebank cuts the text otherwise, so that only the part of speech is of use. */
  readonly isExact: boolean;
}

const PUNCTUATION = { pos: 'PUNCT', features: {}, fused: [] } as const;

/** Cuts a treebank's sentence as the tagger will, so that it learns from the tokens that it will meet. */
export function labelTokens(
  sentence: TreebankSentence,
  rules: TokenRules,
  harmonise: (word: TreebankWord) => SyntacticWord,
): LabelledToken[] {
  let text = '';
  const gold = sentence.tokens.map(({ form, spaceAfter, words }) => {
    const start = text.length;
    text += spaceAfter ? `${form} ` : form;
    return { start, end: start + form.length, words: words.map(harmonise) };
  });
  const { starts, ends } = tokenise(text, rules);
  let at = 0;
  let firstPiece = 0;
  return starts.map((start, i) => {
    while (at + 1 < gold.length && gold[at].end <= start) {
      at++;
      firstPiece = i;
    }
    const { words, end } = gold[at];
    const raw = text.slice(start, ends[i]);
    const form = wordForm(raw);
    if (start === gold[at].start && ends[i] === end) return { raw, form, words, isExact: true };
    if (words.length > 1 && ends[firstPiece + words.length - 1] === end) {
      return { raw, form, words: [words[i - firstPiece]], isExact: true };
    }
    const tag = /^\p{P}+$/u.test(form) ? PUNCTUATION : words[0].tag;
    return { raw, form, words: [{ form, lemma: form, tag }], isExact: false };
  });
}
