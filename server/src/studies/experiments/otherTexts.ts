// Models trained on the whole corpus, applied to texts from outside it.
import { areaUnderCurve, mean } from '../../learning/statistics.ts';
import type { Table } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { crossValidate } from '../classification/crossValidation.ts';
import { heldOutDesign } from '../classification/designs.ts';
import { describeGeneralModels, generalJobs } from '../classification/generalModels.ts';
import { type Fragment, resized, wholeTexts, wordsIn } from '../corpus/fragments.ts';
import type { Lab } from '../lab.ts';
import {
  baselineRows,
  descending,
  distributionChart,
  figure,
  MEASURE_COLUMNS,
  MEASURES_METHOD,
  scoreCells,
  scoresByClass,
  text,
} from '../tables.ts';

async function apply(lab: Lab, texts: readonly Fragment[]) {
  const design = heldOutDesign(lab, lab.texts, texts);
  const jobs = generalJobs(lab, design);
  const outcomes = await crossValidate(lab, jobs);
  const models = jobs.map(({ representation }, i) => ({ name: representation, scores: outcomes[i][0].scores }));
  return { design, models, method: `${design.description} ${describeGeneralModels(lab)}` };
}

export async function transfer(lab: Lab): Promise<Table[]> {
  const { corpus, study } = lab;
  const whole = wholeTexts(corpus, 'test');
  const sized = study.words ? resized(corpus, whole, study.words) : whole;
  const texts = sized.filter((it) => wordsIn(corpus, it) >= (study.minWords ?? 1));
  if (texts.length === 0) throw new InputError('Testing on another corpus needs a test corpus with some text.');
  const { design, models, method } = await apply(lab, texts);
  const areaOf = (scores: Float32Array) => {
    const [original, translated] = scoresByClass(design, scores);
    return original.length > 0 && translated.length > 0 ? areaUnderCurve(translated, original) : undefined;
  };
  return [
    {
      id: 'transfer',
      title: 'Testing on another corpus',
      method: `${method} ${MEASURES_METHOD} AUC is how often a translation scores above an original, wherever the threshold lies.`,
      columns: [text('name', 'Classifier'), ...MEASURE_COLUMNS, figure('auc', 'AUC', 3)],
      rows: [
        ...models.map(({ name, scores }) => ({ name, ...scoreCells(design, scores), auc: areaOf(scores) })),
        ...baselineRows(design),
      ],
      charts: models.flatMap(({ name, scores }) =>
        distributionChart(`Scores in the test corpus: ${name}`, design, scores),
      ),
    },
  ];
}

export async function rank(lab: Lab): Promise<Table[]> {
  const texts = wholeTexts(lab.corpus, 'unlabelled');
  if (texts.length === 0) throw new InputError('Ranking needs some unlabelled texts.');
  const { design, models, method } = await apply(lab, texts);
  const rows = design.tested.map((row, i) => ({
    name: texts[i].text.name,
    file: texts[i].text.file,
    words: wordsIn(lab.corpus, texts[i]),
    score: mean(models.map(({ scores }) => scores[row])),
    ...Object.fromEntries(models.map(({ name, scores }) => [name, scores[row]])),
  }));
  return [
    {
      id: 'ranking',
      title: 'Unlabelled texts, most like the translations first',
      method: `${method} The score is the mean of the models'. Above 0 it leans to translated; the training texts lie near 1 and -1.`,
      columns: [
        text('name', 'Text'),
        figure('words', 'Words'),
        figure('score', 'Score', 2),
        ...models.map(({ name }) => figure(name, name, 2)),
      ],
      rows: descending(rows, 'score'),
    },
  ];
}
