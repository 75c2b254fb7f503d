import { MAX_TOKENS } from '../corpus.ts';
import { JUMP_KINDS, type Walker } from './hmm.ts';
import { LEAST_LETTER_PAIRS, LETTER_PAIRS, SPELLING_SIZE } from './spelling.ts';
import type { SideStatistics } from './statistics.ts';
import { newFacts, type WordFacts } from './vocabulary.ts';

/** As how many links a form's stem counts beside the form's own, and chance and spelling beside the stem's. */
const FORM_SMOOTHING = 100;
const STEM_SMOOTHING = 25;
const JUMP_SMOOTHING = 30;
const UNLINKED_SMOOTHING = 2;
const UNLINKED_WEIGHT = 0.08;

const perToken = (size = 1) => new Float64Array(MAX_TOKENS * size);

/**
 * One side of the pair being aligned. A link's lift, or how much likelier it makes its words than chance does, is a sum
 * over four kinds of evidence. Each term is the evidence times a factor from either word, and those factors are here.
 */
export class WeighedSentence implements Walker {
  length = 0;
  readonly facts = newFacts(MAX_TOKENS);
  /** How much of each token is linked in the statistics. That part is left out, so that no link vouches for itself. */
  readonly ownLinks = perToken();
  readonly chance = perToken();
  readonly bySpelling = perToken();
  readonly byStem = perToken();
  readonly byForm = perToken();
  readonly unlinked = perToken();
  readonly jumps = perToken(JUMP_KINDS);
  /** The places of the words that are long enough to have cognates. */
  readonly longWords = new Int32Array(MAX_TOKENS);
  longWordCount = 0;

  /** Takes the tokens from `start` up to `end`, which index `words`. */
  load(words: WordFacts, tokens: ArrayLike<number>, start: number, end: number): void {
    const { forms, stems, spellings } = this.facts;
    this.length = end - start;
    this.longWordCount = 0;
    for (let i = 0; i < this.length; i++) {
      const word = tokens[start + i];
      forms[i] = words.forms[word];
      stems[i] = words.stems[word];
      for (let part = 0; part < SPELLING_SIZE; part++) {
        spellings[i * SPELLING_SIZE + part] = words.spellings[word * SPELLING_SIZE + part];
      }
      if (this.letterPairs(i) >= LEAST_LETTER_PAIRS) this.longWords[this.longWordCount++] = i;
      this.ownLinks[i] = 0;
    }
  }

  /** 0 for punctuation and numbers. */
  letterPairs(place: number): number {
    return this.facts.spellings[place * SPELLING_SIZE + LETTER_PAIRS];
  }

  /** `ownOccurrences` is 1 where the statistics count this very sentence, and else 0. */
  weigh(statistics: SideStatistics, ownOccurrences: number): void {
    const { forms, stems, tokens, unlinkedShare } = statistics;
    for (let i = 0; i < this.length; i++) {
      const form = this.facts.forms[i];
      const stem = this.facts.stems[i];
      const formSeen = forms.occurrences[form] - ownOccurrences;
      const stemSeen = stems.occurrences[stem] - ownOccurrences;
      const formLinked = Math.max(0, forms.linked[form] - this.ownLinks[i]);
      const stemLinked = Math.max(0, stems.linked[stem] - this.ownLinks[i]);
      const unlinked =
        (Math.max(0, stemSeen - stemLinked) + UNLINKED_SMOOTHING * unlinkedShare) / (stemSeen + UNLINKED_SMOOTHING);
      this.unlinked[i] = (UNLINKED_WEIGHT * unlinked) / unlinkedShare;

      // The lift is the geometric mean of the two directions', hence the roots.
      const perFormLink = Math.sqrt((1 - unlinked) / (1 - unlinkedShare)) / (formLinked + FORM_SMOOTHING);
      const perStemLink = (perFormLink * FORM_SMOOTHING) / (stemLinked + STEM_SMOOTHING);
      this.byForm[i] = Math.sqrt((perFormLink * tokens) / (formSeen + 1));
      this.byStem[i] = Math.sqrt((perStemLink * tokens) / (stemSeen + 1));
      this.chance[i] = Math.sqrt(perStemLink * STEM_SMOOTHING);
      this.bySpelling[i] = this.chance[i] * Math.sqrt(Math.sqrt(tokens / (stemSeen + 1)));
      this.#weighJumps(statistics, i, form * JUMP_KINDS);
    }
  }

  #weighJumps({ jumps, usualJumps }: SideStatistics, place: number, from: number): void {
    let total = JUMP_SMOOTHING;
    for (let kind = 0; kind < JUMP_KINDS; kind++) total += jumps[from + kind];
    const share = 1 / total;
    for (let kind = 0; kind < JUMP_KINDS; kind++) {
      this.jumps[place * JUMP_KINDS + kind] = (jumps[from + kind] + JUMP_SMOOTHING * usualJumps[kind]) * share;
    }
  }
}
