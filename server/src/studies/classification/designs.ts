import { groupBy } from '../../learning/groupBy.ts';
import { type Random, seededRandom, shuffle } from '../../learning/random.ts';
import type { Study } from '../../protocol/study.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { type Fragment, isTranslated } from '../corpus/fragments.ts';
import type { Lab } from '../lab.ts';
import type { Problem } from './tasks.ts';

/** Which fragments are tested, and by which model. Rows are indexes into `fragments`, which are shuffled for the solver. */
export interface Design {
  readonly fragments: readonly Fragment[];
  readonly problem: Problem;
  readonly tested: readonly number[];
  /** For the method of a table. */
  readonly description: string;
}

interface Plan {
  readonly design: NonNullable<Study['design']>;
  readonly folds: number;
  /** What a fragment is called; by default a text. */
  readonly noun?: string;
  /** By default, whether it is translated. */
  readonly classOf?: (fragment: Fragment) => unknown;
}

export const LEAST_TEXTS = 4;
/** Of each class, in a test section of Baroni and Bernardini. */
const SECTION_TEXTS = 15;

/** The study's own design and number of folds win over the experiment's. */
export function designFor(lab: Lab, inOrder: readonly Fragment[], plan: Plan): Design {
  const { design = plan.design, folds: wanted = plan.folds } = lab.study;
  const random = seededRandom(lab.seed);
  const fragments = shuffle([...inOrder], random);
  const { classOf = isTranslated } = plan;
  const classes = [...groupBy(fragments.keys(), (row) => classOf(fragments[row])).values()];
  if (classes.length < 2 || classes.some(({ length }) => length < LEAST_TEXTS)) {
    throw new InputError(`Cross-validation needs at least ${LEAST_TEXTS} texts of each class.`);
  }

  const authorOf = (row: number) => fragments[row].text.group;
  const hasAuthors = classes.every((rows) => rows.some((row) => authorOf(row) !== authorOf(rows[0])));
  if (design !== 'ordinary' && !hasAuthors) {
    lab.warn(
      'All the texts of one class come from one file or group, so it stands in both training and testing. The figures may reflect that source, and not translation.',
    );
  }
  const isGrouped = design !== 'ordinary' && hasAuthors;
  const groupOf: (row: number) => unknown = isGrouped ? authorOf : (row) => row;
  let foldCount = Math.min(wanted, ...classes.map((rows) => new Set(rows.map(groupOf)).size));
  let folds = dealFolds(classes, groupOf, foldCount, random);
  // A group with texts of several classes may leave a fold without one of them.
  const fewestInFold = () => Math.min(...classes.flatMap((rows) => foldSizes(rows, folds, foldCount)));
  while (fewestInFold() === 0 && foldCount > 2) folds = dealFolds(classes, groupOf, --foldCount, random);
  if (fewestInFold() === 0) throw new InputError('The groups cannot be split into folds. Use the ordinary design.');
  if (foldCount < wanted) lab.warn(`The corpus has texts and groups for only ${foldCount} folds, not ${wanted}.`);

  const problem = { ...problemOf(lab, fragments), folds, foldCount };
  const grouping = isGrouped ? ', with each group in one fold' : '';
  if (design !== 'sections') {
    const description = `${foldCount}-fold cross-validation of ${counted(fragments.length, plan.noun ?? 'text')}${grouping}.`;
    return { fragments, problem, tested: [...fragments.keys()], description };
  }

  const size = Math.min(SECTION_TEXTS, fewestInFold());
  const tested = classes.flatMap((rows) =>
    [...groupBy(rows, (row) => folds[row]).values()].flatMap((inFold) => shuffle(inFold, random).slice(0, size)),
  );
  const testedGroups = new Set(tested.map(groupOf));
  for (const row of fragments.keys()) if (!testedGroups.has(groupOf(row))) folds[row] = -1;
  const description = `${foldCount} test sections, each with ${counted(size, 'text')} of each class${grouping}; the other ${counted(fragments.length - tested.length, 'text')} only train.`;
  return { fragments, problem, tested, description };
}

/** One model, trained on some fragments and tested on others. */
export function heldOutDesign(lab: Lab, training: readonly Fragment[], testing: readonly Fragment[]): Design {
  const fragments = [...shuffle([...training], seededRandom(lab.seed)), ...testing];
  const folds = new Int16Array(fragments.length).fill(-1, 0, training.length);
  return {
    fragments,
    problem: { ...problemOf(lab, fragments), folds, foldCount: 1 },
    tested: testing.map((_, i) => training.length + i),
    description: `Trained on ${counted(training.length, 'text')} and applied to ${testing.length.toLocaleString('en')} others.`,
  };
}

const problemOf = ({ study, seed }: Lab, fragments: readonly Fragment[]) => ({
  labels: new Uint8Array(fragments.length).map((_, row) => Number(isTranslated(fragments[row]))),
  cost: study.cost ?? 1,
  seed,
});

function foldSizes(rows: readonly number[], folds: Int16Array, count: number): number[] {
  const sizes = new Array<number>(count).fill(0);
  for (const row of rows) sizes[folds[row]]++;
  return sizes;
}

/** Deals the groups, largest first, each to the fold that has least of its class. */
function dealFolds(classes: number[][], groupOf: (row: number) => unknown, count: number, random: Random): Int16Array {
  const folds = new Int16Array(classes.reduce((size, { length }) => size + length, 0));
  const foldOf = new Map<unknown, number>();
  for (const rows of classes.toSorted((a, b) => a.length - b.length)) {
    const sizes = new Array<number>(count).fill(0);
    const isDealt = ([group]: [unknown, number[]]) => Number(foldOf.has(group));
    const groups = shuffle([...groupBy(rows, groupOf)], random).sort(
      (a, b) => isDealt(b) - isDealt(a) || b[1].length - a[1].length,
    );
    for (const [group, members] of groups) {
      const fold = foldOf.get(group) ?? sizes.indexOf(Math.min(...sizes));
      foldOf.set(group, fold);
      sizes[fold] += members.length;
      for (const row of members) folds[row] = fold;
    }
  }
  return folds;
}
