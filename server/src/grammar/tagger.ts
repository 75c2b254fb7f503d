import { findSentenceEnds } from '../text/sentences.ts';
import { compileTokenRules, type TokenRules } from '../text/tokenRules.ts';
import { type Tokens, tokenise } from '../text/tokens.ts';
import type { Tag, TaggedText } from './taggedText.ts';
import { PARTS_OF_SPEECH, type SyntacticWord, type TaggerModel } from './taggerModel.ts';
import { MOST_FEATURES } from './tagging/featureRows.ts';
import { applyRewrite, parseRewrite } from './tagging/lemmaRewrite.ts';
import { Lexicon, WELL_KNOWN } from './tagging/lexicon.ts';
import { Context, ownFeatures, standingRow } from './tagging/taggerFeatures.ts';
import { TypeTable } from './tagging/typeTable.ts';
import type { Candidate, Reading, WordType } from './tagging/wordType.ts';

export interface Tagger {
  readonly tags: readonly Tag[];
  /** The language's rules, for `tokenise` and `splitSentences`. */
  readonly tokenRules: TokenRules;
  tag(text: string): TaggedText;
  /** Takes the whole text as one sentence. */
  tagSentence(text: string): TaggedText;
  /** The words of a token that this tagger tagged: "di" and "la" for "della", and most often just the token. */
  wordsOf(tagged: TaggedText, index: number): SyntacticWord[];
}

export const createTagger = (model: TaggerModel): Tagger => new GreedyTagger(model);

/** The greatest lead in a word's own score that its context is expected to overturn. */
const RARE_WORD_REACH = 180;
const KNOWN_WORD_REACH = 420;
/** The same for a lead after the first features of the context; one tag in 10,000 is lost by it. */
const CLOSE_CALL = 160;
/** Treebanks have too few subject pronouns for this weight to be learnt. */
const CONCORD = 250;
const LOWEST = -0x10000;

/** Goes from left to right, and chooses for each word a part of speech and then one of its readings. */
class GreedyTagger implements Tagger {
  readonly tags: readonly Tag[];
  readonly tokenRules: TokenRules;
  readonly #model: TaggerModel;
  readonly #weights: Int8Array;
  readonly #lexicon: Lexicon;
  readonly #types: TypeTable<WordType>;
  readonly #context: Context;

  readonly #rows = new Int32Array(MOST_FEATURES);
  readonly #scores = new Int32Array(PARTS_OF_SPEECH.length);

  constructor(model: TaggerModel) {
    this.tags = model.analyses.tags;
    this.tokenRules = compileTokenRules(model.tokens);
    this.#model = model;
    this.#weights = model.weights;
    this.#lexicon = new Lexicon(model.analyses, model.lexicon, model.usage);
    this.#types = new TypeTable((raw) => this.#describe(raw));
    this.#context = new Context(this.tags);
  }

  tag(text: string): TaggedText {
    const tokens = tokenise(text, this.tokenRules);
    return this.#tagTokens(text, tokens, findSentenceEnds(text, tokens, this.tokenRules));
  }

  tagSentence(text: string): TaggedText {
    const tokens = tokenise(text, this.tokenRules);
    return this.#tagTokens(text, tokens, tokens.starts.length > 0 ? [tokens.starts.length] : []);
  }

  wordsOf(tagged: TaggedText, index: number): SyntacticWord[] {
    const { analysis, tag, text } = tagged.lemmas[index] as Reading;
    const written = tagged.text.slice(tagged.starts[index], tagged.ends[index]);
    // In Universal Dependencies a mark is its own lemma, in whatever style it was typed.
    const word = { form: written, lemma: this.tags[tag].pos === 'PUNCT' ? written : text, tag: this.tags[tag] };
    const { splits, splitOf } = this.#model.analyses;
    if (splitOf[analysis] === 0) return [word];
    const { head, rest } = splits[splitOf[analysis] - 1];
    const form = applyRewrite(parseRewrite(head), tagged.words[index].form);
    return form ? [{ ...word, form }, ...rest] : [word];
  }

  #tagTokens(text: string, { starts, ends }: Tokens, sentenceEnds: number[]): TaggedText {
    const { length } = starts;
    const words = new Array<WordType>(length);
    const tags = new Array<number>(length);
    const lemmas = new Array<Reading>(length);
    for (let i = 0; i < length; i++) words[i] = this.#types.at(text, starts[i], ends[i]);
    let at = 0;
    for (const end of sentenceEnds) {
      this.#context.begin(words, at, end);
      for (; at < end; at++) {
        const reading = words[at].only ?? this.#read(words[at]);
        this.#context.advance(reading);
        tags[at] = reading.tag;
        lemmas[at] = reading;
      }
    }
    return { text, length, starts, ends, words, tags, lemmas, sentenceEnds };
  }

  /** Scores a new word's own features, and keeps the parts of speech that its context could still make the best. */
  #describe(raw: string): WordType {
    const word = this.#lexicon.describe(raw);
    const count = word.possible & (word.possible - 1) ? ownFeatures(word, this.#rows) : 0;
    const scores = this.#scores;
    let best = LOWEST;
    for (let pos = 0; pos < scores.length; pos++) {
      scores[pos] = word.possible & (1 << pos) ? this.#sum(count, pos) : LOWEST;
      best = Math.max(best, scores[pos]);
    }
    const least = best - (word.count < WELL_KNOWN ? RARE_WORD_REACH : KNOWN_WORD_REACH);
    word.candidates = [];
    for (let pos = 0; pos < scores.length; pos++) {
      if (scores[pos] >= least) word.candidates.push({ pos, score: scores[pos], readings: undefined });
    }
    return word;
  }

  #read(word: WordType): Reading {
    const { candidates } = word;
    const candidate = candidates.length > 1 ? this.#chooseCandidate(candidates) : candidates[0];
    candidate.readings ??= this.#lexicon.readings(word, candidate.pos);
    const { readings } = candidate;
    if (readings.length > 1) return this.#chooseReading(word, readings);
    if (candidates.length === 1) word.only = readings[0];
    return readings[0];
  }

  #chooseCandidate(candidates: readonly Candidate[]): Candidate {
    const scores = this.#scores;
    let count = this.#context.firstPosFeatures(this.#rows);
    let best = 0;
    let runnerUp = LOWEST;
    for (let i = 0; i < candidates.length; i++) {
      scores[i] = candidates[i].score + this.#sum(count, candidates[i].pos);
      if (i > 0) runnerUp = Math.max(runnerUp, Math.min(scores[i], scores[best]));
      if (scores[i] > scores[best]) best = i;
    }
    const least = scores[best] - CLOSE_CALL;
    if (runnerUp < least) return candidates[best];

    count = this.#context.furtherPosFeatures(this.#rows);
    best = 0;
    for (let i = 0; i < candidates.length; i++) {
      scores[i] = scores[i] < least ? LOWEST : scores[i] + this.#sum(count, candidates[i].pos);
      if (scores[i] > scores[best]) best = i;
    }
    return candidates[best];
  }

  #chooseReading(word: WordType, readings: readonly Reading[]): Reading {
    const context = this.#context;
    const { agreementOf, functionOf } = context;
    const count = context.readingFeatures(this.#rows);
    const standings = standingRow(word);
    let best = readings[0];
    let bestScore = LOWEST;
    for (let i = 0; i < readings.length; i++) {
      const rival = readings[i];
      const prior = this.#weights[standings + rival.standing] + (context.agreesWithSubject(rival.tag) ? CONCORD : 0);
      const score = prior + this.#sum(count, agreementOf[rival.tag]) + this.#sum(count, functionOf[rival.tag]);
      if (score > bestScore) {
        best = rival;
        bestScore = score;
      }
    }
    return best;
  }

  /** A label's weights in the first `count` rows. */
  #sum(count: number, label: number): number {
    const rows = this.#rows;
    const weights = this.#weights;
    let sum = 0;
    for (let i = 0; i < count; i++) sum = (sum + weights[(rows[i] + label) | 0]) | 0;
    return sum;
  }
}
