import { MATRIX_WORDS, type SegmentAlignment } from '../../../../server/src/protocol/alignment.ts';
import type { AlignmentAction, AlignmentState } from '../../panels/alignmentMessages.ts';
import { joinFacts, languageName } from '../../wording.ts';
import { element, section } from '../dom.ts';
import { runPage } from '../page.ts';
import { chunkTable } from './chunks.ts';
import { linkDiagram } from './links.ts';
import { matrixTable } from './matrix.ts';
import { Spotlight } from './spotlight.ts';

runPage<AlignmentState, AlignmentAction>((state, send) => {
  if ('whyNoAlignment' in state) return [element('p', { class: 'empty' }, state.whyNoAlignment)];
  const { uri, fileName, alignment } = state;
  const top = [header(fileName, alignment), ...alignment.notices.map((it) => element('p', { class: 'notice' }, it))];
  if (alignment.chunks.length === 0) return top;

  const spotlight = new Spotlight(alignment);
  const diagram = linkDiagram(alignment, spotlight, ({ range }) => send({ uri, range }));
  const chunks = chunkTable(alignment);
  const { matrix } = alignment;
  const parts = [
    section('Links', 'Source above, target below. A band is a chunk, and a dashed link is inferred.', diagram),
    matrix
      ? section(
          'Matrix',
          'Translation probabilities, in per cent. Linked words are ringed, and chunks framed.',
          matrixTable(alignment, matrix, spotlight),
        )
      : section('Matrix', `It is not drawn for a side of over ${MATRIX_WORDS} words.`),
    chunks && section('Chunks', 'Those that are not one word for one word.', chunks),
  ];
  spotlight.turnTo(undefined);
  return [...top, ...parts];
});

function header(fileName: string, { segmentId, languages, dictionaries }: SegmentAlignment): HTMLElement {
  const direction = [languages.source, languages.target].map((code) => (code ? languageName(code) : '?')).join(' → ');
  const used = dictionaries.length > 0 && `${dictionaries.length > 1 ? 'dictionaries' : 'dictionary'} `;
  const facts = joinFacts(segmentId && `Unit ${segmentId}`, direction, used && used + dictionaries.join(', '));
  return element('header', {}, element('h1', {}, fileName), element('p', { class: 'muted' }, facts));
}
