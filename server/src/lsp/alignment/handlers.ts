// The only file of this folder that the server loads at its start.
import type { DocumentHighlight, Hover, TextDocumentPositionParams } from 'vscode-languageserver';
import type { AlignmentRequests } from '../../protocol/alignment.ts';
import type { Handlers, Session } from '../session.ts';

const words = () => import('./words.ts');
const jobs = () => import('../jobs.ts');

export async function wordHighlights(
  { documents, editor }: Session,
  { textDocument, position }: TextDocumentPositionParams,
): Promise<DocumentHighlight[] | null> {
  const { highlightsAt } = await words();
  return documents.answer(textDocument.uri, (analysis) => highlightsAt(analysis, position, editor));
}

export async function wordHover(
  { documents, editor }: Session,
  { textDocument, position }: TextDocumentPositionParams,
): Promise<Hover | null> {
  const { translationsAt } = await words();
  return documents.answer(textDocument.uri, (analysis) => translationsAt(analysis, position, editor));
}

export function alignmentHandlers(session: Session): Pick<Handlers, keyof AlignmentRequests> {
  const { documents, editor } = session;
  return {
    async 'translationese/alignment'({ uri, range }) {
      const { alignmentAt } = await import('./segmentAlignment.ts');
      return documents.answer(uri, (analysis) => alignmentAt(analysis, range));
    },
    'translationese/dictionaries': async (params) => (await import('./choices.ts')).dictionaryChoices(session, params),
    'translationese/buildDictionary': async (params, token) =>
      (await jobs()).runJob(editor, ['buildDictionary', 'Building the dictionary'], params, token),
    'translationese/lookUp': async (params, token) =>
      (await jobs()).runJob(editor, ['lookUp', 'Looking up'], params, token),
    'translationese/describeDictionary': async (params, token) =>
      (await jobs()).runJob(editor, ['describeDictionary', 'Describing the dictionary'], params, token),
    'translationese/compareDictionaries': async (params, token) =>
      (await jobs()).runJob(editor, ['compareDictionaries', 'Comparing the dictionaries'], params, token),
    'translationese/alignDocuments': async (params, token) =>
      (await jobs()).runJob(editor, ['alignDocuments', 'Aligning the documents'], params, token),
  };
}
