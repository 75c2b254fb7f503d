import { findSentenceEnds } from '../text/sentences.ts';
import { compileTokenRules, type TokenRules } from '../text/tokenRules.ts';
import { type Tokens, tokenise } from '../text/tokens.ts';
import { Lexicon, WELL_KNOWN } from './lexicon.ts';
import { applyRewrite, parseRewrite } from './rewrite.ts';
import type { Tag, TaggedText } from './taggedText.ts';
import { Context, ownFeatures, standingRow } from './taggerFeatures.ts';
import { PARTS_OF_SPEECH, type SyntacticWord, type TaggerModel } from './taggerModel.ts';
import { TypeTable } from './typeTable.ts';
import { MOST_FEATURES } from './weightTable.ts';
import type { Candidate, Reading, WordType } from './wordType.ts';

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
    const count = this.#context.posFeatures(this.#rows);
    let best = candidates[0];
    for (let i = 1; i < candidates.length; i++) {
      const rival = candidates[i];
      if (rival.score - best.score + this.#lead(count, rival.pos, best.pos) > 0) best = rival;
    }
    return best;
  }

  #chooseReading(word: WordType, readings: readonly Reading[]): Reading {
    const context = this.#context;
    const { agreementOf, functionOf } = context;
    const count = context.readingFeatures(this.#rows);
    const standings = standingRow(word);
    let best = readings[0];
    let bestPrior = LOWEST;
    for (let i = 0; i < readings.length; i++) {
      const rival = readings[i];
      const prior = this.#weights[standings + rival.standing] + (context.agreesWithSubject(rival.tag) ? CONCORD : 0);
      const lead =
        this.#lead(count, agreementOf[rival.tag], agreementOf[best.tag]) +
        this.#lead(count, functionOf[rival.tag], functionOf[best.tag]);
      if (prior + lead > bestPrior) {
        best = rival;
        bestPrior = prior;
      }
    }
    return best;
  }

  /** By how much the first `count` rows favour one label over another. */
  #lead(count: number, label: number, other: number): number {
    if (label === other) return 0;
    const rows = this.#rows;
    const weights = this.#weights;
    let lead = 0;
    for (let i = 0; i < count; i++) lead = (lead + weights[(rows[i] + label) | 0] - weights[(rows[i] + other) | 0]) | 0;
    return lead;
  }

  #sum(count: number, label: number): number {
    const rows = this.#rows;
    const weights = this.#weights;
    let sum = 0;
    for (let i = 0; i < count; i++) sum += weights[rows[i] + label];
    return sum;
  }
}
