import { type Random, shuffle } from '../../learning/random.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Tag } from '../taggedText.ts';
import { TABLE_BITS } from '../tagging/featureRows.ts';
import { Perceptron } from '../training/perceptron.ts';
import { Configuration, LEFT, SHIFT } from './configuration.ts';
import { MOST_TEMPLATES, ParserFeatures } from './features.ts';
import type { GoldTree } from './goldTrees.ts';
import { bestMove, bestRelation, type ParserModel, scoreLabels } from './parser.ts';
import { treeFeatures } from './relabelling.ts';

const EPOCHS = 12;
/** The right answer must win by this much. */
const MARGIN = 12;
const SECOND_EPOCHS = 5;
const SECOND_MARGIN = 8;
const HIDDEN_WORDS = 0.08;
const WEIGHT_SCALE = 3;

const isWhole = ({ heads }: GoldTree): boolean => !heads.includes(undefined);

/** Learns with a dynamic oracle (Goldberg and Nivre 2013): it follows its own mistakes, and learns the best way on. */
export function trainParser(trees: readonly GoldTree[], tags: readonly Tag[], random: Random): ParserModel {
  const whole = trees.filter(isWhole);
  const uses = Map.groupBy(
    whole.flatMap((tree) => tree.relations),
    (relation) => relation,
  );
  uses.delete('root');
  const relations = ['root', ...[...uses].sort((a, b) => b[1].length - a[1].length).map(([name]) => name)];
  const perceptron = new Perceptron(2 ** TABLE_BITS + relations.length + 3);
  const features = new ParserFeatures(tags);
  const rows = new Int32Array(MOST_TEMPLATES);
  const scores = new Float32Array(relations.length + 3);

  function learnMove(state: Configuration, heads: readonly number[], explores: boolean): number {
    const count = features.ofMove(state, rows);
    scoreLabels(perceptron.weights, rows, count, scores, 3);
    const costs = [0, 1, 2].map((move) => (state.allows(move) ? costOf(state, move, heads) : Infinity));
    const least = Math.min(...costs);
    const right = bestMove(scores, (move) => costs[move] === least);
    const wrong = bestMove(scores, (move) => costs[move] > least && state.allows(move));
    if (wrong < 0) return right;
    if (scores[right] < scores[wrong] + MARGIN) perceptron.prefer(rows, count, right, wrong);
    return explores && scores[wrong] > scores[right] ? wrong : right;
  }

  function learnRelation(state: Configuration, move: number, right: number | undefined): number {
    const count = features.ofArc(state, move, rows);
    scoreLabels(perceptron.weights, rows, count, scores, relations.length);
    const guess = bestRelation(scores, relations.length);
    if (right === undefined) return guess;
    scores[right] -= MARGIN / 2;
    perceptron.prefer(rows, count, right, bestRelation(scores, relations.length));
    return guess;
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const tree of shuffle(whole, random)) {
      const { length } = tree.sentence;
      const heads = tree.heads.map((head) => (head === -1 ? length : (head as number)));
      const state = new Configuration(length);
      features.begin(tree.sentence, () => random() < HIDDEN_WORDS);
      while (!state.isFinal) {
        perceptron.tick();
        const move = state.onlyMove ?? learnMove(state, heads, epoch > 0);
        const top = state.fromTop(0);
        const right = heads[top] === state.headFor(move) ? relations.indexOf(tree.relations[top]) : undefined;
        state.apply(move, state.needsRelation(move) ? learnRelation(state, move, right) : 0);
      }
    }
  }
  return { relations, weights: perceptron.finish(WEIGHT_SCALE) };
}

/** The mean of parsers trained in different orders errs less than each, and runs as fast as one. */
export function meanParser(models: readonly ParserModel[]): ParserModel {
  const [{ relations, weights }] = models;
  return {
    relations,
    weights: weights.map((_, i) => Math.round(sumOf(models, (it) => it.weights[i]) / models.length)),
  };
}

/** Adds the weights that judge the relations again in the finished tree. */
export function withRelabelling(
  model: ParserModel,
  trees: readonly GoldTree[],
  tags: readonly Tag[],
  random: Random,
): ParserModel {
  const { relations } = model;
  const featuresOf = treeFeatures(tags);
  const examples = trees
    .filter(isWhole)
    .flatMap((tree) =>
      featuresOf(tree.sentence, tree.heads as number[]).flatMap((rows, token) =>
        rows ? { rows, right: relations.indexOf(tree.relations[token]) } : [],
      ),
    );
  const perceptron = new Perceptron(model.weights.length);
  const scores = new Float32Array(relations.length);
  for (let epoch = 0; epoch < SECOND_EPOCHS; epoch++) {
    for (const { rows, right } of shuffle(examples, random)) {
      perceptron.tick();
      scoreLabels(perceptron.weights, rows, rows.length, scores, relations.length);
      scores[right] -= SECOND_MARGIN;
      perceptron.prefer(rows, rows.length, right, bestRelation(scores, relations.length));
    }
  }
  return { ...model, secondWeights: perceptron.finish(WEIGHT_SCALE) };
}

/** How many arcs of the right tree a move puts out of reach. */
function costOf(state: Configuration, move: number, heads: readonly number[]): number {
  const { stack, next, length } = state;
  const top = state.fromTop(0);
  let cost = 0;
  if (move === SHIFT) {
    for (const token of stack) if (heads[token] === next || (heads[next] === token && token !== top)) cost++;
    return cost;
  }
  for (let token = next; token < length; token++) if (heads[token] === top) cost++;
  const losesHead = move === LEFT ? heads[top] > next || heads[top] === state.fromTop(1) : heads[top] >= next;
  return cost + Number(losesHead);
}
