import { verbatim } from '../../text/mappedText.ts';
import { lineAt } from '../lines.ts';
import type { Reader } from '../reader.ts';

/** The text that `docxText` gives: a paragraph a line. */
export const docx: Reader<null> = {
  start: () => null,
  *units(text, from) {
    for (let line = lineAt(text, from); line; line = lineAt(text, line.next)) {
      const segments = line.text ? [{ id: '', target: verbatim(line.text, line.start) }] : [];
      yield { end: line.next, state: null, segments, numbered: true };
    }
  },
};
