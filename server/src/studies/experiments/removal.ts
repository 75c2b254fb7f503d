// Baroni and Bernardini (2006), section 6.3.
import { MEASURES, measuresOf } from '../../learning/confusion.ts';
import { mean, quantile, sumOf } from '../../learning/statistics.ts';
import type { Row, Table } from '../../protocol/study.ts';
import { InputError } from '../../text/inputError.ts';
import { crossValidate } from '../classification/crossValidation.ts';
import { FEWEST_TEXTS, PAPER_WEIGHTINGS, paperDesign, recallMaximising } from '../classification/ensemble.ts';
import type { View } from '../classification/ngrams.ts';
import type { Outcome } from '../classification/tasks.ts';
import type { Weighting } from '../classification/vectors.ts';
import { isTagged, startOf } from '../corpus/corpus.ts';
import { byClass } from '../corpus/fragments.ts';
import { membersOf, typeFrequencies } from '../corpus/wordClasses.ts';
import { dotChart } from '../export/charts.ts';
import { type Lab, rowsOf, viewOf } from '../lab.ts';
import { confusionIn, estimateCells, figure, MEASURE_COLUMNS, text } from '../tables.ts';

const PAPER_CLASSES = {
  pronouns: 'PRON:PronType=Prs !PRON:Clitic !PRON:Poss',
  adverbs: 'ADV',
  punctuation: 'PUNCT',
  'non-finite verbs': 'VERB:Inf VERB:Ger VERB:Part VERB:Conv AUX:Inf AUX:Ger AUX:Part AUX:Conv',
};
const CONTROLS = 5;
/** The weighting of the unigram, bigram and trigram models. */
const MODELS = [PAPER_WEIGHTINGS.tfidf, PAPER_WEIGHTINGS.counts, PAPER_WEIGHTINGS.counts];

export async function removal(lab: Lab): Promise<Table[]> {
  const [side] = lab.corpus.sides;
  if (!isTagged(side)) throw new InputError('Removing word classes needs a tagged language, or texts in CoNLL-U.');
  const design = paperDesign(lab);
  const view = viewOf(side, 'mixed');
  const classes = Object.entries(lab.study.classes ?? PAPER_CLASSES).flatMap(([name, items]) => {
    const types = membersOf(side.types, items.trim().split(/\s+/));
    const members = byUnit(view, types, typeFrequencies(side.tokens, side.types));
    if (members.includes(1)) return { name, types, members };
    lab.warn(
      `Nothing is removed for “${name}”: it has no unit of the mixed representation, in which content words stand as their tags.`,
    );
    return [];
  });

  const jobsFor = (removals: readonly Weighting['removal'][], members?: Uint8Array) =>
    MODELS.map((weighting, i) => ({
      ngrams: { views: [view], lengths: [i + 1], ...rowsOf(design.fragments), fewest: FEWEST_TEXTS },
      trials: removals.map((removal) => ({ problem: design.problem, weighting: { ...weighting, removal } })),
      members,
    }));
  const removals = [{}, ...Array.from({ length: CONTROLS }, (_, i) => ({ controlSeed: lab.seed * CONTROLS + i }))];
  const jobs = [jobsFor([undefined]), ...classes.map(({ members }) => jobsFor(removals, members))];
  const outcomes = await crossValidate(lab, jobs.flat());
  const resultOf = (set: number, trial: number) => {
    const models: Outcome[] = MODELS.map((_, model) => outcomes[set * MODELS.length + model][trial]);
    const measures = measuresOf(confusionIn(design, recallMaximising(models.map(({ scores }) => scores))));
    return { values: MEASURES.map((name) => 100 * measures[name].value), removed: sumOf(models, (it) => it.removed) };
  };

  const baseline = resultOf(0, 0).values;
  const results = classes.map(({ name, types }, i) => {
    const [target, ...controls] = removals.map((_, trial) => {
      const { values, removed } = resultOf(i + 1, trial);
      return { changes: values.map((value, measure) => value - baseline[measure]), removed };
    });
    return { name, target, controls, shares: sharesOf(lab, types) };
  });
  const cells = (values: readonly number[]) => Object.fromEntries(MEASURES.map((name, i) => [name, values[i]]));
  const rows = results.flatMap(({ name, target, controls, shares }): Row[] => {
    const spreads = MEASURES.map((measure, i) => {
      const changes = controls.map((control) => control.changes[i]);
      const [low, value, high] = [0, 0.5, 1].map((share) => quantile(changes, share));
      return estimateCells(measure, { value, low, high }, 1);
    });
    const removed = mean(controls.map((control) => control.removed));
    return [
      { name: `no ${name}`, ...cells(target.changes), removed: target.removed, ...shares },
      Object.assign({ name: `controls for ${name}` }, ...spreads, { removed }),
    ];
  });
  const dots = results.map(({ name, target, controls }) => {
    const others = controls.map(({ changes }) => changes[0]);
    const span = [Math.min(...others), Math.max(...others)] as const;
    return { label: name, value: target.changes[0], others, span };
  });
  return [
    {
      id: 'removal',
      title: 'Removing word classes',
      method: `${design.description} The baseline maximises recall over mixed 1 tfidf, mixed 2 and mixed 3; the other rows are differences from it, in points. Each of ${CONTROLS} controls drops random other n-grams that are as frequent in all; their median and range are given.`,
      columns: [
        text('name', 'Models'),
        ...MEASURE_COLUMNS,
        figure('removed', 'Occurrences dropped'),
        figure('originalShare', '% of original tokens', 2),
        figure('translatedShare', '% of translated tokens', 2),
      ],
      rows: [{ name: 'baseline', ...cells(baseline) }, ...rows],
      charts: dotChart({ title: 'Each class (dot) and its controls (rings)', x: 'Change in accuracy, points' }, dots),
    },
  ];
}

/** A unit may stand for types in and out of a class, as "her" does. It goes with most of its tokens. */
function byUnit({ units }: View, members: Uint8Array, frequencies: Int32Array): Uint8Array {
  const leads = new Map<number, number>();
  for (const [type, unit] of units.entries()) {
    leads.set(unit, (leads.get(unit) ?? 0) + (members[type] ? 1 : -1) * frequencies[type]);
  }
  return members.map((_, type) => Number((leads.get(units[type]) as number) > 0));
}

function sharesOf({ corpus, texts }: Lab, members: Uint8Array) {
  const [{ tokens, pieceEnds }] = corpus.sides;
  const [originalShare, translatedShare] = byClass(texts).map((ofClass) => {
    const runs = ofClass.map(({ from, to }) => tokens.subarray(startOf(pieceEnds, from), startOf(pieceEnds, to)));
    return (100 * sumOf(runs, (run) => sumOf(run, (type) => members[type]))) / sumOf(runs, ({ length }) => length);
  });
  return { originalShare, translatedShare };
}
