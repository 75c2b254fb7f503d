import { proseSpan } from '../../analysis/excerpts.ts';
import { adviceAt } from '../../analysis/suggestions/advice.ts';
import { memoriesOf } from '../../analysis/suggestions/precedents.ts';
import { sourceLanguageOf } from '../../analysis/twins.ts';
import type { Range } from '../../protocol/requests.ts';
import type { Choice, MemoryStatus, SuggestionRequests } from '../../protocol/suggestions.ts';
import { describeAttestation, describePrecedent } from '../../protocol/wording.ts';
import { rangeOf, spanOf } from '../../storage/files/located.ts';
import { bundledLibrary } from '../../storage/models/library.ts';
import { concordanceOf } from '../../suggestions/memory/concordance.ts';
import { fuzzyMatches } from '../../suggestions/memory/fuzzyMatches.ts';
import { shelvesFor, wordSpansIn } from '../../suggestions/memory/memory.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { fileSpan, type MappedText } from '../../text/mappedText.ts';
import type { Edit, Span } from '../../text/span.ts';
import { placesNear } from '../alignment/cursor.ts';
import type { Analysis } from '../documents/liveDocument.ts';
import type { Gathered } from './memories.ts';

type Result<Method extends keyof SuggestionRequests> = SuggestionRequests[Method]['result'];

const library = bundledLibrary();

/** The whole words that a selection touches, or the word at a cursor. */
function wordsAt(mapped: MappedText, selection: Span): Span | undefined {
  const extent = fileSpan(mapped, { start: 0, end: mapped.text.length });
  if (selection.end < extent.start || extent.end < selection.start) return undefined;
  const { start, end } = proseSpan(mapped, selection);
  const isCursor = selection.start === selection.end;
  const words = wordSpansIn(mapped.text).filter((word) =>
    isCursor ? word.start <= start && end <= word.end : word.start < end && start < word.end,
  );
  return words.length > 0 ? { start: words[0].start, end: words[words.length - 1].end } : undefined;
}

function selected({ lines, opened }: Analysis, range: Range, sides: readonly ('source' | 'target')[]) {
  const selection = spanOf(lines, range);
  const { segments } = opened.reading;
  for (let index = 0; index < segments.length; index++) {
    for (const side of sides) {
      const mapped = segments[index][side];
      const span = mapped && wordsAt(mapped, selection);
      if (span) return { index, span, phrase: mapped.text.slice(span.start, span.end) };
    }
  }
  return undefined;
}

export function choicesAt(
  analysis: Analysis,
  range: Range,
  { shelves }: Gathered,
): Result<'translationese/alternatives'> {
  const { lines, opened } = analysis;
  const found = selected(analysis, range, ['target']);
  const context = found && opened.contextOf(found.index);
  if (!context) return null;
  const { span, phrase } = found;
  const { alternatives, precedents } = adviceAt(context, span, shelves);
  const choice = ({ text, edits }: { text: string; edits?: readonly Edit[] }, description: string): Choice => ({
    text,
    description,
    edits: edits?.map((edit) => ({ range: rangeOf(lines, edit), newText: edit.text })),
  });
  const choices = [
    ...alternatives.map((it) =>
      choice(it, it.attestation ? describeAttestation(it.attestation) : 'listed for this phrase'),
    ),
    ...precedents
      .filter(({ text }) => text.toLowerCase() !== phrase.toLowerCase())
      .map((it) => choice(it, `your memories: ${describePrecedent(it)}`)),
  ];
  return { version: lines.version, phrase, choices };
}

const statusOf = ({ settings }: Analysis, { notices }: Gathered): MemoryStatus => ({
  memories: settings.memoryFiles.length,
  notices,
});

export function concordanceFor(
  analysis: Analysis,
  { phrase: typed, range }: { readonly phrase?: string; readonly range?: Range },
  gathered: Gathered,
): Result<'translationese/memoryConcordance'> {
  const { language } = analysis.result;
  const phrase = typed ?? (range && selected(analysis, range, ['target', 'source'])?.phrase) ?? '';
  const shelves = shelvesFor(gathered.shelves, { target: language && baseLanguage(language) });
  return { phrase, ...statusOf(analysis, gathered), ...concordanceOf({ shelves, aligner: library.aligner }, phrase) };
}

/** It serves a unit that is not translated yet, too. */
export function matchesAt(
  analysis: Analysis,
  range: Range,
  gathered: Gathered,
): Result<'translationese/memoryMatches'> {
  const { lines, opened, result } = analysis;
  const segment = placesNear(opened.reading.segments, spanOf(lines, range).start).at(0)?.pair;
  if (!segment) return { ...statusOf(analysis, gathered), matches: [] };
  const tag = segment.targetLang ?? result.language;
  const sourceLanguage = sourceLanguageOf([segment], [0], library);
  const own = { segment, library, sourceLanguage, language: tag && baseLanguage(tag), options: opened.options };
  const source = segment.source.text;
  return { ...statusOf(analysis, gathered), source, matches: fuzzyMatches(memoriesOf(own, gathered.shelves), source) };
}
