import { wordsOf } from '../../src/alignment/aligner.ts';
import type { TextPair } from '../../src/alignment/bitext.ts';
import { onBothSides, type SideName } from '../../src/alignment/corpus.ts';
import { sentencesOf } from '../../src/grammar/tokenRange.ts';
import { loadAligner } from '../../src/storage/alignment/aligners.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import {
  EQUIVALENTS_FORMAT,
  equivalentsPath,
  LITERAL_FORMAT,
  literalPath,
} from '../../src/storage/suggestions/models.ts';
import { extractEquivalents, type LinkedPair, pruned } from '../../src/suggestions/equivalents/extraction.ts';
import { literalRenderings } from '../../src/suggestions/equivalents/literalRenderings.ts';
import { type Entry, tableOf } from '../../src/suggestions/equivalents/table.ts';
import { spellingOf } from '../../src/text/typography.ts';
import { labelledFile, MODEL_LICENCE, parallelTexts, readLabelled } from '../corpora.ts';

/** This keeps a file near 1 MB. */
const MOST_PHRASES = 60_000;

/** Dutch has little original text in parliament, so it borrows. */
const BORROWED: Readonly<Record<string, string | undefined>> = { nl: 'parallel/tatoeba.en-nl.train.tsv.gz' };

export function rebuildEquivalents(languages: readonly string[]): void {
  for (const language of languages.filter((code) => code !== 'en')) {
    const pairs = linkedPairs(language);
    const borrowed = BORROWED[language];
    const provenance = {
      trainedOn: [labelledFile('parliament', language, 'train'), ...(borrowed ? [borrowed] : [])],
      credits: [
        'Europarl: Koehn 2005; European Parliament',
        ...(borrowed ? ['Tatoeba: its contributors, CC BY 2.0 FR'] : []),
      ],
      licence: MODEL_LICENCE,
    };
    for (const [side, from, to] of [
      ['source', 'en', language],
      ['target', language, 'en'],
    ] as const) {
      const spell = spellerOf(to, language);
      const spelt = (entry: Entry) => ({
        ...entry,
        equivalents: entry.equivalents.map((it) => ({ ...it, phrase: spell(it.phrase) })),
      });
      const entries = extractEquivalents(pairs, side, MOST_PHRASES);
      writeModel(
        equivalentsPath(from, to),
        EQUIVALENTS_FORMAT,
        provenance,
        tableOf(entries.flatMap(pruned).map(spelt)),
      );
      writeModel(literalPath(from, to), LITERAL_FORMAT, provenance, {
        renderings: literalRenderings(entries, pairs, side, loadTagger(to)),
      });
    }
  }
}

/** English is the source side. */
function linkedPairs(language: string): LinkedPair[] {
  const aligner = loadAligner({ source: 'en', target: language });
  const linked = (texts: readonly TextPair[], original?: SideName) =>
    texts.map((text) => {
      const pair = wordsOf(onBothSides((name) => aligner.split[name](text[name])));
      return { ...pair, links: aligner.link(pair), original };
    });
  const speeches = (origin: string) =>
    parallelTexts(labelledFile('parliament', language, 'train'), 'en', language, origin);
  const borrowed = BORROWED[language];
  return [
    ...linked(speeches('en'), 'source'),
    ...linked(speeches(language), 'target'),
    ...linked(borrowed ? parallelTexts(borrowed, 'en', language) : []),
  ];
}

const SPELLING_SPEECHES = 4000;

/** Gives each word of a phrase the capitals that it mostly has within a sentence. */
function spellerOf(language: string, pair: string): (phrase: string) => string {
  const tagger = loadTagger(language);
  const segments = readLabelled(labelledFile('parliament', pair, 'train'))
    .slice(0, SPELLING_SPEECHES)
    .flatMap(({ texts }) => texts[language] ?? []);
  const tokens = segments.flatMap((segment) => {
    const tagged = tagger.tag(segment);
    const { starts, ends } = tagged;
    return sentencesOf(tagged).flatMap(({ from, to }) =>
      Array.from({ length: to - from - 1 }, (_, i) =>
        spellingOf(segment.slice(starts[from + 1 + i], ends[from + 1 + i])),
      ),
    );
  });
  const commonestLast = [...Map.groupBy(tokens, String)].sort((a, b) => a[1].length - b[1].length);
  const spellings = new Map(commonestLast.map(([spelling]) => [spelling.toLowerCase(), spelling]));
  return (phrase) => phrase.replace(/\S+/g, (word) => spellings.get(word) ?? word);
}
