// The experiments of Santos and Simões (2008), on any corpora.
import { InputError } from '../../text/inputError.ts';
import type { TextPair } from '../bitext.ts';
import { OTHER_SIDE, onBothSides, type Sides } from '../corpus.ts';
import type { Unit } from '../unitNames.ts';
import { type Comparison, checkWordLists, compareDictionaries, type ListCheck } from './comparison.ts';
import { type Description, describeDictionary } from './description.ts';
import type { Dictionary } from './dictionary.ts';
import { facing } from './direction.ts';
import { type Cut, PAPER_FILTERED, PAPER_UNFILTERED } from './entries.ts';

export interface StudyPlan {
  /** Such as two genres, or the two directions of translation. */
  readonly corpora: readonly { readonly name: string; readonly pairs: readonly TextPair[] }[];
  /** Other units to try on the first corpus. */
  readonly units: readonly Sides<Unit>[];
  readonly wordLists?: Sides<readonly string[]>;
}

export interface StudyTools {
  /** Learns from the pairs alone. */
  build(pairs: readonly TextPair[], units: Sides<Unit>): Promise<Dictionary>;
  /** Gives the token dictionary of the pairs. */
  align(pairs: readonly TextPair[], using: Dictionary): Promise<Dictionary>;
}

/** One corpus in one kind of unit. */
export interface Trial {
  readonly name: string;
  readonly units: Sides<Unit>;
  /** The dictionary of its training part, under each cut. */
  readonly unfiltered: Description;
  readonly filtered: Description;
  readonly byMass: Description;
  /** The token dictionary of its test part. */
  readonly tokens: Description;
  readonly wordLists?: Sides<ListCheck>;
  readonly tokenWordLists?: Sides<ListCheck>;
}

export interface Study {
  /** How many source words each corpus gives for training and for testing. */
  readonly words: { readonly training: number; readonly test: number };
  readonly trials: readonly Trial[];
  readonly overlaps: readonly (Sides<Comparison> & { readonly first: string; readonly second: string })[];
  /** The token dictionary of each corpus's test part by the dictionary of each corpus, and by that of all together. */
  readonly crossings: readonly { readonly text: string; readonly dictionary: string; readonly tokens: Description }[];
}

const FORMS: Sides<Unit> = { source: 'form', target: 'form' };
const WHOLE: Cut = { mass: 1 };
const ALL_CORPORA = 'all together';

/** How often `runStudy` calls its tools. */
export const countSteps = ({ corpora: { length }, units }: StudyPlan): number =>
  length + length * length + (length > 1 ? 1 + length : 0) + 2 * units.length;

export async function runStudy({ corpora, units, wordLists }: StudyPlan, tools: StudyTools): Promise<Study> {
  const { words, parts } = equalParts(corpora);
  const checked = (dictionary: Dictionary, cut: Cut) =>
    wordLists &&
    onBothSides((name) => checkWordLists(facing(dictionary, name), wordLists[name], wordLists[OTHER_SIDE[name]], cut));
  const tryOut = async ({ name, training, test }: (typeof parts)[number], kinds: Sides<Unit>) => {
    const dictionary = await tools.build(training, kinds);
    const tokens = await tools.align(test, dictionary);
    const trial: Trial = {
      name,
      units: kinds,
      unfiltered: describeDictionary(dictionary, PAPER_UNFILTERED),
      filtered: describeDictionary(dictionary, PAPER_FILTERED),
      byMass: describeDictionary(dictionary),
      tokens: describeDictionary(tokens, WHOLE),
      wordLists: checked(dictionary, PAPER_UNFILTERED),
      tokenWordLists: checked(tokens, WHOLE),
    };
    return { name, dictionary, trial };
  };

  const own = [];
  for (const part of parts) own.push(await tryOut(part, FORMS));
  const trials = own.map(({ trial }) => trial);
  for (const kinds of units) trials.push((await tryOut(parts[0], kinds)).trial);

  const allTraining = parts.flatMap(({ training }) => training);
  const joint = parts.length > 1 ? [{ name: ALL_CORPORA, dictionary: await tools.build(allTraining, FORMS) }] : [];
  const crossings = [];
  for (const [i, { name: text, test }] of parts.entries()) {
    crossings.push({ text, dictionary: text, tokens: trials[i].tokens });
    for (const { name, dictionary } of [...own.toSpliced(i, 1), ...joint]) {
      crossings.push({
        text,
        dictionary: name,
        tokens: describeDictionary(await tools.align(test, dictionary), WHOLE),
      });
    }
  }
  const overlaps = own.flatMap((first, i, all) =>
    all.slice(i + 1).map((second) => ({
      first: first.name,
      second: second.name,
      ...onBothSides((name) =>
        compareDictionaries(facing(first.dictionary, name), facing(second.dictionary, name), PAPER_UNFILTERED),
      ),
    })),
  );
  return { words, trials, overlaps, crossings };
}

/** Every tenth run of pairs is for testing, so that neighbouring sentences mostly stay on one side of the split. */
const TEST_EVERY = 10;
const LONGEST_RUN = 100;

/** Splits each corpus, and thins the larger ones evenly to the words of the smallest. */
function equalParts(corpora: StudyPlan['corpora']) {
  const split = corpora.map(({ name, pairs: all }) => {
    const pairs = all.filter(({ source, target, skipped }) => source && target && !skipped);
    if (pairs.length < TEST_EVERY) throw new InputError(`The corpus "${name}" has under ${TEST_EVERY} usable pairs.`);
    const run = Math.ceil(Math.min(LONGEST_RUN, pairs.length / TEST_EVERY ** 2));
    const runs = Array.from({ length: Math.ceil(pairs.length / run) }, (_, i) => pairs.slice(i * run, (i + 1) * run));
    const isTest = (i: number) => i % TEST_EVERY === TEST_EVERY - 1;
    return { name, training: runs.filter((_, i) => !isTest(i)), test: runs.filter((_, i) => isTest(i)) };
  });
  const least = (part: 'training' | 'test') => Math.min(...split.map((corpus) => countWords(corpus[part].flat())));
  const words = { training: least('training'), test: least('test') };
  return {
    words,
    parts: split.map(({ name, training, test }) => ({
      name,
      training: thinned(training, words.training),
      test: thinned(test, words.test),
    })),
  };
}

const countWords = (pairs: readonly TextPair[]): number =>
  pairs.reduce((sum, { source }) => sum + source.split(/\s+/).length, 0);

function thinned(runs: readonly TextPair[][], words: number): TextPair[] {
  const share = words / countWords(runs.flat());
  let owed = 0;
  return runs.flatMap((run) => {
    owed += share * countWords(run);
    return run.filter((pair) => {
      const isKept = owed > 0;
      if (isKept) owed -= countWords([pair]);
      return isKept;
    });
  });
}
