// Joins a stretch of an open document to the models that can reword it.

import { remembered } from '../../collections/remembered.ts';
import { type CalqueList, holdsIn, type Rule } from '../../cues/rule.ts';
import { logOddsOf } from '../../detection/calibration.ts';
import { scoreOf } from '../../detection/detector.ts';
import { fileEdits } from '../../formats/editing.ts';
import { createPhrasebook, type Phrasebook } from '../../suggestions/phrasebook.ts';
import { placeIn } from '../../suggestions/place.ts';
import { isQuoted } from '../../suggestions/quotation.ts';
import { createRewriter, type Rewriter, type Rewrites } from '../../suggestions/rewriting/rewriter.ts';
import { createTester, type Judge, type Workbench } from '../../suggestions/trial.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { type Edit, overlaps, type Span } from '../../text/span.ts';
import type { ExaminedSentence, Examiner } from '../examiner.ts';
import { isOn } from '../findings.ts';
import type { Library } from '../library.ts';
import type { SegmentContext } from '../openDocument.ts';

export interface Setting extends Workbench {
  /** Of the file, for an edit of the sentence; undefined where markup is in the way. */
  fileEdits(edit: Edit): Edit[] | undefined;
}

const fixesOf = ({ calques }: CalqueList): Rewrites =>
  Object.fromEntries(calques.flatMap(({ pattern, fix }) => (fix === undefined ? [] : [[pattern, [fix]]])));

const toolsFor = remembered((library: Library) =>
  remembered(({ language, resources: { tagger, cues, calques } }: Examiner) => {
    const wording = library.wording(language);
    if (!wording) return undefined;
    const book = createPhrasebook(wording, tagger, cues.classes);
    const ofList = remembered((list: CalqueList) =>
      createRewriter(baseLanguage(list.language) === language ? fixesOf(list) : {}, book),
    );
    return { book, ofList, bundled: [createRewriter(fixesOf(calques), book, wording.exceptions), book.fixes] };
  }),
);

/** `span` is of the segment's prose. Undefined where it is not within one checked sentence, or the language has no models. */
export function settingAt(context: SegmentContext, span: Span): Setting | undefined {
  const { library, examiner, examination, segment, file, options } = context;
  const tools = toolsFor(library)(examiner);
  const sentence = examination.sentences.find(({ start, end }) => start <= span.start && span.end <= end);
  if (!tools || !sentence) return undefined;
  const moved = <Moved extends Span>(it: Moved, by: number): Moved => ({
    ...it,
    start: it.start + by,
    end: it.end + by,
  });
  const text = examination.text.slice(sentence.start, sentence.end);
  const place = placeIn(text, moved(span, -sentence.start), tools.book.tagger);
  if (place.from === place.to) return undefined;
  const rewriters = [...(options.calqueLists ?? []).map(tools.ofList), ...tools.bundled];
  const isAnothers = segment.standing === 'quotation' || isQuoted(segment.target.text, span.start);
  return {
    place,
    ...(isAnothers ? asAdvice(tools.book, rewriters) : { book: tools.book, rewriters }),
    test: createTester(place, tools.book, judgeOf(context, sentence)),
    fileEdits: (edit) => fileEdits(file, segment.target, moved(edit, sentence.start)),
  };
}

/** What would have been a quick fix is left to the user's judgement. */
function asAdvice(book: Phrasebook, rewriters: readonly Rewriter[]): Pick<Workbench, 'book' | 'rewriters'> {
  const advice: Rewriter = (place) =>
    [...rewriters, book.advice].flatMap((rewrite) => rewrite(place)).filter(({ words }) => words.length > 0);
  return { book: { ...book, advice }, rewriters: [] };
}

function judgeOf(context: SegmentContext, sentence: ExaminedSentence): Judge {
  const { examiner, examination, baseline, options, region, sourceLanguage } = context;
  const { calqueLists, glossary } = options;
  const couldShow = (rule: Rule) => holdsIn(rule, region) && isOn(rule, baseline, options);
  const oddsOf = (score: number, words: number) => (words > 0 ? logOddsOf(score, words, baseline.calibration) : 0);
  const flags = examination.candidates
    .filter((candidate) => overlaps(candidate, sentence) && couldShow(candidate.rule))
    .map(({ start, end, rule }) => ({ start: start - sentence.start, end: end - sentence.start, rule }));
  return {
    before: { flags, logOdds: oddsOf(sentence.score, sentence.words) },
    examine(tagged) {
      const { candidates, profile, words } = examiner.examineTagged(tagged, { calqueLists, glossary, sourceLanguage });
      return { flags: candidates.filter(({ rule }) => couldShow(rule)), logOdds: oddsOf(scoreOf(profile), words) };
    },
    isTerm: (place) => glossary !== undefined && examiner.termTest(glossary)(place.tagged, place),
  };
}
