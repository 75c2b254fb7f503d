import { alignedTo } from '../../alignment/counterpart.ts';
import { CATALOGUE } from '../../cues/catalogue.ts';
import type { Rule } from '../../cues/rule.ts';
import type { Finding } from '../../protocol/findings.ts';
import type { Advice, Alternative, Precedent } from '../../protocol/suggestions.ts';
import { alternativesAt, STANDARDS, type Standard } from '../../suggestions/alternatives.ts';
import { nativeEquivalents, type Paraphrase, pivotedEquivalents } from '../../suggestions/equivalents/paraphrases.ts';
import { LONGEST_PHRASE } from '../../suggestions/equivalents/table.ts';
import { type Memories, renderingsOf } from '../../suggestions/memory/concordance.ts';
import { type Shelf, shelvesFor } from '../../suggestions/memory/memory.ts';
import { formsAt } from '../../suggestions/place.ts';
import { partsOf } from '../../suggestions/rewriting/rewriter.ts';
import type { Span } from '../../text/span.ts';
import type { OpenDocument, SegmentContext } from '../openDocument.ts';
import { proseSpan } from '../project/prose.ts';
import { facesTwin } from '../twins.ts';
import { type Setting, settingAt } from './setting.ts';

const NO_ADVICE: Advice = { alternatives: [], precedents: [] };
const MOST_IN_HOVER = 3;

/** Only words have equivalents: a construction, such as a passive, has its cue's advice. */
export function adviceFor(document: OpenDocument, finding: Finding, shelves: readonly Shelf[]): Advice {
  const context = document.contextOf(finding.segment);
  if (!context) return NO_ADVICE;
  const { start, end } = proseSpan(context.segment.target, finding);
  const within = context.examination.candidates.filter((it) => start <= it.start && it.end <= end);
  const [candidate] = finding.evidence
    .filter(({ cue }) => CATALOGUE[cue].isWording)
    .flatMap(({ cue }) =>
      within.filter(({ rule }) => rule.cue === cue).sort((a, b) => b.end - b.start - (a.end - a.start)),
    );
  if (!candidate) return NO_ADVICE;
  const { alternatives, precedents } = adviceAt(context, candidate, shelves, STANDARDS.hover);
  return { alternatives: alternatives.slice(0, MOST_IN_HOVER), precedents: precedents.slice(0, MOST_IN_HOVER) };
}

/** For any span of a segment's prose. */
export function adviceAt(
  context: SegmentContext,
  span: Span,
  shelves: readonly Shelf[],
  standard: Standard = STANDARDS.selection,
): Advice {
  const setting = settingAt(context, span);
  const source = sourceBehind(context, span);
  const phrase = context.segment.target.text.slice(span.start, span.end);
  const precedents = precedentsOf(memoriesOf(context, shelves), source?.text, phrase).map((precedent) => {
    const trial = setting?.test({ place: setting.place, words: partsOf(precedent.text) });
    return { ...precedent, edits: trial && setting?.fileEdits(trial.edit) };
  });
  return {
    alternatives: setting ? alternativesIn(context, setting, rulesAt(context, span), standard, source?.phrase) : [],
    precedents,
  };
}

function rulesAt({ examination, segment, library, sourceLanguage, language }: SegmentContext, span: Span): Rule[] {
  const aligner = () => library.aligner({ source: sourceLanguage, target: language });
  return examination.candidates
    .filter((it) => it.start === span.start && it.end === span.end && facesTwin(it, segment, aligner))
    .map(({ rule }) => rule);
}

function sourceBehind({ segment, library, sourceLanguage, examiner }: SegmentContext, span: Span) {
  const { source, target, unaligned } = segment;
  if (!source || unaligned) return undefined;
  const aligner = library.aligner({ source: sourceLanguage, target: examiner.language });
  const opposite = alignedTo(aligner, { source: source.text, target: target.text }, 'target', span);
  if (!opposite?.isExclusive) return undefined;
  const phrase = opposite.words.length <= LONGEST_PHRASE ? opposite.words.join(' ') : undefined;
  return { text: source.text.slice(opposite.start, opposite.end), phrase };
}

function alternativesIn(
  context: SegmentContext,
  setting: Setting,
  rules: readonly Rule[],
  standard: Standard,
  source?: string,
): Alternative[] {
  const { library, sourceLanguage, examiner } = context;
  const { language } = examiner;
  // A false friend's own synonyms would keep its wrong meaning.
  const falseFriend = rules.find(({ cue }) => cue === 'false-friend');
  const written = falseFriend?.instead ?? rules.flatMap(({ instead }) => instead ?? []);
  const workbench = falseFriend ? { ...setting, rewriters: [] } : setting;
  const ranked = (paraphrases: readonly Paraphrase[]) => alternativesAt(workbench, written, paraphrases, standard);

  const direct = source && sourceLanguage && library.equivalents(sourceLanguage, language);
  let wordings = direct ? ranked(nativeEquivalents(direct, source, sourceLanguage)) : [];
  if (!(falseFriend && direct) && !wordings.some(({ attestation }) => attestation)) {
    // French has the most text opposite English.
    const pivot = language === 'en' ? 'fr' : 'en';
    const [there, back] = [library.equivalents(language, pivot), library.equivalents(pivot, language)];
    wordings = ranked(
      there && back && !falseFriend ? pivotedEquivalents(there, back, formsAt(setting.place).join(' '), pivot) : [],
    );
  }
  return wordings.map(({ edit, ...wording }) => ({ ...wording, edits: setting.fileEdits(edit) }));
}

/** With no source, the memories themselves say what the phrase most often translates. */
function precedentsOf(memories: Memories, source: string | undefined, phrase: string): Precedent[] {
  if (memories.shelves.length === 0) return [];
  const sourceWords = source ?? renderingsOf(memories, 'target', phrase).at(0)?.text;
  return sourceWords ? renderingsOf(memories, 'source', sourceWords) : [];
}

/** The memories in a segment's direction, without the segment itself: as it stands, or as its own file was last saved. */
export function memoriesOf(
  {
    segment,
    library,
    sourceLanguage,
    language,
    options,
  }: Pick<SegmentContext, 'segment' | 'library' | 'sourceLanguage' | 'options'> & { language?: string },
  shelves: readonly Shelf[],
): Memories {
  const [source, target] = [segment.source?.text.normalize(), segment.target.text.normalize()];
  const path = (name: string) => name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
  const isThisFile = (file: string) => path(file) === path(options.fileName ?? '');
  return {
    shelves: shelvesFor(shelves, { source: sourceLanguage, target: language }),
    aligner: library.aligner,
    isOwn: (file, texts) =>
      (texts.target === target && (source ?? texts.source) === texts.source) ||
      (texts.source === source && isThisFile(file)),
  };
}
