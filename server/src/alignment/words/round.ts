// One round of training: every pair is aligned by the counts of the round before, and its links are counted anew.

import { sharedArray } from '../../collections/sharedArray.ts';
import { type Corpus, occurrencesIn, onBothSides, type Sentences, type Sides } from '../corpus.ts';
import { Grid } from './grid.ts';
import { JUMP_KINDS, jumpKind } from './hmm.ts';
import { chooseLinks } from './links.ts';
import { sumByRow, totalsOf } from './pairTable.ts';
import type { Evidence, Statistics } from './statistics.ts';
import type { WordFacts } from './vocabulary.ts';

const LINKS_A_WORD = 2;
const LEAST_WEIGHT = 0.02;
const WEIGHT_STEPS = 256;
const LEAST_PICK = 0.5;
const NO_PLACE = -1;

/** The likely links of a whole corpus. Each shard writes only its own pairs' part, so their order cannot matter. */
export interface SoftLinks {
  /** `LINKS_A_WORD` target places for each source token, and their weights in `WEIGHT_STEPS`. */
  readonly places: Uint16Array;
  readonly weights: Uint8Array;
  /** For each token, the place that its own direction prefers. */
  readonly picks: Sides<Int16Array>;
}

export const newSoftLinks = (corpus: Corpus): SoftLinks => ({
  places: sharedArray(Uint16Array, corpus.source.tokens.length * LINKS_A_WORD),
  weights: sharedArray(Uint8Array, corpus.source.tokens.length * LINKS_A_WORD),
  picks: onBothSides((name) => sharedArray(Int16Array, corpus[name].tokens.length).fill(NO_PLACE)),
});

export interface RoundShard extends Sides<Sentences & WordFacts> {
  readonly kind: 'round';
  readonly statistics: Statistics;
  readonly soft: SoftLinks;
  /** The range of pairs. */
  readonly from: number;
  readonly to: number;
  readonly wantsLinks: boolean;
}

let grid: Grid | undefined;

/** Where links are wanted, gives for each pair their number and then their places. */
export function runRound(shard: RoundShard): Uint32Array {
  const { source, target, statistics, soft } = shard;
  const found: number[] = [];
  grid ??= new Grid();
  for (let pair = shard.from; pair < shard.to; pair++) {
    grid.source.load(source, source.tokens, source.starts[pair], source.starts[pair + 1]);
    grid.target.load(target, target.tokens, target.starts[pair], target.starts[pair + 1]);
    grid.makeRoom();
    const first = source.starts[pair] * LINKS_A_WORD;
    for (let at = first; at < source.starts[pair + 1] * LINKS_A_WORD; at++) {
      if (soft.weights[at] === 0) continue;
      grid.leaveOut(Math.floor((at - first) / LINKS_A_WORD), soft.places[at], soft.weights[at] / WEIGHT_STEPS);
    }
    grid.weigh(statistics, 1);
    grid.infer();
    keepLikelyLinks(grid, soft, first);
    keepPicks(grid.picksTarget, grid.source.length, grid.target.length, soft.picks.source, source.starts[pair]);
    keepPicks(grid.picksSource, grid.target.length, grid.source.length, soft.picks.target, target.starts[pair]);
    if (!shard.wantsLinks) continue;
    const links = chooseLinks(grid);
    found.push(links.length);
    for (const [i, j] of links) found.push(i, j);
  }
  return new Uint32Array(found);
}

function keepLikelyLinks(grid: Grid, { places, weights }: SoftLinks, first: number): void {
  const { picksTarget, picksSource } = grid;
  const rows = grid.source.length;
  const columns = grid.target.length;
  for (let i = 0, at = first; i < rows; i++, at += LINKS_A_WORD) {
    weights[at] = weights[at + 1] = 0;
    for (let j = 0; j < columns; j++) {
      const agreement = picksTarget[i * columns + j] * picksSource[j * rows + i];
      if (agreement < LEAST_WEIGHT) continue;
      const weight = Math.min(WEIGHT_STEPS - 1, Math.round(agreement * WEIGHT_STEPS));
      const weaker = weights[at] <= weights[at + 1] ? at : at + 1;
      if (weight <= weights[weaker]) continue;
      weights[weaker] = weight;
      places[weaker] = j;
    }
  }
}

function keepPicks(posteriors: Float64Array, words: number, places: number, picks: Int16Array, first: number): void {
  for (let word = 0; word < words; word++) {
    let pick = NO_PLACE;
    for (let place = 0; place < places; place++) {
      if (posteriors[word * places + place] <= LEAST_PICK) continue;
      pick = place;
      break;
    }
    picks[first + word] = pick;
  }
}

/** By the corpus's own word lists. */
export function countLinks(corpus: Corpus, { places, weights, picks }: SoftLinks): Evidence {
  const { source, target } = corpus;
  const pairs = sumByRow(source.words.length, target.words.length, (add) => {
    for (let pair = 0, at = 0; pair < corpus.size; pair++) {
      for (const end = source.starts[pair + 1] * LINKS_A_WORD; at < end; at++) {
        if (weights[at] === 0) continue;
        const word = source.tokens[(at / LINKS_A_WORD) | 0];
        add(word, target.tokens[target.starts[pair] + places[at]], weights[at] / WEIGHT_STEPS);
      }
    }
  });
  const linked = totalsOf(pairs, target.words.length);
  const sides = onBothSides((name) => ({
    occurrences: occurrencesIn(corpus[name]),
    linked: linked[name],
    jumps: countJumps(corpus[name], corpus[name].words.length, picks[name]),
  }));
  return { ...sides, pairs };
}

function countJumps({ tokens, starts }: Sentences, words: number, picks: Int16Array): Float32Array {
  const jumps = new Float32Array(words * JUMP_KINDS);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    let previous = -1;
    for (let at = starts[sentence]; at < starts[sentence + 1]; at++) {
      if (picks[at] === NO_PLACE) continue;
      jumps[tokens[at] * JUMP_KINDS + jumpKind(picks[at] - previous)]++;
      previous = picks[at];
    }
  }
  return jumps;
}
