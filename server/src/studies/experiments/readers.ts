// Baroni and Bernardini (2006), section 7.

import { hashText } from '../../collections/hash.ts';
import { confusionOf, kappa, MEASURES, measuresOf } from '../../learning/confusion.ts';
import { evenSample } from '../../learning/evenSample.ts';
import { mean } from '../../learning/statistics.ts';
import type { BlindText, Reader, Row, Table } from '../../protocol/study.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import type { Design } from '../classification/designs.ts';
import { ensembleOf, PAPERS_BEST, paperDesign, recallMaximising, scoresOf } from '../classification/ensemble.ts';
import { inHexadecimal } from '../corpus/assembly.ts';
import { startOf } from '../corpus/corpus.ts';
import { passageReader } from '../corpus/passages.ts';
import type { Lab } from '../lab.ts';
import { descending, figure, MEASURE_COLUMNS, measureCells, text } from '../tables.ts';

const TEXTS_OF_A_CLASS = 15;

/** As many texts of each class, from the first test sections. Their order tells nothing. */
function blindTexts({ corpus }: Lab, { fragments, tested, problem }: Design): (BlindText & { row: number })[] {
  const [{ pieceEnds }] = corpus.sides;
  const { paragraphs: paragraphsOf } = passageReader(corpus, 0);
  const inOrder = tested.toSorted((a, b) => problem.folds[a] - problem.folds[b]);
  const classes = [0, 1].map((label) => inOrder.filter((row) => problem.labels[row] === label));
  const size = Math.min(TEXTS_OF_A_CLASS, ...classes.map(({ length }) => length));
  const lastFold = Math.max(...classes.map((rows) => problem.folds[rows[size - 1]]));
  return classes
    .flatMap((rows) =>
      evenSample(
        rows.filter((row) => problem.folds[row] <= lastFold),
        size,
      ),
    )
    .map((row) => {
      const paragraphs = paragraphsOf(startOf(pieceEnds, fragments[row].from), startOf(pieceEnds, fragments[row].to));
      return { row, paragraphs, id: inHexadecimal(hashText(paragraphs.join('\n'))) };
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export const blindTest = (lab: Lab): BlindText[] =>
  blindTexts(lab, paperDesign(lab)).map(({ id, paragraphs }) => ({ id, paragraphs }));

interface Judge {
  readonly name: string;
  readonly kind: 'translator' | 'other reader' | 'classifier';
  readonly says: (text: BlindText & { row: number }) => boolean;
}

export async function readers(lab: Lab, all: readonly Reader[]): Promise<Table[]> {
  const texts = blindTexts(lab, paperDesign(lab));
  const people = all.flatMap(({ name, translator, judgements }): Judge[] => {
    const left = texts.filter(({ id }) => !judgements[id]).length;
    if (left > 0) lab.warn(`${name} has not judged ${left} of the ${counted(texts.length, 'text')}, and is left out.`);
    const says = ({ id }: BlindText) => judgements[id] === 'translated';
    return left > 0 ? [] : [{ name, kind: translator ? 'translator' : 'other reader', says }];
  });
  if (people.length === 0) {
    throw new InputError('No reader has finished the blind test of this corpus with these settings.');
  }

  const ensemble = await ensembleOf(lab);
  const best = scoresOf(ensemble, PAPERS_BEST);
  const machine = (name: string, judge: (row: number) => boolean): Judge => ({
    name,
    kind: 'classifier',
    says: ({ row }) => judge(row),
  });
  const combiner = machine('trained combiner', (row) => ensemble.combined[row] > 0);
  const machines = best ? [combiner, machine('21, recall maximisation', recallMaximising(best))] : [combiner];

  const truth = ({ row }: { row: number }) => ensemble.design.problem.labels[row] === 1;
  const rowOf = ({ name, kind, says }: Judge): Row => ({
    name,
    kind,
    ...measureCells(confusionOf(texts, truth, says)),
  });
  const scores = descending(people.map(rowOf), 'f');
  const average = Object.fromEntries(MEASURES.map((key) => [key, mean(scores.map((row) => Number(row[key])))]));

  const [translators, others] = ['translator', 'other reader'].map((kind) => people.filter((it) => it.kind === kind));
  const agreementOf = (name: string, these: readonly Judge[], those = these): Row[] => {
    const pairs = these.flatMap((a, i) =>
      those.slice(those === these ? i + 1 : 0).map((b) => confusionOf(texts, a.says, b.says)),
    );
    if (pairs.length === 0) return [];
    const kappas = pairs.flatMap((pair) => kappa(pair) ?? []);
    const agreement = 100 * mean(pairs.map((pair) => measuresOf(pair).accuracy.value));
    return [{ name, pairs: pairs.length, agreement, kappa: kappas.length > 0 ? mean(kappas) : undefined }];
  };
  return [
    {
      id: 'readers',
      title: 'Readers and classifiers',
      method: `All judged the same ${texts.length} texts, half of them translations; no classifier was trained on a text that it judged. Percentages, with 95% Wilson intervals.`,
      columns: [text('name', 'Judge'), text('kind', 'Kind'), ...MEASURE_COLUMNS],
      rows: [...scores, { name: 'average reader', ...average }, ...machines.map(rowOf)],
    },
    {
      id: 'agreement',
      title: 'Agreement',
      method: 'Means over all the pairs of judges.',
      columns: [
        text('name', 'Between'),
        figure('pairs', 'Pairs'),
        figure('agreement', 'Agreement, %', 1),
        figure('kappa', "Cohen's kappa", 2),
      ],
      rows: [
        ...agreementOf('readers', people),
        ...agreementOf('translators', translators),
        ...agreementOf('other readers', others),
        ...agreementOf('translators and other readers', translators, others),
        ...machines.flatMap((judge) => agreementOf(`readers and ${judge.name}`, people, [judge])),
      ],
    },
    {
      id: 'judgements',
      title: 'The texts of the blind test',
      method: 'Keep this table from anyone who has yet to take the test.',
      columns: [
        text('name', 'Text'),
        text('class', 'Class'),
        figure('right', 'Readers right, %'),
        text('combiner', 'Trained combiner'),
        text('comments', 'Comments'),
      ],
      rows: texts.map((blind) => {
        const { name, file } = ensemble.design.fragments[blind.row].text;
        const comments = all.flatMap(({ name, comments }) =>
          comments?.[blind.id] ? `${name}: ${comments[blind.id]}` : [],
        );
        return {
          ...{ name, file, class: truth(blind) ? 'translated' : 'original' },
          right: 100 * mean(people.map(({ says }) => Number(says(blind) === truth(blind)))),
          combiner: combiner.says(blind) === truth(blind) ? 'right' : 'wrong',
          comments: comments.join(' | '),
        };
      }),
    },
  ];
}
