import { effectSize } from '../../learning/contrast.ts';
import { mean, sumOf, variance } from '../../learning/statistics.ts';
import type { Table } from '../../protocol/study.ts';
import { isWordForm } from '../../text/typography.ts';
import { isTagged, itemAt, startOf } from '../corpus/corpus.ts';
import { byClass, type Fragment } from '../corpus/fragments.ts';
import { dotChart } from '../export/charts.ts';
import type { Lab } from '../lab.ts';
import { estimate, estimateCells, figure, text } from '../tables.ts';

const LEXICAL = ['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV'];
/** Richness falls as a text grows, so it is taken in runs of one length. */
const RUN = 100;

function countsInRuns(words: readonly string[]): number[][] {
  return Array.from({ length: Math.floor(words.length / RUN) }, (_, run) => {
    const counts = new Map<string, number>();
    for (const word of words.slice(run * RUN, (run + 1) * RUN)) counts.set(word, (counts.get(word) ?? 0) + 1);
    return [...counts.values()];
  });
}

export function measures({ corpus, texts }: Lab): Table[] {
  const [side] = corpus.sides;
  const { forms, tags, tagOf } = side.types;
  const isWord = forms.map(isWordForm);
  const letters = forms.map((form) => [...form].length);

  // A measure that a text is too short for, or that needs tags, is NaN.
  const measure = ({ from, to }: Fragment): Record<string, number> => {
    const [start, end] = [startOf(side.pieceEnds, from), startOf(side.pieceEnds, to)];
    const words = [...side.tokens.subarray(start, end)].filter((type) => isWord[type]);
    const runs = countsInRuns(words.map((type) => forms[type]));
    const lexical = isTagged(side) ? sumOf(words, (type) => Number(LEXICAL.includes(tags[tagOf[type]].pos))) : NaN;
    return {
      'Words a sentence': words.length / (itemAt(side.sentenceEnds, end) - itemAt(side.sentenceEnds, start)),
      'Letters a word': sumOf(words, (type) => letters[type]) / words.length,
      'Lexical density, %': (100 * lexical) / words.length,
      [`Types in ${RUN} words`]: mean(runs.map(({ length }) => length)),
      [`Words used once in ${RUN}`]: mean(runs.map((counts) => counts.filter((count) => count === 1).length)),
    };
  };
  const measured = byClass(texts).map((ofClass) => ofClass.map(measure));
  const results = Object.keys(measured[0][0]).flatMap((name) => {
    const [original, translated] = measured.map((all) => all.map((it) => it[name]).filter(Number.isFinite));
    if (original.length < 2 || translated.length < 2) return [];
    return { name, original, translated, effect: effectSize(translated, original) };
  });
  const dots = results.flatMap(({ name, effect }) =>
    effect ? { label: name, value: effect.value, span: [effect.low, effect.high] as const } : [],
  );
  return [
    {
      id: 'measures',
      title: 'Length, density and richness',
      method: `Means and standard deviations over texts. Lexical words are nouns, names, main verbs, adjectives and adverbs. Richness is averaged over runs of ${RUN} words, so shorter texts have none. Cohen's d is positive where translations have more; its 95% interval takes the texts as independent.`,
      columns: [
        text('name', 'Measure'),
        figure('original', 'Originals', 2),
        figure('originalDeviation', 'SD', 2),
        figure('translated', 'Translations', 2),
        figure('translatedDeviation', 'SD', 2),
        estimate('effect', "Cohen's d", 2),
      ],
      rows: results.map(({ name, original, translated, effect }) => ({
        name,
        original: mean(original),
        originalDeviation: Math.sqrt(variance(original)),
        translated: mean(translated),
        translatedDeviation: Math.sqrt(variance(translated)),
        ...(effect && estimateCells('effect', effect, 1)),
      })),
      charts: dotChart({ title: 'Translations against originals', x: "Cohen's d, with its 95% interval" }, dots),
    },
  ];
}
