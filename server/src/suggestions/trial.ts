// Tries words out in their sentence, and refuses those that would do harm.
import type { Rule } from '../cues/rule.ts';
import type { TaggedText } from '../grammar/taggedText.ts';
import { applyEdits, type Edit, narrowed, overlaps, type Span } from '../text/span.ts';
import type { Phrasebook } from './phrasebook.ts';
import { formsAt, type Place, placeIn, spanAt } from './place.ts';
import type { Proposal, Rewriter } from './rewriting/rewriter.ts';

/** What the checks make of a sentence. */
export interface Judgement {
  /** All that could be underlined. */
  readonly flags: readonly (Span & { readonly rule: Rule })[];
  /** That it is translated. */
  readonly logOdds: number;
}

export interface Judge {
  /** Of the sentence as it stands. */
  readonly before: Judgement;
  examine(sentence: TaggedText): Judgement;
  /** Whether a place touches a term of the glossary. */
  isTerm(place: Place): boolean;
}

export interface Trial extends Proposal {
  /** Of the sentence. */
  readonly edit: Edit;
  /** The words that changed, in the new sentence. */
  readonly result: Place;
  /** The rules that flagged words at the focus, and flag fewer now. */
  readonly silenced: readonly Rule[];
  /** How much more native the sentence reads, in log-odds. */
  readonly gain: number;
  /** How much better the new words suit their neighbours than the old. */
  readonly fit: number;
}

/** Some words of one sentence, with all that is needed to try others in their place. */
export interface Workbench {
  readonly place: Place;
  readonly book: Phrasebook;
  /** These give quick fixes. */
  readonly rewriters: readonly Rewriter[];
  readonly test: ReturnType<typeof createTester>;
}

/** Gives a trial for the sentence of `focus`; undefined where it changes a fact or a term, or brings a new flag. */
export function createTester(focus: Place, book: Phrasebook, judge: Judge): (proposal: Proposal) => Trial | undefined {
  const sentence = focus.tagged.text;
  const { before } = judge;
  const flagged = before.flags.filter((flag) => overlaps(flag, spanAt(focus))).map(({ rule }) => rule);
  const countIn = ({ flags }: Judgement, rule: Rule) => flags.filter((flag) => flag.rule === rule).length;

  return (proposal) => {
    const { place, words } = proposal;
    const spliced = judge.isTerm(place) ? undefined : book.joiner.splice(place, words);
    const text = spliced && applyEdits(sentence, [spliced]);
    if (!spliced || !text || text === sentence) return undefined;
    const edit = narrowed(sentence, spliced);
    const result = placeIn(text, { start: edit.start, end: edit.start + edit.text.length }, book.tagger);
    const after = judge.examine(result.tagged);
    const bringsFlag = after.flags.some(({ rule }) => countIn(after, rule) > countIn(before, rule));
    const strandsWord = strandsConjunct(place, result) || strandsDegree(proposal, book);
    if (bringsFlag || strandsWord || !keepsFacts(proposal, book) || losesContrast(proposal, book)) return undefined;
    return {
      ...proposal,
      edit,
      result,
      silenced: flagged.filter((rule) => countIn(after, rule) < countIn(before, rule)),
      gain: before.logOdds - after.logOdds,
      fit: book.fluency.fit(place, words) - book.fluency.fit(place, formsAt(place)),
    };
  };
}

/** The same negation, and every number, name, placeholder and attached pronoun. */
function keepsFacts({ place, words }: Proposal, { negations }: Phrasebook): boolean {
  const [old, fresh] = [formsAt(place), words.map((word) => word.toLowerCase())];
  const isNegated = (forms: readonly string[]) => forms.some((form) => negations.includes(form));
  const isFact = (form: string, i: number) => {
    const token = place.from + i;
    const isName =
      place.tags[token].pos === 'PROPN' && token > 0 && /^\P{Ll}/u.test(place.tagged.text[place.tagged.starts[token]]);
    const losesPronoun =
      place.tags[token].fused.includes('PRON') && !fresh.some((word) => word.endsWith(form.slice(-2)));
    return (
      isName || losesPronoun || place.tags[token].pos === 'NUM' || (!place.tagged.words[token].isWord && form !== ',')
    );
  };
  return (
    isNegated(old) === isNegated(fresh) &&
    old.every((form, i) => fresh.includes(form) || !isFact(form, i)) &&
    fresh.every((form) => old.includes(form) || !/\d/.test(form))
  );
}

/** "Use your key, not the key of a friend" needs its "your". */
function losesContrast({ place: { tagged, tags, from, to }, words }: Proposal, { contrasts }: Phrasebook): boolean {
  const owner = tags.findIndex(({ features }, at) => at >= from && at < to && features.Poss === 'Yes');
  if (owner < 0 || words.includes(tagged.words[owner].form)) return false;
  const isSame = (a: number, b: number) => tagged.lemmas[a]?.hash === tagged.lemmas[b]?.hash;
  return tagged.words.some(
    ({ form }, at) => (at !== owner && contrasts.has(form)) || (isSame(at, owner + 1) && !isSame(at - 1, owner)),
  );
}

/** "In view of this and of that" cannot lose its first "of" alone. */
function strandsConjunct({ tagged, tags, to }: Place, result: Place): boolean {
  const { hash } = tagged.lemmas[to - 1];
  const countIn = ({ lemmas }: TaggedText) => lemmas.filter((lemma) => lemma.hash === hash).length;
  const isRepeated = tags.some(({ pos }, at) => at >= to && pos === 'CCONJ' && tagged.lemmas[at + 1]?.hash === hash);
  return ['ADP', 'SCONJ', 'PART'].includes(tags[to - 1].pos) && isRepeated && countIn(result.tagged) < countIn(tagged);
}

/** "More quickly" cannot become "more with speed". */
const strandsDegree = ({ place: { tagged, tags, from, to }, words }: Proposal, { degrees }: Phrasebook): boolean =>
  tags[from].pos === 'ADV' && to - from === 1 && words.length > 1 && degrees.includes(tagged.words[from - 1]?.form);

const GAIN_WEIGHT = 0.3;
const FIT_WEIGHT = 0.5;
const MOST_EFFECT = 4;
const bounded = (value: number): number => Math.max(-MOST_EFFECT, Math.min(MOST_EFFECT, value));

/** By which suggestions are ranked, from the probability that they say the same. */
export const meritOf = (probability: number, { gain, fit }: Pick<Trial, 'gain' | 'fit'>): number =>
  Math.log(probability) + GAIN_WEIGHT * bounded(gain) + FIT_WEIGHT * bounded(fit);

/** A wording that was written down for a cue has no counts; this stands for its probability. */
export const writtenProbability = (rank: number): number => 0.5 / 3 ** rank;
