import type { Link } from '../../alignment/words/grid.ts';
import { SENTENCE_END } from '../../learning/languageModel.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Explanation } from '../../protocol/translation.ts';
import { counted } from '../../protocol/wording.ts';
import type { Span } from '../../text/span.ts';
import type { Candidate, Engine, ParallelText, Sentence } from '../engine.ts';
import { recalledFirst } from '../recall.ts';
import { dot, type Featured, type Lister, tuneWeights } from '../tuning.ts';
import { DISTORTION, FEATURE_NAMES, LANGUAGE_MODEL, ORIENTATION, TOWARDS_NEXT } from './features.ts';
import { buildModel, type PhraseModel } from './model.ts';
import { COPY, OptionFinder } from './options.ts';
import { derivationsOf, orientationOf, type Step, search } from './search.ts';

const BUILDING_SHARE = 0.3;
const CANDIDATES_TO_TUNE_ON = 50;
const MOST_TUNING_PAIRS = 2000;
/** Many derivations have the same words. */
const DERIVATIONS_A_CANDIDATE = 10;

export const PHRASE_ENGINE: Engine<PhraseModel> = {
  version: 1,
  learnsFrom: 'parallel',

  train(material, onProgress) {
    const model = buildModel(material.parallel as ParallelText, material);
    const lister = (): Lister => {
      const decoder = new PhraseDecoder(model);
      return (tried) => (source) => decoder.decode(source, CANDIDATES_TO_TUNE_ON, tried);
    };
    const { weights, report } = tuneWeights(
      material.tuning.slice(0, MOST_TUNING_PAIRS),
      model.weights,
      lister,
      (done) => onProgress(BUILDING_SHARE + done * (1 - BUILDING_SHARE)),
    );
    const size = `The language model has ${counted(model.languageModel.words.length - 1, 'n-gram')}.`;
    return { model: { ...model, weights }, summary: [size, report] };
  },

  open(model) {
    const decoder = new PhraseDecoder(model);
    return (sentence, count) => decoder.decodeWithMemory(sentence, count, model.weights);
  },
};

class PhraseDecoder {
  readonly #finder: OptionFinder;
  readonly #targetWords: readonly string[];

  constructor(model: PhraseModel) {
    this.#finder = new OptionFinder(model);
    this.#targetWords = model.linked.target.words;
  }

  decode({ words }: Sentence, count: number, weights: readonly number[]): (Candidate & Featured)[] {
    const complete = search(words, this.#finder.stretchesOf(words, weights), weights, this.#finder.scorer);
    const found = new Map<string, Step[]>();
    let tries = count * DERIVATIONS_A_CANDIDATE;
    for (const steps of derivationsOf(complete)) {
      let text = '';
      for (const step of steps) for (const word of this.#wordsOf(step, words)) text += ` ${word}`;
      if (!found.has(text)) found.set(text, steps);
      if (found.size === count || --tries === 0) break;
    }
    return Array.from(found.values(), (steps) => this.#candidateOf(steps, words, weights)).sort(byScore);
  }

  decodeWithMemory(sentence: Sentence, count: number, weights: readonly number[]): Candidate[] {
    const { words } = sentence;
    const pieced = this.decode(sentence, count, weights);
    const wholes = this.#finder.wholeTranslationsOf(words);
    const total = sumOf(wholes, (pair) => pair.wholes);
    const recalled = wholes.map((pair) => ({
      ...this.#candidateOf([{ start: 0, end: words.length, pair }], words, weights),
      share: pair.wholes / total,
    }));
    return recalledFirst(recalled, pieced, count);
  }

  #wordsOf({ start, pair }: Step, source: readonly string[]): string[] {
    return pair.words.map((word) => (word === COPY ? source[start] : this.#targetWords[word]));
  }

  #candidateOf(steps: readonly Step[], source: readonly string[], weights: readonly number[]): Candidate & Featured {
    const words: string[] = [];
    const links: Link[] = [];
    for (const step of steps) {
      for (const [from, to] of step.pair.links) links.push([step.start + from, words.length + to]);
      words.push(...this.#wordsOf(step, source));
    }
    const features = this.#featuresOf(steps, source.length);
    const explain = (): Explanation => ({
      entries: steps.map((step) => ({
        source: source.slice(step.start, step.end).join(' '),
        target: this.#wordsOf(step, source).join(' '),
        weight: step.pair.probability,
        note: originOf(step),
      })),
      scores: Object.fromEntries(
        FEATURE_NAMES.map((name, i) => [name, features[i] * weights[i]]).filter(([, part]) => part),
      ),
    });
    return { words, links, features, score: dot(features, weights), explain };
  }

  #featuresOf(steps: readonly Step[], length: number): number[] {
    const { scorer } = this.#finder;
    const features = FEATURE_NAMES.map(() => 0);
    let last: Span = { start: 0, end: 0 };
    scorer.state = scorer.start;
    steps.forEach((step, i) => {
      const { pair } = step;
      for (let at = 0; at < pair.features.length; at++) features[at] += pair.features[at];
      features[LANGUAGE_MODEL] += scorer.run(scorer.state, pair.words);
      features[DISTORTION] += Math.abs(step.start - last.end);
      const before = orientationOf(last, step);
      const after = TOWARDS_NEXT + orientationOf(step, steps[i + 1] ?? { start: length, end: length + 1 });
      features[ORIENTATION + before] += pair.orientations[before];
      features[ORIENTATION + after] += pair.orientations[after];
      last = step;
    });
    features[LANGUAGE_MODEL] += scorer.next(scorer.state, SENTENCE_END);
    return features;
  }
}

const byScore = (a: Candidate, b: Candidate) => b.score - a.score;

function originOf({ pair: { words, count } }: Step): string {
  if (words[0] === COPY) return 'not known, so copied';
  return count === 0 ? 'from a dictionary' : `seen ${counted(count, 'time')}`;
}
