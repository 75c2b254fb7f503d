import type { Tag, TaggedText } from '../grammar/taggedText.ts';
import type { Tagger } from '../grammar/tagger.ts';
import { type TokenRange, tokensIn } from '../grammar/tokenRange.ts';
import type { Span } from '../text/span.ts';

/** Some tokens of a sentence, which is the whole of `tagged`. */
export interface Place extends TokenRange {
  readonly tagged: TaggedText;
  readonly tags: readonly Tag[];
}

/** The tokens that a span of a sentence touches. */
export function placeIn(sentence: string, span: Span, tagger: Tagger): Place {
  const tagged = tagger.tagSentence(sentence);
  const tokens = tagged.starts.map((start, token) => ({ start, end: tagged.ends[token] }));
  const { from, to } = tokensIn(tokens, span);
  return { tagged, tags: tagged.tags.map((tag) => tagger.tags[tag]), from, to };
}

export const formsAt = ({ tagged, from, to }: Place): string[] => tagged.words.slice(from, to).map(({ form }) => form);

export const spanAt = ({ tagged, from, to }: Place): Span => ({ start: tagged.starts[from], end: tagged.ends[to - 1] });

export const writtenAt = ({ text, starts, ends }: TaggedText, token: number): string =>
  text.slice(starts[token], ends[token]);

export const isVerb = (tag: Tag | undefined): boolean => tag?.pos === 'VERB' || tag?.pos === 'AUX';

/** The words in their new sentence, with nothing mended. */
export function withWords(place: Place, words: readonly string[], tagger: Tagger): Place {
  const { start, end } = spanAt(place);
  const { text } = place.tagged;
  const put = words.join(' ');
  return placeIn(
    `${text.slice(0, start)} ${put} ${text.slice(end)}`,
    { start: start + 1, end: start + 1 + put.length },
    tagger,
  );
}
