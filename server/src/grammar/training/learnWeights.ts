import { type Random, shuffle } from '../../learning/random.ts';
import type { Tag } from '../taggedText.ts';
import { PARTS_OF_SPEECH, posIndex } from '../taggerModel.ts';
import { MOST_FEATURES, row, TABLE_BITS } from '../tagging/featureRows.ts';
import type { Lexicon } from '../tagging/lexicon.ts';
import { Context, ownFeatures, standingRow } from '../tagging/taggerFeatures.ts';
import type { Candidate, Reading, WordType } from '../tagging/wordType.ts';
import { isFuller } from './buildLexicon.ts';
import { Perceptron } from './perceptron.ts';

/** A sentence as seen through a lexicon that was built without it, so that its rare words are new. */
export interface Lesson {
  readonly lexicon: Lexicon;
  readonly words: readonly WordType[];
  readonly tags: readonly number[];
  /** Which secondary treebank it is from, counting from 1; 0 for a primary one. */
  readonly source: number;
}

/** The right answer must win by this much, or the weights change. */
const MARGIN = 50;
const ROUNDS = 10;
const DROPOUT = 0.2;

/** Stored weights are whole numbers, so they are made larger first. */
const SCALE = 2;

const MOST_CHOICES = 64;

export function learnWeights(lessons: Lesson[], tags: readonly Tag[], random: Random): Int8Array {
  const perceptron = new Perceptron(2 ** TABLE_BITS + 2 * tags.length + MOST_CHOICES);
  const context = new Context(tags);
  const { agreementOf, functionOf } = context;
  const posOfTag = tags.map((tag) => posIndex(tag.pos));
  const rows = new Int32Array(2 * MOST_FEATURES);
  const scores = new Float64Array(MOST_CHOICES);

  function dropSome(count: number): number {
    let kept = 0;
    for (let i = 0; i < count; i++) if (random() >= DROPOUT) rows[kept++] = rows[i];
    return kept;
  }

  /** The index of the highest of the first `count` scores, other than `except`. */
  function highest(count: number, except = -1): number {
    let best = except === 0 ? 1 : 0;
    for (let i = best + 1; i < count; i++) if (i !== except && scores[i] > scores[best]) best = i;
    return best;
  }

  function learnCandidate(word: WordType, pos: number, source: number): Candidate {
    const { candidates } = word;
    let count = ownFeatures(word, rows);
    count += context.firstPosFeatures(rows.subarray(count));
    count += context.furtherPosFeatures(rows.subarray(count));
    count = dropSome(count);
    // Rows that only a secondary treebank has soak up its own conventions, and are never used in tagging.
    if (source > 0) {
      rows[count++] = row(90, word.identity ^ source);
      rows[count++] = row(91, word.signature ^ (source << 16));
      rows[count++] = row(92, word.shape ^ source);
    }
    let right = -1;
    for (let i = 0; i < candidates.length; i++) {
      scores[i] = perceptron.score(rows, count, candidates[i].pos);
      if (candidates[i].pos === pos) right = i;
    }
    const rival = highest(candidates.length, right);
    if (right >= 0 && scores[right] - scores[rival] < MARGIN)
      perceptron.prefer(rows, count, pos, candidates[rival].pos);
    return candidates[highest(candidates.length)];
  }

  function learnReading(word: WordType, readings: readonly Reading[], gold: number): Reading {
    const count = dropSome(context.readingFeatures(rows));
    const standings = standingRow(word);
    readings.forEach(({ tag, standing }, i) => {
      const own = perceptron.weights[standings + standing];
      scores[i] =
        own + perceptron.score(rows, count, agreementOf[tag]) + perceptron.score(rows, count, functionOf[tag]);
    });
    const right = readings.findIndex(({ tag }) => tag === gold);
    const rival = highest(readings.length, right);
    const wrong = readings[rival].tag;
    const isPatchy = rival < right && isFuller(tags[wrong], tags[gold]);
    if (right >= 0 && !isPatchy && scores[right] - scores[rival] < MARGIN / 2) {
      perceptron.prefer(rows, count, agreementOf[gold], agreementOf[wrong]);
      perceptron.prefer(rows, count, functionOf[gold], functionOf[wrong]);
      perceptron.change(standings + readings[right].standing, 1);
      perceptron.change(standings + readings[rival].standing, -1);
    }
    return readings[highest(readings.length)];
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const lesson of shuffle(lessons, random)) {
      context.begin(lesson.words, 0, lesson.words.length);
      lesson.words.forEach((word, i) => {
        const tag = lesson.tags[i];
        if (word.candidates.length === 0) word.candidates = allCandidates(word);
        const candidate =
          word.candidates.length > 1 ? learnCandidate(word, posOfTag[tag], lesson.source) : word.candidates[0];
        candidate.readings ??= lesson.lexicon.readings(word, candidate.pos);
        const { readings } = candidate;
        context.advance(readings.length > 1 ? learnReading(word, readings, tag) : readings[0]);
      });
      perceptron.tick();
    }
  }
  return perceptron.finish(SCALE);
}

const allCandidates = ({ possible }: WordType): Candidate[] =>
  PARTS_OF_SPEECH.flatMap((_, pos) => (possible & (1 << pos) ? { pos, score: 0, readings: undefined } : []));
