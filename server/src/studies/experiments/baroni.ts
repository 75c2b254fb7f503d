// Baroni and Bernardini (2006), sections 6.1 and 6.2.
import type { Row, Table } from '../../protocol/study.ts';
import {
  COMBINATIONS,
  type Ensemble,
  ensembleOf,
  FEWEST_TEXTS,
  majorityVoting,
  PAPERS_BEST,
  recallMaximising,
  scoresOf,
} from '../classification/ensemble.ts';
import { dotChart } from '../export/charts.ts';
import type { Lab } from '../lab.ts';
import {
  accuracyByLengthChart,
  baselineRows,
  confusionIn,
  descending,
  distributionChart,
  figure,
  MEASURE_COLUMNS,
  MEASURES_METHOD,
  measureCells,
  REPRESENTATIONS_METHOD,
  scoreCells,
  text,
} from '../tables.ts';

function combinationRows(ensemble: Ensemble, seed: number): Row[] {
  const { design, classifiers, combined } = ensemble;
  const without = (representation: string) => PAPERS_BEST.filter((name) => !name.startsWith(representation));
  const sets: [string, readonly string[]][] = [
    ...COMBINATIONS.map((names, i): [string, readonly string[]] => [`${i + 1}`, names]),
    ['21 without lemma', without('lemma')],
    ['21 without mixed', without('mixed')],
    ['all', classifiers.map(({ name }) => name)],
  ];
  const rows = sets.flatMap(([id, names]) => {
    const scores = scoresOf(ensemble, names);
    if (!scores) return [];
    const rules = { 'recall maximisation': recallMaximising(scores), 'majority voting': majorityVoting(scores, seed) };
    const members = id === 'all' ? 'all' : names.join(', ');
    return Object.entries(rules).map(([rule, judge]) => ({
      name: `${id}, ${rule}`,
      ...measureCells(confusionIn(design, judge)),
      members,
    }));
  });
  return descending([{ name: 'all, trained combiner', ...scoreCells(design, combined), members: 'all' }, ...rows], 'f');
}

const CHARTED_COMBINATIONS = 12;

export async function baroni(lab: Lab): Promise<Table[]> {
  const ensemble = await ensembleOf(lab);
  const { design, classifiers, combined } = ensemble;
  const singles = classifiers.map(({ name, representation, n, weighting, features, scores }) => ({
    ...{ name, ...scoreCells(design, scores) },
    ...{ representation, n, weighting, features },
  }));
  const combinations = combinationRows(ensemble, lab.seed);
  const dots = descending(combinations, 'accuracy')
    .slice(0, CHARTED_COMBINATIONS)
    .map((row) => ({
      label: `${row.name}`,
      value: Number(row.accuracy),
      span: [Number(row.accuracyLow), Number(row.accuracyHigh)] as const,
    }));
  return [
    {
      id: 'classifiers',
      title: 'Single classifiers',
      method: `After Baroni and Bernardini (2006). ${design.description} ${REPRESENTATIONS_METHOD} Linear SVMs with hinge loss and C = ${design.problem.cost}, on vectors of length 1 with proper nouns recoded. N-grams in fewer than ${FEWEST_TEXTS} texts are dropped, and without tf-idf also those in more than half. ${MEASURES_METHOD}`,
      columns: [text('name', 'Classifier'), ...MEASURE_COLUMNS, figure('features', 'N-grams')],
      rows: descending(singles, 'f'),
      charts: accuracyByLengthChart('Accuracy by representation and n', singles),
    },
    {
      id: 'combinations',
      title: 'Combinations',
      method:
        'Numbered as in Table 3 of Baroni and Bernardini (2006). Recall maximisation calls a text translated if any member does; majority voting breaks ties at random. The trained combiner learns a weight for each classifier, and a threshold, from other folds, as scored by models that never saw the tested one.',
      columns: [text('name', 'Combination'), ...MEASURE_COLUMNS, text('members', 'Members')],
      rows: combinations,
      charts: [
        ...dotChart({ title: 'The best combinations', x: 'Accuracy, %, with its 95% interval' }, dots),
        ...distributionChart('Scores of the trained combiner', design, combined),
      ],
    },
    {
      id: 'baselines',
      title: 'Trivial baselines',
      method: 'On the same tested texts.',
      columns: [text('name', 'Baseline'), ...MEASURE_COLUMNS],
      rows: baselineRows(design),
    },
  ];
}
