import { TextBuilder } from '../../text/mappedText.ts';
import { type Line, lineBetween } from '../lines.ts';
import type { Reader } from '../reader.ts';

/** Past this length a paragraph ends with its sentence, so that a keystroke stays cheap. */
const LONG_PARAGRAPH = 4000;
const NARROWEST_WRAP = 30;
const WIDEST_WRAP = 135;
/** How much of the width a wrapped line fills, at least, with the word that did not fit. */
const FULL = 0.8;

const SHORT_LINE = new RegExp(`[^\\r\\n]{0,${LONG_PARAGRAPH}}(?:\\r\\n?|\\n|$)`, 'y');
const REST_OF_SENTENCE = /(?<=\S{4}[.!?])[ \t](?=[^\sa-z])|\r\n?|\n|$/g;
const SENTENCE_END = /[.!?…:]["'”’»)\]]*$/;
const LIST_ITEM = /^(?:[-*+•·▪#]+|\(?\d{1,3}[.)]|\(?[a-z]\))\s/;
const LOWER_CASE_START = /^["'“‘«(]?[a-zß-öø-ÿœ]/;

/** A segment is a paragraph: a line, with the lines that hard wrapping broke off it. */
export const plainText: Reader<null> = {
  start: () => null,
  *units(text, from) {
    let line = shortLineAt(text, from);
    while (line) {
      const paragraph = new TextBuilder(line.start);
      let last: Line = line;
      paragraph.add(line.text, line.start);
      line = shortLineAt(text, last.next);
      while (line && continues(last, line, paragraph.length)) {
        paragraph.add(' ', last.start + last.text.length, line.start);
        paragraph.add(line.text, line.start);
        last = line;
        line = shortLineAt(text, last.next);
      }
      const segments = last.text ? [{ id: '', target: paragraph.build() }] : [];
      yield { end: last.next, state: null, segments, numbered: true };
    }
  },
};

/** A line that is too long for one segment counts as several. */
function shortLineAt(text: string, from: number): Line | undefined {
  if (from >= text.length) return undefined;
  SHORT_LINE.lastIndex = from;
  if (SHORT_LINE.test(text)) return lineBetween(text, from, SHORT_LINE.lastIndex);
  REST_OF_SENTENCE.lastIndex = from + LONG_PARAGRAPH;
  REST_OF_SENTENCE.test(text);
  return lineBetween(text, from, REST_OF_SENTENCE.lastIndex);
}

function continues({ text: above }: Line, { text: below }: Line, length: number): boolean {
  if (!above || !below || length > 2 * LONG_PARAGRAPH || LIST_ITEM.test(below)) return false;
  if (!endsSentence(above)) return LOWER_CASE_START.test(below) || above.endsWith(',') || isFull(above, below);
  // A sentence that ends with its line proves nothing, unless the lines around it end in mid-sentence.
  const isAmidWrapping = length > above.length || (!endsSentence(below) && isFull(below, above));
  return isAmidWrapping && length < LONG_PARAGRAPH && isFull(above, below);
}

const endsSentence = (line: string) => SENTENCE_END.test(line.slice(-4));

function isFull(line: string, next: string): boolean {
  const width = Math.max(line.length, next.length);
  const nextWord = next.indexOf(' ') + 1 || next.length;
  return width <= WIDEST_WRAP && line.length >= NARROWEST_WRAP && line.length + nextWord >= FULL * width;
}
