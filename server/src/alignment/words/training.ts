import { type Corpus, onBothSides, type Sides } from '../corpus.ts';
import type { Dictionary } from '../dictionaries/dictionary.ts';
import type { Link } from './grid.ts';
import { concordanceOf, guessedPairs, stemSentences } from './guesses.ts';
import type { Pairs } from './pairTable.ts';
import { countLinks, newSoftLinks } from './round.ts';
import { IN_THIS_THREAD, type Runner, rangesOf, type Shard, type ShardResult } from './shards.ts';
import { type Evidence, gatherStatistics } from './statistics.ts';
import { Vocabulary, type WordFacts } from './vocabulary.ts';

const ROUNDS = 3;
const CELLS_A_SHARD = 500_000;
const TOKENS_A_SHARD = 200_000;

export interface Alignment {
  /** The links of one pair after another; none for a pair that was skipped. */
  links(): Generator<Link[]>;
  /** What the corpus itself says, without the priors. */
  counts(): Evidence;
}

/** Learns from the corpus and aligns it. The counts of `priors`, which have the corpus's direction, are added to its own. */
export async function alignCorpus(
  corpus: Corpus,
  priors: readonly Dictionary[] = [],
  runner: Runner = IN_THIS_THREAD,
): Promise<Alignment> {
  const vocabularies = onBothSides((name) => new Vocabulary([corpus, ...priors].map((it) => it[name].words)));
  const sides = onBothSides((name) => {
    const { words, tokens, starts } = corpus[name];
    return { tokens, starts, ...vocabularies[name].describe(words) };
  });
  let stepsDone = 0;
  const runStep = (shards: readonly Shard[]) =>
    Promise.all(
      shards.map(async (shard) => {
        const result = await runner.run(shard);
        stepsDone += 1 / shards.length;
        runner.onProgress?.(Math.min(1, stepsDone / (ROUNDS + 1)));
        return result;
      }),
    );

  const guesses = await guessPairs(corpus, vocabularies, sides, runStep);
  const soft = newSoftLinks(corpus);
  const lengthOf = ({ starts }: Corpus['source'], pair: number) => starts[pair + 1] - starts[pair];
  const cellsOf = (pair: number) => (lengthOf(corpus.source, pair) + 1) * (lengthOf(corpus.target, pair) + 1);
  const ranges = rangesOf(corpus.size, cellsOf, CELLS_A_SHARD);
  let found: ShardResult[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const evidence = [countLinks(corpus, soft), ...priors];
    const statistics = gatherStatistics(vocabularies, evidence, round === 1 ? guesses : undefined);
    const work = { kind: 'round', ...sides, statistics, soft, wantsLinks: round === ROUNDS } as const;
    found = await runStep(ranges.map((range) => ({ ...work, ...range })));
  }
  return { links: () => unpackLinks(found), counts: () => countLinks(corpus, soft) };
}

async function guessPairs(
  corpus: Corpus,
  vocabularies: Sides<Vocabulary>,
  facts: Sides<WordFacts>,
  runStep: (shards: readonly Shard[]) => Promise<ShardResult[]>,
): Promise<Pairs> {
  const stemmed = onBothSides((name) =>
    stemSentences(corpus[name].tokens, corpus[name].starts, facts[name].stems, vocabularies[name].stemCount),
  );
  const work = { kind: 'guess', concordance: concordanceOf(stemmed), target: stemmed.target } as const;
  const { occurrences } = stemmed.source;
  const ranges = rangesOf(occurrences.length, (stem) => occurrences[stem], TOKENS_A_SHARD);
  return guessedPairs((await runStep(ranges.map((range) => ({ ...work, ...range })))) as Float64Array[], stemmed);
}

function* unpackLinks(found: readonly ShardResult[]): Generator<Link[]> {
  for (const part of found) {
    for (let at = 0; at < part.length;) {
      const links: Link[] = [];
      for (let count = part[at++]; count > 0; count--) links.push([part[at++], part[at++]]);
      yield links;
    }
  }
}
