import { IntList } from '../../collections/intList.ts';
import { sharedArray } from '../../collections/sharedArray.ts';
import { parseFeatures, type TreebankSentence } from '../../grammar/conllu.ts';
import type { Lemma, Tag } from '../../grammar/taggedText.ts';
import type { Tagger } from '../../grammar/tagger.ts';
import { TypeTable } from '../../grammar/tagging/typeTable.ts';
import { sumOf } from '../../learning/statistics.ts';
import { findSentenceEnds } from '../../text/sentences.ts';
import type { TokenRules } from '../../text/tokenRules.ts';
import { tokenise } from '../../text/tokens.ts';
import { wordForm } from '../../text/typography.ts';
import type { Annotation, Types } from './corpus.ts';

class TypeList implements Types {
  readonly forms: string[] = [];
  readonly lemmas: string[] = [];
  readonly tagOf: number[] = [];
  readonly #numbers = new Map<string, number>();

  constructor(readonly tags: readonly Tag[]) {}

  add(form: string, lemma = '', tag = 0): number {
    const key = lemma ? `${form}\t${lemma}\t${tag}` : form;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    this.#numbers.set(key, this.forms.length);
    this.lemmas.push(lemma);
    this.tagOf.push(tag);
    return this.forms.push(form) - 1;
  }
}

/** `read` adds a segment's tokens, and gives the ends of its sentences, counted from its start. */
function annotate<Segment>(
  segments: readonly Segment[],
  types: Types,
  read: (segment: Segment, tokens: IntList) => readonly number[],
): Annotation {
  const [tokens, sentenceEnds, segmentEnds] = [new IntList(), new IntList(), new IntList()];
  for (const segment of segments) {
    const start = tokens.length;
    for (const end of read(segment, tokens)) sentenceEnds.push(start + end);
    segmentEnds.push(tokens.length);
  }
  return { types, tokens: tokens.toArray(), sentenceEnds: sentenceEnds.toArray(), segmentEnds: segmentEnds.toArray() };
}

export function annotateForms(segments: readonly string[], rules?: TokenRules): Annotation {
  const types = new TypeList([]);
  const spellings = new TypeTable((raw) => types.add(wordForm(raw)));
  return annotate(segments, types, (text, tokens) => {
    const found = tokenise(text, rules);
    const { starts, ends } = found;
    for (let i = 0; i < starts.length; i++) tokens.push(spellings.at(text, starts[i], ends[i]));
    return findSentenceEnds(text, found, rules);
  });
}

export function annotateWithTagger(segments: readonly string[], tagger: Tagger): Annotation {
  const types = new TypeList(tagger.tags);
  // The tagger has one lemma object for each reading of each spelling.
  const typeOf = new Map<Lemma, number>();
  return annotate(segments, types, (text, tokens) => {
    const { length, words, lemmas, tags, sentenceEnds } = tagger.tag(text);
    for (let i = 0; i < length; i++) {
      let type = typeOf.get(lemmas[i]);
      if (type === undefined) {
        type = types.add(words[i].form, wordForm(lemmas[i].text) || words[i].form, tags[i]);
        typeOf.set(lemmas[i], type);
      }
      tokens.push(type);
    }
    return sentenceEnds;
  });
}

export function annotateTreebank(sentences: readonly TreebankSentence[]): Annotation {
  const tags: Tag[] = [];
  const tagNumbers = new Map<string, number>();
  const types = new TypeList(tags);
  return annotate(sentences, types, (sentence, tokens) => {
    for (const { form, words } of sentence.tokens) {
      const [{ pos, features, lemma }, ...rest] = words;
      const fused = rest.map((word) => word.pos);
      const key = `${pos} ${features} ${fused}`;
      if (!tagNumbers.has(key)) tagNumbers.set(key, tags.push({ pos, features: parseFeatures(features), fused }) - 1);
      tokens.push(types.add(wordForm(form), wordForm(lemma === '_' ? form : lemma), tagNumbers.get(key)));
    }
    return [sentence.tokens.length];
  });
}

/** One annotation, which threads can share, of batches that have the same tags. */
export function joinAnnotations(batches: readonly Annotation[]): Annotation {
  const types = new TypeList(batches[0].types.tags);
  const joined = (part: Exclude<keyof Annotation, 'types'>) =>
    sharedArray(
      Int32Array,
      sumOf(batches, (batch) => batch[part].length),
    );
  const [tokens, sentenceEnds, segmentEnds] = [joined('tokens'), joined('sentenceEnds'), joined('segmentEnds')];
  let [token, sentence, segment] = [0, 0, 0];
  for (const batch of batches) {
    const { forms, lemmas, tagOf } = batch.types;
    const renumbered = new Int32Array(forms.map((form, type) => types.add(form, lemmas[type], tagOf[type])));
    sentence = copyShifted(batch.sentenceEnds, token, sentenceEnds, sentence);
    segment = copyShifted(batch.segmentEnds, token, segmentEnds, segment);
    token = copyRenumbered(batch.tokens, renumbered, tokens, token);
  }
  return { types, tokens, sentenceEnds, segmentEnds };
}

function copyShifted(ends: Int32Array, shift: number, to: Int32Array, at: number): number {
  for (let i = 0; i < ends.length; i++) to[at + i] = ends[i] + shift;
  return at + ends.length;
}

function copyRenumbered(tokens: Int32Array, numbers: Int32Array, to: Int32Array, at: number): number {
  for (let i = 0; i < tokens.length; i++) to[at + i] = numbers[tokens[i]];
  return at + tokens.length;
}
