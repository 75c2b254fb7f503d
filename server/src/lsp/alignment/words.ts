// Highlights and hovers on the words of a bilingual file.
import { basename } from 'node:path';
import { type DocumentHighlight, DocumentHighlightKind, type Hover, type Position } from 'vscode-languageserver';
import { OTHER_SIDE, type SideName } from '../../alignment/corpus.ts';
import { type Entry, lookUp } from '../../alignment/dictionaries/entries.ts';
import { CONFIGURATION_FILE } from '../../protocol/requests.ts';
import { counted } from '../../protocol/wording.ts';
import { rangeOf } from '../../storage/files/located.ts';
import { fileSpan } from '../../text/mappedText.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Editor } from '../editor.ts';
import { type Markup, markupFor } from '../findings/hover.ts';
import { isWord, type Pair, type Place, placesNear, tokenAt } from './cursor.ts';
import { lexiconFor } from './lexicons.ts';

const placesAt = ({ opened }: Analysis, offset: number): Place[] =>
  placesNear(opened.reading.segments, offset).filter(({ distance }) => distance === 0);

/** Why the two sides are not a text and its translation. */
export function whyNotAligned({ target, unaligned }: Pair): string | undefined {
  if (target.text === '') return 'This segment is not translated yet.';
  return unaligned === 'source is a key' ? 'The source is a key, not a text, so no words are aligned.' : undefined;
}

/** The word at the cursor, the words that it is linked to, and any others that share those. Null leaves it to the editor. */
export function highlightsAt(analysis: Analysis, position: Position, editor: Editor): DocumentHighlight[] | null {
  const { lines } = analysis;
  const offset = lines.offsetAt(position);
  const spans = placesAt(analysis, offset).flatMap(({ pair, side }) => {
    if (whyNotAligned(pair)) return [];
    const { align, languages, lack, faults } = lexiconFor(analysis, pair);
    if (faults.length > 0) {
      editor.warnOnce(`A dictionary named in ${CONFIGURATION_FILE} is not used. The hover of a source word says why.`);
    }
    // A table whose languages cannot be told may well be no translation at all.
    if (lack && languages.source && languages.target) editor.warnOnce(`Aligned words are not highlighted. ${lack}`);
    const alignment = lack ? undefined : align(pair);
    const place = alignment && tokenAt(pair[side], alignment[side], { start: offset, end: offset });
    if (!alignment || place === undefined) return [];

    const [here, there] = side === 'source' ? [0, 1] : [1, 0];
    const links = [...alignment.links, ...alignment.chunks.flatMap(({ inferred }) => (inferred ? [inferred] : []))];
    const partners = links.filter((link) => link[here] === place).map((link) => link[there]);
    const fellows = links.filter((link) => partners.includes(link[there])).map((link) => link[here]);
    const spansOf = (name: SideName, places: number[]) => places.map((i) => fileSpan(pair[name], alignment[name][i]));
    return [...spansOf(side, [place, ...fellows]), ...spansOf(OTHER_SIDE[side], partners)];
  });
  if (spans.length === 0) return null;
  return [...new Map(spans.map((span) => [span.start, span])).values()]
    .sort((a, b) => a.start - b.start)
    .map((span) => ({ range: rangeOf(lines, span), kind: DocumentHighlightKind.Read }));
}

const HOVER_CUT = { limit: 8, probabilityOver: 0.01 };

/** A source word's translations in each dictionary, also in a segment that is not translated yet. */
export function translationsAt(analysis: Analysis, position: Position, editor: Editor): Hover | null {
  const { lines } = analysis;
  const offset = lines.offsetAt(position);
  const markup = markupFor(editor);
  const hovers = placesAt(analysis, offset).flatMap(({ pair, side }) => {
    if (side !== 'source' || pair.unaligned === 'source is a key') return [];
    const { split, dictionaries, lack, faults } = lexiconFor(analysis, pair);
    const tokens = split.source(pair.source.text);
    const token = tokens[tokenAt(pair.source, tokens, { start: offset, end: offset }) ?? -1];
    if (!token || !isWord(token)) return [];

    const entries = dictionaries.flatMap(({ name, dictionary }) => {
      const entry = lookUp(dictionary, token.word, HOVER_CUT);
      return entry ? describeEntry(entry, basename(name), markup) : [];
    });
    const names = dictionaries.map(({ name }) => basename(name)).join(' or ');
    const absence = entries.length === 0 && names ? `No entry for “${token.word}” in ${names}.` : lack;
    const warnings = faults.map((fault) => `${markup.strong('Dictionary:')} ${markup.text(fault)}`);
    const paragraphs = [...entries, ...(absence ? [markup.text(absence)] : []), ...warnings];
    return paragraphs.length > 0 ? { span: fileSpan(pair.source, token), paragraphs } : [];
  });
  if (hovers.length === 0) return null;
  const value = [...new Set(hovers.flatMap(({ paragraphs }) => paragraphs))].join('\n\n');
  return { range: rangeOf(lines, hovers[0].span), contents: { kind: markup.kind, value } };
}

/** Each line opens with words of ours, so that none of the user's text can start a heading or a list. */
function describeEntry({ word, occurrences, translations }: Entry, name: string, { text, strong }: Markup): string {
  const heading = `${strong('Translations')} of “${text(word)}” in ${text(name)} (${counted(occurrences, 'occurrence')})`;
  const items = translations.map((it) => `- ${Math.round(100 * it.probability)}% ${strong(text(it.word))}`);
  return [heading, '', ...items].join('\n');
}
