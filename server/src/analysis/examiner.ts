import { remembered } from '../collections/remembered.ts';
import { createMatcher } from '../cues/patterns/matcher.ts';
import { parsePattern } from '../cues/patterns/pattern.ts';
import { bundledRules, type CalqueList, calqueRules, type NativeItem, type Rule } from '../cues/rule.ts';
import { sourceRules } from '../cues/sourceRules.ts';
import { createSpotter, type Spotter } from '../cues/spotter.ts';
import { addProfile, createDetector, type Detector, type Profile, scoreOf } from '../detection/detector.ts';
import type { TaggedText } from '../grammar/taggedText.ts';
import { countWords, sentencesOf } from '../grammar/tokenRange.ts';
import { baseLanguage } from '../text/languageTag.ts';
import type { Span } from '../text/span.ts';
import { createTermTest, type TermTest } from './glossary.ts';
import type { LanguageResources, Library, StyleModel } from './library.ts';
import type { CheckOptions, Term } from './options.ts';

/** All that a segment's own text tells. It depends on nothing else, so an edit elsewhere leaves it valid. */
export interface Examination {
  readonly text: string;
  readonly words: number;
  readonly profile: Profile;
  readonly candidates: readonly Candidate[];
  /** Sentences in another language are only counted here, and are in none of the other fields. */
  readonly foreignWords: number;
  readonly sentences: readonly ExaminedSentence[];
}

export interface ExaminedSentence extends Span {
  readonly words: number;
  readonly score: number;
}

/** What may become a finding. */
export interface Candidate extends Span {
  readonly rule: Rule;
  readonly weight: number;
  readonly wordsBefore: number;
}

/** With `sourceLanguage`, the candidates include those that only the source can bear out. */
type ExaminerOptions = Pick<CheckOptions, 'calqueLists' | 'glossary'> & { readonly sourceLanguage?: string };

/** A language's models, ready for use. */
export interface Examiner {
  readonly language: string;
  readonly resources: LanguageResources;
  readonly detector: Detector;
  readonly style: StyleModel;
  readonly nativeItems: readonly NativeItem[];
  examine(text: string, options: ExaminerOptions): Examination;
  examineTagged(text: TaggedText, options: ExaminerOptions): Examination;
  termTest(glossary: readonly Term[]): TermTest;
  /** The index of each native item found. */
  findNativeItems(examination: Examination): number[];
}

export function createExaminer(language: string, library: Library): Examiner {
  const resources = library.resources(language);
  const { tagger, style, cues, calques } = resources;
  const identifier = library.identifier();
  const detector = createDetector(style.detector, tagger.tags);
  const isOurs = (tag: string | undefined) => tag === undefined || baseLanguage(tag) === language;
  const spotBundled = createSpotter(bundledRules(calques, cues, style.cues.mined), cues, tagger.tags);
  const spotterFor = remembered((list: CalqueList) =>
    createSpotter(isOurs(list.language) ? calqueRules(list) : [], cues, tagger.tags),
  );
  const sourceSpotters = new Map<string, Spotter | undefined>();
  const sourceSpotter = (from: string) => {
    const data = sourceSpotters.has(from) ? undefined : library.pairData(from, language);
    if (!sourceSpotters.has(from))
      sourceSpotters.set(from, data && createSpotter(sourceRules(from, data, cues), cues, tagger.tags));
    return sourceSpotters.get(from);
  };
  const termTestFor = remembered((glossary: readonly Term[]) =>
    createTermTest(
      glossary.flatMap((term) => (isOurs(term.language) ? term.text : [])),
      tagger,
    ),
  );
  const nativeMatcher = remembered((items: readonly NativeItem[]) =>
    createMatcher(
      items.map((item) => parsePattern(item.pattern, cues.classes)),
      tagger.tags,
    ),
  );

  function examineTagged(
    tagged: TaggedText,
    { calqueLists = [], glossary, sourceLanguage }: ExaminerOptions,
  ): Examination {
    const spotFromSource = sourceLanguage === undefined ? undefined : sourceSpotter(sourceLanguage);
    const isInTerm = glossary?.length ? termTestFor(glossary) : undefined;
    const sentences: ExaminedSentence[] = [];
    const candidates: Candidate[] = [];
    const profile = detector.emptyProfile();
    let total = 0;
    let foreignWords = 0;
    for (const sentence of sentencesOf(tagged)) {
      const words = countWords(tagged, sentence);
      if (words === 0 || identifier.isForeign(tagged, sentence.from, sentence.to, language)) {
        foreignWords += words;
        continue;
      }
      const instances = spotBundled(tagged, sentence);
      for (const list of calqueLists) instances.push(...spotterFor(list)(tagged, sentence));
      if (spotFromSource) instances.push(...spotFromSource(tagged, sentence));
      for (const instance of instances) {
        if (isInTerm?.(tagged, instance)) continue;
        const { rule, weight, from, to } = instance;
        const wordsBefore = total + Math.round((words * (from - sentence.from)) / (sentence.to - sentence.from));
        candidates.push({ start: tagged.starts[from], end: tagged.ends[to - 1], rule, weight, wordsBefore });
      }
      const [start, end] = [tagged.starts[sentence.from], tagged.ends[sentence.to - 1]];
      const ofSentence = detector.profile(tagged, sentence);
      sentences.push({ start, end, words, score: scoreOf(ofSentence) });
      addProfile(profile, ofSentence);
      total += words;
    }
    return { text: tagged.text, words: total, profile, candidates, foreignWords, sentences };
  }

  return {
    language,
    resources,
    termTest: termTestFor,
    detector,
    style,
    nativeItems: cues.nativeItems,
    examine: (text, options) => examineTagged(tagger.tag(text), options),
    examineTagged,
    // Only the report needs these, so typing does not pay for them.
    findNativeItems: remembered(({ text, sentences }: Examination) =>
      sentences.flatMap(({ start, end }) => {
        const tagged = tagger.tagSentence(text.slice(start, end));
        return nativeMatcher(cues.nativeItems)(tagged, { from: 0, to: tagged.length }).map((match) => match.pattern);
      }),
    ),
  };
}
