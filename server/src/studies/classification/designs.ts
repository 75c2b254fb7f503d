import { seededRandom, shuffle } from '../../learning/random.ts';
import type { Study } from '../../protocol/study.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { type Fragment, isTranslated } from '../corpus/fragments.ts';
import type { Lab } from '../lab.ts';
import { foldsOf, type GroupOf } from './folds.ts';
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

const LEAST_TEXTS = 4;
/** Of each class, in a test section of Baroni and Bernardini. */
const SECTION_TEXTS = 15;

/** The study's own design and number of folds win over the experiment's. */
export function designFor(lab: Lab, inOrder: readonly Fragment[], plan: Plan): Design {
  const { design = plan.design, folds: wanted = plan.folds } = lab.study;
  const { classOf = isTranslated, noun = 'text' } = plan;
  const random = seededRandom(lab.seed);
  const fragments = shuffle([...inOrder], random);
  const classes = [...Map.groupBy(fragments.keys(), (row) => classOf(fragments[row])).values()];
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
  const groupOf: GroupOf = isGrouped ? authorOf : (row) => row;
  const { folds, foldCount } = foldsOf(classes, groupOf, wanted, random);
  if (foldCount < wanted)
    lab.warn(
      `There are ${foldCount} folds, not ${wanted}, as each needs a ${isGrouped ? 'group' : noun} of every class.`,
    );

  const problem = { ...problemOf(lab, fragments), folds, foldCount };
  const grouping = isGrouped ? ', with each group in one fold' : '';
  if (design !== 'sections') {
    const description = `${foldCount}-fold cross-validation of ${counted(fragments.length, noun)}${grouping}.`;
    return { fragments, problem, tested: [...fragments.keys()], description };
  }

  const { tested, sizes } = testSections(classes, folds, foldCount);
  const testedGroups = new Set(tested.map(groupOf));
  for (const row of fragments.keys()) if (!testedGroups.has(groupOf(row))) folds[row] = -1;
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const size = `${least < most ? `${least} to ` : ''}${counted(most, noun)}`;
  const rest = fragments.length - tested.length;
  const description = `${foldCount} test sections, each with ${size} of each class${grouping}${rest > 0 ? `; ${counted(rest, `other ${noun}`)} serve${rest > 1 ? '' : 's'} only for training` : ''}.`;
  return { fragments, problem, tested, description };
}

/** As many rows of each class from each fold. */
function testSections(classes: number[][], folds: Int16Array, foldCount: number) {
  const inFolds = classes.map((rows) => Map.groupBy(rows, (row) => folds[row]));
  const sizes = Array.from({ length: foldCount }, (_, fold) =>
    Math.min(SECTION_TEXTS, ...inFolds.map((rows) => rows.get(fold)?.length ?? 0)),
  );
  const tested = inFolds.flatMap((byFold) => [...byFold].flatMap(([fold, rows]) => rows.slice(0, sizes[fold])));
  return { tested, sizes };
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
