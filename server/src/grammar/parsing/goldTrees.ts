import type { TreebankSentence } from '../conllu.ts';
import type { TaggedText } from '../taggedText.ts';
import type { Tagger } from '../tagger.ts';
import type { Parser } from './parser.ts';

/** A treebank's tree over the tagger's own tokens and tags. A contraction stands for its first word. */
export interface GoldTree {
  readonly sentence: TaggedText;
  /** Undefined where the token or its head is not one of the treebank's. */
  readonly heads: readonly (number | undefined)[];
  readonly relations: readonly string[];
  /** How many tokens the treebank has. */
  readonly size: number;
}

/** The subtypes that bear on translation. */
const SUBTYPES = new Set(['aux:pass', 'compound:prt', 'nmod:poss', 'acl:relcl']);

const universal = (relation: string): string => relation.split(':')[0];

export function goldTree({ tokens }: TreebankSentence, tagger: Tagger): GoldTree {
  let text = '';
  const starts = tokens.map(({ form, spaceAfter }) => {
    const start = text.length;
    text += spaceAfter ? `${form} ` : form;
    return start;
  });
  const sentence = tagger.tagSentence(text);
  const tokenAt = new Map(Array.from(sentence.starts, (start, token) => [start, token]));
  const words = tokens.flatMap((token, i) => {
    let start = starts[i];
    // The tagger may split what the treebank joins, as in "don't".
    return token.words.map((word) => {
      const own = tokenAt.get(start);
      const isSplit = token.words.map(({ form }) => form).join('') === token.form;
      if (isSplit) start += word.form.length;
      return { ...word, token: own ?? tokenAt.get(starts[i]) };
    });
  });
  const heads = new Array<number | undefined>(sentence.length).fill(undefined);
  const relations = new Array<string>(sentence.length).fill('dep');
  for (const { token, head = 0, relation = 'dep' } of words) {
    const governor = head === 0 ? -1 : words[head - 1]?.token;
    if (token === undefined || heads[token] !== undefined || governor === token) continue;
    heads[token] = governor;
    relations[token] = SUBTYPES.has(relation) ? relation : universal(relation);
  }
  const size = new Set(words.map(({ token }, i) => token ?? -1 - i)).size;
  return { sentence, heads, relations, size };
}

/** In percent, as F-scores over all tokens, punctuation too; subtypes of relations do not count. */
export function attachmentScores(parse: Parser, trees: readonly GoldTree[]): { unlabelled: number; labelled: number } {
  let [total, attached, labelled] = [0, 0, 0];
  for (const tree of trees) {
    const { heads, relations } = parse(tree.sentence);
    total += (tree.size + heads.length) / 2;
    heads.forEach((head, token) => {
      if (head !== tree.heads[token]) return;
      attached++;
      if (universal(relations[token]) === universal(tree.relations[token])) labelled++;
    });
  }
  return { unlabelled: (100 * attached) / total, labelled: (100 * labelled) / total };
}
