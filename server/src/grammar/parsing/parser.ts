import type { Tag, TaggedText } from '../taggedText.ts';
import { Configuration, LEFT, RIGHT, SHIFT } from './configuration.ts';
import { MOST_TEMPLATES, ParserFeatures } from './features.ts';
import { treeFeatures } from './relabelling.ts';

export interface ParserModel {
  /** Universal Dependencies relations; the first is `root`. */
  readonly relations: readonly string[];
  readonly weights: Int8Array | Float32Array;
  /** For `treeFeatures`, where the relations are judged again. */
  readonly secondWeights?: Int8Array;
}

/** A projective dependency tree over the tokens of one sentence. */
export interface Dependencies {
  /** The token that each token depends on; -1 for the root. */
  readonly heads: readonly number[];
  readonly relations: readonly string[];
}

/** Takes the whole text as one sentence. */
export type Parser = (sentence: TaggedText) => Dependencies;

/** By how much a second judgement must beat the first. */
const HEAD_START = 40;

/** A greedy arc-hybrid parser, in time linear in the sentence. `tags` are those of the tagger that it was trained on. */
export function createParser({ relations, weights, secondWeights }: ParserModel, tags: readonly Tag[]): Parser {
  const features = new ParserFeatures(tags);
  const featuresInTree = treeFeatures(tags);
  const rows = new Int32Array(MOST_TEMPLATES);
  const scores = new Float32Array(Math.max(3, relations.length));
  return (sentence) => {
    const state = new Configuration(sentence.length);
    features.begin(sentence);
    while (!state.isFinal) {
      let move = state.onlyMove;
      if (move === undefined) {
        scoreLabels(weights, rows, features.ofMove(state, rows), scores, 3);
        move = bestMove(scores, (candidate) => state.allows(candidate));
      }
      let relation = 0;
      if (state.needsRelation(move)) {
        scoreLabels(weights, rows, features.ofArc(state, move, rows), scores, relations.length);
        relation = bestRelation(scores, relations.length);
      }
      state.apply(move, relation);
    }
    const heads = state.heads.slice(0, sentence.length).map((head) => (head === sentence.length ? -1 : head));
    const inTree = secondWeights && featuresInTree(sentence, heads);
    const relationOf = (token: number) => {
      const own = inTree?.[token];
      if (!secondWeights || !own) return state.relations[token];
      scoreLabels(secondWeights, own, own.length, scores, relations.length);
      scores[state.relations[token]] += HEAD_START;
      return bestRelation(scores, relations.length);
    };
    return { heads, relations: heads.map((_, token) => relations[relationOf(token)]) };
  };
}

export function scoreLabels(
  weights: ParserModel['weights'],
  rows: Int32Array,
  count: number,
  scores: Float32Array,
  labels: number,
): void {
  for (let label = 0; label < labels; label++) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += weights[rows[i] + label];
    scores[label] = sum;
  }
}

export function bestMove(scores: Float32Array, isEligible: (move: number) => boolean): number {
  let best = -1;
  for (const move of [SHIFT, LEFT, RIGHT]) {
    if (isEligible(move) && (best < 0 || scores[move] > scores[best])) best = move;
  }
  return best;
}

/** Any but `root`. */
export function bestRelation(scores: Float32Array, count: number): number {
  let best = 1;
  for (let relation = 2; relation < count; relation++) if (scores[relation] > scores[best]) best = relation;
  return best;
}
