import { verbatim } from '../../text/mappedText.ts';
import { malformed } from '../problems.ts';
import type { Reader } from '../reader.ts';
import type { Segment } from '../segment.ts';
import { chooseSides, declaredLanguage, segmentsOf } from '../translation.ts';
import { type Column, type Layout, layoutOf } from './layout.ts';
import { type Row, rowAt } from './rows.ts';

interface State extends Layout {
  readonly source: Column | undefined;
  readonly targets: readonly Column[];
}

/** CSV and TSV. `preferred` is the separator that the file's name suggests. */
export const tableReader = (preferred: string): Reader<State> => ({
  start(text, { language }) {
    const layout = layoutOf(text, preferred);
    if (!layout.hasSource) return { ...layout, source: undefined, targets: layout.texts };
    const [source, ...targets] = layout.texts;
    const isMultilingual = targets.length > 1 || source.lang;
    const sides = isMultilingual ? chooseSides(layout.texts, undefined, declaredLanguage(language)) : undefined;
    return { ...layout, ...(sides?.targets.length ? sides : { source, targets }) };
  },

  *units(text, from, state) {
    if (state.doubt) {
      const problem = { kind: 'not-bilingual', message: state.doubt, span: { start: 0, end: 1 } } as const;
      yield { end: text.length, state, segments: [], problems: [problem] };
      return;
    }
    if (from < state.dataStart) yield { end: state.dataStart, state, segments: [] };
    for (let start = Math.max(from, state.dataStart); start < text.length;) {
      const row = rowAt(text, start, state.separator, state.width);
      const id = row.cells[state.id ?? -1]?.text.trim() ?? '';
      const problem = faultOf(row, state);
      yield {
        end: row.end,
        state,
        segments: readRow(id, row, state),
        numbered: id === '',
        problems: problem && [problem],
        lookahead: Math.max(0, row.seen - row.end),
      };
      start = row.end;
    }
  },
});

function readRow(id: string, { cells }: Row, { source, targets }: State): Segment[] {
  if (cells.every((cell) => cell.text.trim() === '')) return [];
  return targets.flatMap(({ index, lang }) =>
    segmentsOf({
      id,
      source: source && cells[source.index],
      target: cells[index] ?? verbatim('', cells[0].offset),
      sourceLang: source?.lang,
      targetLang: lang,
      keepsSpacing: true,
    }),
  );
}

function faultOf({ cells, openQuote }: Row, { width, separator }: State) {
  if (openQuote !== undefined) return malformed('This quote is never closed.', openQuote, openQuote + 1);
  const extra = cells.slice(width).find((cell) => cell.text.trim());
  if (!extra) return undefined;
  const name = separator === '\t' ? 'a tab' : `“${separator}”`;
  const message = `This row has more than ${width} cells. A cell that holds ${name} needs quotes around it.`;
  return malformed(message, extra.offset - 1, extra.offset);
}
