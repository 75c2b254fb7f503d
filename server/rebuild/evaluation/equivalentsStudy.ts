// How often the words that a speaker really used are among the first three equivalents of a flagged English phrase:
// `npx tsx server/rebuild/evaluation/equivalentsStudy.ts [dev|test]`.
import { alignedTo } from '../../src/alignment/counterpart.ts';
import { createAnalyser } from '../../src/analysis/analyser.ts';
import { CATALOGUE } from '../../src/cues/catalogue.ts';
import { sumOf } from '../../src/learning/statistics.ts';
import { bundledLibrary } from '../../src/storage/models/library.ts';
import {
  blindShare,
  type Counted,
  type Entry,
  type EquivalentTable,
  entryFor,
  LONGEST_PHRASE,
  nativeShare,
  rankedBy,
} from '../../src/suggestions/equivalents/table.ts';
import { createFluency } from '../../src/suggestions/fluency.ts';
import type { WordingResources } from '../../src/suggestions/phrasebook.ts';
import { placeIn } from '../../src/suggestions/place.ts';
import { meritOf } from '../../src/suggestions/trial.ts';
import { labelledFile, parallelTexts, readLabelled } from '../corpora.ts';

const library = bundledLibrary();
const analyser = createAnalyser(library);
const split = process.argv[2] ?? 'dev';

/** The first three equivalents. With `fitOf`, they are ranked for their place, as suggestions are. */
function firstThree(entry: Entry, share: typeof nativeShare, fitOf: (phrase: string) => number = () => 0): string[] {
  const [likeliest] = rankedBy(share, entry);
  const meritFor = (it: Counted) =>
    meritOf(share(entry, it), { gain: 0, fit: fitOf(it.phrase) - fitOf(likeliest.phrase) });
  return entry.equivalents
    .map((it) => ({ phrase: it.phrase.toLowerCase(), merit: meritFor(it) }))
    .sort((a, b) => b.merit - a.merit)
    .slice(0, 3)
    .map(({ phrase }) => phrase);
}

function study(language: string) {
  const speeches = readLabelled(labelledFile('parliament', language, split)).filter(
    ({ origLang }) => origLang === language,
  );
  const aligner = library.aligner({ source: 'en', target: language });
  const table = library.equivalents('en', language) as EquivalentTable;
  const fluency = createFluency((library.wording(language) as WordingResources).fluency);
  const { tagger } = library.resources(language);
  const flagged = new Set(
    speeches
      .flatMap(
        ({ texts }) => analyser.open(texts.en?.join('\n\n') ?? '', { format: 'text', language: 'en' }).check().findings,
      )
      .filter(({ cue }) => CATALOGUE[cue].isWording || cue === 'calque')
      .map(({ phrase }) =>
        aligner.split
          .source(phrase)
          .map(({ word }) => word)
          .join(' '),
      ),
  );
  const counts = { occurrences: 0, aligned: 0, native: 0, blind: 0, nativeAlone: 0, blindAlone: 0 };
  for (const text of parallelTexts(labelledFile('parliament', language, split), 'en', language, language)) {
    const tokens = aligner.split.source(text.source);
    for (let from = 0; from < tokens.length; from++) {
      for (let to = from + 1; to <= Math.min(tokens.length, from + 2 * LONGEST_PHRASE); to++) {
        const phrase = tokens
          .slice(from, to)
          .map(({ word }) => word)
          .join(' ');
        if (!flagged.has(phrase)) continue;
        counts.occurrences++;
        const opposite = alignedTo(aligner, text, 'source', { start: tokens[from].start, end: tokens[to - 1].end });
        if (opposite) counts.aligned++;
        const entry = entryFor(table, phrase);
        if (!opposite || !entry) continue;
        const place = placeIn(text.target, opposite, tagger);
        const fitOf = (wording: string) => fluency.fit(place, wording.split(' '));
        const found = (...ranking: [typeof nativeShare, typeof fitOf?]) =>
          Number(firstThree(entry, ...ranking).includes(opposite.words.join(' ')));
        counts.native += found(nativeShare, fitOf);
        counts.blind += found(blindShare, fitOf);
        counts.nativeAlone += found(nativeShare);
        counts.blindAlone += found(blindShare);
      }
    }
  }
  return counts;
}

const rows = Object.fromEntries(['fr', 'it', 'pt'].map((language) => [language, study(language)]));
const columns = Object.keys(rows.fr) as (keyof typeof rows.fr)[];
const all = Object.fromEntries(columns.map((name) => [name, sumOf(Object.values(rows), (row) => row[name])]));
const inPercent = ({ occurrences, ...counts }: Record<string, number>) => ({
  occurrences,
  ...Object.fromEntries(Object.entries(counts).map(([name, n]) => [name, Math.round((1000 * n) / occurrences) / 10])),
});
console.table(Object.fromEntries(Object.entries({ ...rows, all }).map(([name, row]) => [name, inPercent(row)])));
