import { InputError } from '../text/inputError.ts';
import type { PartOfSpeech, TaggedText } from './taggedText.ts';
import type { Tagger } from './tagger.ts';
import { PARTS_OF_SPEECH, type SyntacticWord } from './taggerModel.ts';

export interface TreebankWord {
  readonly form: string;
  readonly lemma: string;
  readonly pos: PartOfSpeech;
  /** The treebank's own tag. */
  readonly xpos: string;
  readonly features: string;
  /** The number of the word that this one depends on, counted from 1; 0 for the root. */
  readonly head?: number;
  readonly relation?: string;
}

/** A token as it stands in the text: one word, or the words of a contraction. */
export interface TreebankToken {
  readonly form: string;
  readonly spaceAfter: boolean;
  readonly words: TreebankWord[];
}

export interface TreebankSentence {
  readonly id: string;
  readonly tokens: readonly TreebankToken[];
}

/** Throws an InputError that names the first line which is not CoNLL-U. */
export function readConllu(conllu: string): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  let tokens: TreebankToken[] = [];
  let id = '';
  let contractionEnd = 0;
  [...conllu.replace(/^\uFEFF/, '').split(/\r\n?|\n/), ''].forEach((line, index) => {
    if (line.trim() === '') {
      if (tokens.length > 0) sentences.push({ id, tokens: tokens.filter(({ words }) => words.length > 0) });
      [tokens, id, contractionEnd] = [[], '', 0];
    } else if (line.startsWith('#')) id = /^# sent_id = (.*)/.exec(line)?.[1] ?? id;
    else {
      const columns = line.split('\t');
      if (columns.length !== 10)
        throw new InputError(`Line ${index + 1} is not CoNLL-U: it needs ten columns with tabs between.`);
      const [number, form, lemma, tag, xpos, features, head, relation] = columns;
      if (number.includes('.')) return;
      if (!(Number(number) <= contractionEnd))
        tokens.push({ form, spaceAfter: !columns[9].includes('SpaceAfter=No'), words: [] });
      if (number.includes('-')) contractionEnd = Number(number.split('-')[1]);
      else {
        const pos = PARTS_OF_SPEECH.find((known) => known === tag);
        if (!pos)
          throw new InputError(`Line ${index + 1} has "${tag}", which is no Universal Dependencies part of speech.`);
        tokens.at(-1)?.words.push({ form, lemma, pos, xpos, features, head: Number(head), relation });
      }
    }
  });
  return sentences;
}

export const parseFeatures = (features: string): Record<string, string> =>
  Object.fromEntries(
    features
      .split('|')
      .filter((pair) => pair.includes('='))
      .map((pair) => pair.split('=')),
  );

export const formatFeatures = (features: Readonly<Record<string, string | undefined>>): string =>
  Object.keys(features)
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1))
    .map((name) => `${name}=${features[name]}`)
    .join('|') || '_';

/** The text and the rows of each sentence. They have no syntax: heads and relations are blank. */
export function* formatConllu(tagger: Tagger, tagged: TaggedText): Generator<string> {
  const { starts, ends, text } = tagged;
  let at = 0;
  for (const end of tagged.sentenceEnds) {
    let rows = '';
    let surface = '';
    for (let id = 1; at < end; at++) {
      const form = text.slice(starts[at], ends[at]);
      const isGlued = ends[at] === starts[at + 1];
      const misc = isGlued ? 'SpaceAfter=No' : '_';
      const words = tagger.wordsOf(tagged, at);
      if (words.length > 1) rows += `${id}-${id + words.length - 1}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${misc}\n`;
      for (const word of words) rows += wordRow(id++, word, words.length > 1 ? '_' : misc);
      surface += isGlued || at + 1 === end ? form : `${form} `;
    }
    yield `# text = ${surface}\n${rows}\n`;
  }
}

const formatted = new WeakMap<object, string>();

function wordRow(id: number, { form, lemma, tag }: SyntacticWord, misc: string): string {
  if (!formatted.has(tag)) formatted.set(tag, `${tag.pos}\t_\t${formatFeatures(tag.features)}`);
  return `${id}\t${form}\t${lemma}\t${formatted.get(tag)}\t_\t_\t_\t${misc}\n`;
}
