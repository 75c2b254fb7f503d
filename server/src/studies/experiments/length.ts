import { seededRandom } from '../../learning/random.ts';
import { mean } from '../../learning/statistics.ts';
import type { Row, Table } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { crossValidate } from '../classification/crossValidation.ts';
import { designFor } from '../classification/designs.ts';
import { describeGeneralModels, generalJobs } from '../classification/generalModels.ts';
import { byClass, cut, subsampled, wordsIn } from '../corpus/fragments.ts';
import { lineChart } from '../export/charts.ts';
import type { Lab } from '../lab.ts';
import { figure, MEASURE_COLUMNS, MEASURES_METHOD, scoreCells, text } from '../tables.ts';

const SIZES = [50, 100, 250, 500, 1000, 2000, 4000];
const LEAST_PARTS = 10;

export async function length(lab: Lab): Promise<Table[]> {
  const { corpus, texts, seed } = lab;
  const designs = SIZES.flatMap((size) => {
    const parts = texts.flatMap((whole) => {
      const count = Math.floor(wordsIn(corpus, whole) / size + 0.25);
      return count > 0 ? cut(corpus, whole, count) : [];
    });
    if (byClass(parts).some((ofClass) => ofClass.length < LEAST_PARTS)) return [];
    return { size, design: designFor(lab, subsampled(parts, 1, seededRandom(seed)), { design: 'grouped', folds: 10 }) };
  });
  if (designs.length === 0) {
    throw new InputError(`Accuracy by length needs ${LEAST_PARTS} passages of ${SIZES[0]} words in each class.`);
  }
  const runs = designs.flatMap(({ size, design }) => generalJobs(lab, design).map((job) => ({ size, design, job })));
  const outcomes = await crossValidate(
    lab,
    runs.map(({ job }) => job),
  );
  const rows = runs.map(
    ({ size, design, job: { representation } }, i): Row => ({
      size,
      representation,
      passages: design.fragments.length,
      meanWords: mean(design.fragments.map((part) => wordsIn(corpus, part))),
      ...scoreCells(design, outcomes[i][0].scores),
    }),
  );
  const series = [...Map.groupBy(rows, (row) => `${row.representation}`)].map(([label, line]) => ({
    label,
    points: line.map(({ meanWords, accuracy }) => [Number(meanWords), Number(accuracy)] as const),
  }));
  return [
    {
      id: 'length',
      title: 'Accuracy by text length',
      method: `Texts are cut between sentences into passages of about each size; shorter texts are left out, and the larger class is subsampled. Each size has its own cross-validation. ${describeGeneralModels(lab)} ${MEASURES_METHOD}`,
      columns: [
        figure('size', 'Size'),
        text('representation', 'Representation'),
        figure('passages', 'Passages'),
        figure('meanWords', 'Mean words'),
        ...MEASURE_COLUMNS,
      ],
      rows,
      charts: lineChart({ title: 'Accuracy by text length', x: 'Words', y: 'Accuracy, %' }, series),
    },
  ];
}
