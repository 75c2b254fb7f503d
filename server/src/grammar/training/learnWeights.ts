import { type Random, shuffle } from '../../learning/random.ts';
import type { Lexicon } from '../lexicon.ts';
import type { Tag } from '../taggedText.ts';
import { Context, MOST_FEATURES, ownFeatures, row, standingRow } from '../taggerFeatures.ts';
import { posIndex } from '../taggerModel.ts';
import type { Reading, WordType } from '../wordType.ts';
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
const MARGIN = 25;
const DROPOUT = 0.15;

export function learnWeights(lessons: Lesson[], tags: readonly Tag[], rounds: number, random: Random): Int8Array {
  const perceptron = new Perceptron(Math.max(tags.length, 64));
  const context = new Context(tags);
  const posOfTag = tags.map((tag) => posIndex(tag.pos));
  const rows = new Int32Array(MOST_FEATURES);
  const scores = new Float64Array(64);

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

  function learnCandidate(word: WordType, pos: number, source: number): number {
    const { candidates } = word;
    let count = dropSome(ownFeatures(word, rows, context.posFeatures(rows)));
    // Rows that only a secondary treebank has soak up its own conventions, and are never used in tagging.
    if (source > 0) {
      rows[count++] = row(90, word.identity, source);
      rows[count++] = row(91, word.signature, source);
      rows[count++] = row(92, word.shape, source);
    }
    for (let i = 0; i < candidates.length; i++) scores[i] = perceptron.score(rows, count, candidates[i]);
    const right = candidates.indexOf(pos);
    const rival = highest(candidates.length, right);
    if (right >= 0 && scores[right] - scores[rival] < MARGIN) perceptron.prefer(rows, count, pos, candidates[rival]);
    return highest(candidates.length);
  }

  function learnReading(word: WordType, readings: readonly Reading[], tag: number): Reading {
    const count = dropSome(context.readingFeatures(rows));
    const standings = standingRow(word);
    const size = Math.min(readings.length, scores.length);
    for (let i = 0; i < size; i++) {
      scores[i] = perceptron.weights[standings + readings[i].standing] + perceptron.score(rows, count, readings[i].tag);
    }
    const right = readings.findIndex((reading) => reading.tag === tag);
    const rival = highest(size, right);
    const isPatchy = right >= 0 && isFuller(tags[readings[rival].tag], tags[tag]);
    if (right >= 0 && !isPatchy && scores[right] - scores[rival] < MARGIN / 2) {
      perceptron.prefer(rows, count, tag, readings[rival].tag);
      perceptron.change(standings + readings[right].standing, 1);
      perceptron.change(standings + readings[rival].standing, -1);
    }
    return readings[highest(size)];
  }

  for (let round = 0; round < rounds; round++) {
    for (const lesson of shuffle(lessons, random)) {
      context.begin(lesson.words, 0, lesson.words.length);
      lesson.words.forEach((word, i) => {
        const tag = lesson.tags[i];
        const candidate = word.candidates.length > 1 ? learnCandidate(word, posOfTag[tag], lesson.source) : 0;
        const readings = lesson.lexicon.readings(word, candidate);
        context.advance(readings.length > 1 ? learnReading(word, readings, tag) : readings[0]);
      });
      perceptron.tick();
    }
  }
  return perceptron.finish();
}
