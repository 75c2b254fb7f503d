// An n-gram model with interpolated, modified Kneser-Ney smoothing. A word is any 32-bit integer: a number or a hash.
import { IntList } from '../collections/intList.ts';
import { PairIndex } from '../collections/pairIndex.ts';

export const SENTENCE_START = -1;
export const SENTENCE_END = -2;

/** A trie, breadth first. N-gram 0 is the empty one. */
export interface NgramModel {
  /** How many n-grams extend each one by a word. */
  readonly followers: Int32Array;
  /** A unigram's word. For a longer n-gram, the step from its elder sibling's last word, as unigrams are numbered. */
  readonly words: Int32Array;
  /** Negative logarithms, in steps of `1 / STEPS_A_NAT`. The cost of n-gram 0 is that of an unknown word. */
  readonly costs: Uint8Array;
  readonly backoffs: Uint8Array;
}

export interface NgramOptions {
  readonly order: number;
  /** For unigrams, bigrams and so on, how often one must occur to be kept. The last holds for all longer ones. */
  readonly fewest?: readonly number[];
}

const STEPS_A_NAT = 12;
const quantised = (probability: number) => Math.min(255, Math.round(-Math.log(probability) * STEPS_A_NAT));

export function trainLanguageModel(sentences: Iterable<ArrayLike<number>>, options: NgramOptions): NgramModel {
  const { order, fewest = [1] } = options;
  const { contexts, words, shorter, lengths, occurrences, counts } = countNgrams(sentences, order);
  const size = contexts.length;
  const discounts = discountsOf(counts, lengths, size, order);
  const kept = new Uint8Array(size).fill(1, 0, 1);
  const own = new Float32Array(size);
  const totals = new Float64Array(size);
  const spent = new Float64Array(size);
  for (let id = 1; id < size; id++) {
    const least = fewest[Math.min(lengths[id], fewest.length) - 1];
    kept[id] = occurrences[id] >= least || words[id] === SENTENCE_START ? kept[contexts[id]] & kept[shorter[id]] : 0;
    // What a pruned n-gram had goes to the shorter context, so the probabilities still sum to one.
    if (kept[id]) own[id] = counts[id] - discounts[lengths[id]][Math.min(counts[id], 3)];
    totals[contexts[id]] += counts[id];
    spent[contexts[id]] += own[id];
  }
  const backoffOf = (id: number) => (totals[id] > 0 ? 1 - spent[id] / totals[id] : 1);

  const { ordered, followers } = breadthFirst(contexts, kept, shorter);
  const probabilities = new Float32Array(size).fill(1 / Math.max(followers[0], 1), 0, 1);
  const model = {
    followers,
    words: new Int32Array(ordered.length),
    costs: new Uint8Array(ordered.length).fill(quantised(backoffOf(0) * probabilities[0]), 0, 1),
    backoffs: new Uint8Array(ordered.length),
  };
  const unigrams = new Int32Array(size);
  for (let at = 1; at < ordered.length; at++) {
    const id = ordered[at];
    const context = contexts[id];
    probabilities[id] = own[id] / (totals[context] || 1) + backoffOf(context) * probabilities[shorter[id]];
    unigrams[id] = context === 0 ? at : unigrams[shorter[id]];
    const elder = contexts[ordered[at - 1]] === context ? unigrams[ordered[at - 1]] : 0;
    model.words[at] = context === 0 ? words[id] : unigrams[id] - elder;
    model.costs[at] = quantised(probabilities[id]);
    model.backoffs[at] = quantised(backoffOf(id));
  }
  return model;
}

/** `counts` are Kneser and Ney's: of the different words before an n-gram, wherever there is room for one. */
function countNgrams(sentences: Iterable<ArrayLike<number>>, order: number) {
  const index = new PairIndex();
  const [shorter, lengths, occurrences, counts] = Array.from({ length: 4 }, () => new IntList());
  const enter = (suffix: number, length: number): void => {
    shorter.push(suffix);
    lengths.push(length);
    occurrences.push(0);
    counts.push(0);
  };
  enter(0, 0);
  const start = index.add(0, SENTENCE_START);
  enter(0, 1);
  /** By length, the n-grams that end at the last word. */
  const ending = new Int32Array(order + 1);
  for (const sentence of sentences) {
    ending[1] = start;
    for (let at = 0; at <= sentence.length; at++) {
      const word = at < sentence.length ? sentence[at] : SENTENCE_END;
      const longest = Math.min(order, at + 2);
      for (let length = 1, context = 0; length <= longest; length++) {
        const id = index.add(context, word);
        if (id === shorter.length) {
          enter(ending[length - 1], length);
          counts.values[ending[length - 1]]++;
        }
        occurrences.values[id]++;
        context = ending[length];
        ending[length] = id;
      }
      counts.values[ending[longest]]++;
    }
  }
  const { firsts: contexts, seconds: words } = index.pairs();
  return {
    contexts,
    words,
    shorter: shorter.values,
    lengths: lengths.values,
    occurrences: occurrences.values,
    counts: counts.values,
  };
}

/** For each length, what to take from a count of 0, 1, 2, and 3 or more. */
function discountsOf(counts: Int32Array, lengths: Int32Array, size: number, order: number): number[][] {
  const frequencies = Array.from({ length: order + 1 }, () => [0, 0, 0, 0, 0]);
  for (let id = 1; id < size; id++) if (counts[id] <= 4) frequencies[lengths[id]][counts[id]]++;
  return frequencies.map(kneserNeyDiscounts);
}

/** Chen and Goodman's estimates from how many things were seen 0 to 4 times, or half the count where they fail. */
export function kneserNeyDiscounts(seen: readonly number[]): number[] {
  const ratio = seen[1] / (seen[1] + 2 * seen[2]);
  return [0, 1, 2, 3].map((count) => {
    const discount = count - ((count + 1) * ratio * seen[count + 1]) / seen[count];
    return discount > 0 && discount < count ? discount : count / 2;
  });
}

/** The kept n-grams, level by level, with siblings in the order of their last words' unigrams. */
function breadthFirst(contexts: Int32Array, kept: Uint8Array, shorter: Int32Array) {
  const size = contexts.length;
  const starts = new Int32Array(size + 1);
  const unigrams = new Int32Array(size);
  for (let id = 1; id < size; id++) {
    unigrams[id] = unigrams[shorter[id]] || id;
    starts[contexts[id]] += kept[id];
  }
  for (let id = 1; id <= size; id++) starts[id] += starts[id - 1];
  const children = new Int32Array(starts[size]);
  for (let id = size - 1; id > 0; id--) if (kept[id]) children[--starts[contexts[id]]] = id;
  const ordered = new Int32Array(children.length + 1);
  const followers = new Int32Array(ordered.length);
  for (let at = 0, end = 1; at < ordered.length; at++) {
    const id = ordered[at];
    followers[at] = starts[id + 1] - starts[id];
    for (let child = starts[id]; child < starts[id + 1]; child++) ordered[end++] = children[child];
    if (followers[at] > 1) ordered.subarray(end - followers[at], end).sort((a, b) => unigrams[a] - unigrams[b]);
  }
  return { ordered, followers };
}

/**
 * Gives natural logarithms of probabilities. A state is an integer for as much of the history as matters, so two
 * histories with the same state score all that follows alike.
 */
export class NgramScorer {
  /** The state with no history. */
  static readonly NO_HISTORY = 0;
  /** The state at the start of a sentence. */
  readonly start: number;
  /** The state after the word last scored. */
  state = 0;
  readonly #model: NgramModel;
  readonly #index: PairIndex;
  readonly #shorter: Int32Array;

  constructor(model: NgramModel) {
    const { followers, words } = model;
    this.#model = model;
    this.#index = new PairIndex(words.length);
    this.#shorter = new Int32Array(words.length);
    for (let context = 0; context < words.length; context++) {
      for (let left = followers[context], unigram = 0; left > 0; left--) {
        const id = this.#index.size + 1;
        unigram = context === 0 ? id : unigram + words[id];
        this.#index.add(context, words[unigram]);
        if (context !== 0) this.#shorter[id] = this.#index.get(this.#shorter[context], words[unigram]);
      }
    }
    this.start = this.#index.get(0, SENTENCE_START);
  }

  knows(word: number): boolean {
    return this.#index.get(0, word) !== 0;
  }

  /** Scores one word, and sets `state`. */
  next(state: number, word: number): number {
    const { followers, costs, backoffs } = this.#model;
    const shorter = this.#shorter;
    let cost = 0;
    let found = this.#index.get(state, word);
    for (let context = state; found === 0 && context !== 0; found = this.#index.get(context, word)) {
      cost += backoffs[context];
      context = shorter[context];
    }
    cost += costs[found];
    while (found !== 0 && followers[found] === 0) found = shorter[found];
    this.state = found;
    return -cost / STEPS_A_NAT;
  }

  /** Scores a run of words, and sets `state`. */
  run(state: number, words: ArrayLike<number>, from = 0, to = words.length): number {
    let sum = 0;
    this.state = state;
    for (let at = from; at < to; at++) sum += this.next(this.state, words[at]);
    return sum;
  }

  /** Scores a whole sentence, with its end. */
  sentence(words: ArrayLike<number>): number {
    return this.run(this.start, words) + this.next(this.state, SENTENCE_END);
  }
}
