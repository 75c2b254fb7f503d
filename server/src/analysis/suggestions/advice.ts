import { alignedTo } from '../../alignment/counterpart.ts';
import { CATALOGUE } from '../../cues/catalogue.ts';
import type { Rule } from '../../cues/rule.ts';
import type { Finding } from '../../protocol/findings.ts';
import type { Advice, Alternative, Precedent } from '../../protocol/suggestions.ts';
import { alternativesAt, STANDARDS, type Standard, type Wording } from '../../suggestions/alternatives.ts';
import { nativeEquivalents, type Paraphrase, pivotedEquivalents } from '../../suggestions/equivalents/paraphrases.ts';
import { LONGEST_PHRASE } from '../../suggestions/equivalents/table.ts';
import type { Shelf } from '../../suggestions/memory/memory.ts';
import { formsAt } from '../../suggestions/place.ts';
import { partsOf } from '../../suggestions/rewriting/rewriter.ts';
import type { Span } from '../../text/span.ts';
import { proseSpan } from '../excerpts.ts';
import type { OpenDocument, SegmentContext } from '../openDocument.ts';
import { facesTwin } from '../twins.ts';
import { memoriesOf, precedentsOf } from './precedents.ts';
import { type Setting, settingAt } from './setting.ts';

const NO_ADVICE: Advice = { alternatives: [], precedents: [] };
const MOST_IN_HOVER = 3;

/** Only words have equivalents and precedents: a construction, such as a possessive, has only its written advice. */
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
  const { alternatives, precedents } = candidate
    ? adviceAt(context, candidate, shelves, STANDARDS.hover)
    : writtenAdviceAt(context, { start, end });
  // That the memories have the flagged wording too is worth knowing, but is no way forward.
  const isSame = ({ text }: Precedent) => Number(text.toLowerCase() === finding.phrase.toLowerCase());
  return {
    alternatives: alternatives.slice(0, MOST_IN_HOVER),
    precedents: precedents.slice(0, MOST_IN_HOVER).sort((a, b) => isSame(a) - isSame(b)),
  };
}

function writtenAdviceAt(context: SegmentContext, span: Span): Advice {
  const setting = settingAt(context, span);
  if (!setting) return NO_ADVICE;
  const wordings = alternativesAt({ ...setting, rewriters: [] }, { listed: [], paraphrases: [] }, STANDARDS.hover);
  return { alternatives: inFile(wordings, setting), precedents: [] };
}

const inFile = (wordings: readonly Wording[], { fileEdits }: Setting): Alternative[] =>
  wordings.map(({ edit, ...wording }) => ({ ...wording, edits: fileEdits(edit) }));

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

/** The language through which a phrase is paraphrased. French has the most text opposite English. */
export const pivotOf = (language: string): string => (language === 'en' ? 'fr' : 'en');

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
  const listed = falseFriend?.instead ?? rules.flatMap(({ instead }) => instead ?? []);
  const workbench = falseFriend ? { ...setting, rewriters: [], book: { ...setting.book, advice: () => [] } } : setting;
  const ranked = (paraphrases: readonly Paraphrase[]) => alternativesAt(workbench, { listed, paraphrases }, standard);

  const direct = source && sourceLanguage && library.equivalents(sourceLanguage, language);
  let wordings = direct ? ranked(nativeEquivalents(direct, source, sourceLanguage)) : [];
  if (!(falseFriend && direct) && !wordings.some(({ attestation }) => attestation)) {
    const pivot = pivotOf(language);
    const [there, back] = [library.equivalents(language, pivot), library.equivalents(pivot, language)];
    wordings = ranked(
      there && back && !falseFriend ? pivotedEquivalents(there, back, formsAt(setting.place).join(' '), pivot) : [],
    );
  }
  return inFile(wordings, setting);
}
