// The only file of this folder that the server loads at its start.
import type { SuggestionRequests } from '../../protocol/suggestions.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Handlers, Session } from '../session.ts';
import type { DocumentSettings } from '../workspace/workspace.ts';
import type { Gathered } from './memories.ts';

const answers = () => import('./answers.ts');
const memories = async (session: Session) => (await import('./memories.ts')).memoriesIn(session);

const PRELOAD_AFTER_MS = 1000;

/** Indexing starts as soon as a document names a memory, and models load a while after its findings are shown. */
export function prepareSuggestions(session: Session): void {
  let isUsed = false;
  let preloading: NodeJS.Timeout | undefined;
  // A model that cannot be loaded is reported by the request that needs it.
  const preload = () => import('./preloading.ts').then((it) => it.preload(session)).catch(() => {});
  session.documents.onConfigured = ({ memoryFiles }: DocumentSettings) => {
    isUsed ||= memoryFiles.length > 0;
    if (isUsed) void memories(session).then((store) => store.update());
    clearTimeout(preloading);
    preloading = setTimeout(preload, PRELOAD_AFTER_MS).unref();
  };
}

/** Answers from a document's analysis and from those of its memories that are ready. */
export async function withMemories<Result>(
  session: Session,
  uri: string,
  respond: (analysis: Analysis, memories: Gathered) => Result,
): Promise<Result | null> {
  const store = await memories(session);
  return session.documents.answer(uri, (analysis) => respond(analysis, store.gather(analysis.settings.memoryFiles)));
}

export function suggestionHandlers(session: Session): Pick<Handlers, keyof SuggestionRequests> {
  const whenIndexed = async (uri: string) => {
    await session.documents.answer(uri, () => null);
    await (await memories(session)).indexed();
    return answers();
  };
  return {
    async 'translationese/alternatives'({ uri, range }) {
      const { choicesAt } = await answers();
      return withMemories(session, uri, (analysis, gathered) => choicesAt(analysis, range, gathered));
    },
    async 'translationese/memoryConcordance'(params) {
      const { concordanceFor } = await whenIndexed(params.uri);
      return withMemories(session, params.uri, (analysis, gathered) => concordanceFor(analysis, params, gathered));
    },
    async 'translationese/memoryMatches'({ uri, range }) {
      const { matchesAt } = await whenIndexed(uri);
      return withMemories(session, uri, (analysis, gathered) => matchesAt(analysis, range, gathered));
    },
  };
}
