// How often the words that a speaker really used are among the first three equivalents of a flagged English phrase:
// `npx tsx server/rebuild/equivalentsStudy.ts [dev|test]`.
import { wordsOf } from '../src/alignment/aligner.ts';
import { onBothSides } from '../src/alignment/corpus.ts';
import { counterpartOf } from '../src/alignment/counterpart.ts';
import { createAnalyser } from '../src/analysis/analyser.ts';
import { CATALOGUE } from '../src/cues/catalogue.ts';
import { bundledLibrary } from '../src/storage/models/library.ts';
import { blindShare, entryFor, LONGEST_PHRASE, nativeShare, rankedBy } from '../src/suggestions/equivalents/table.ts';
import { labelledFile, readLabelled } from './corpora.ts';

const library = bundledLibrary();
const analyser = createAnalyser(library);
const split = process.argv[2] ?? 'dev';

function study(language: string) {
  const speeches = readLabelled(labelledFile('parliament', language, split)).filter(
    ({ origLang }) => origLang === language,
  );
  const aligner = library.aligner({ source: 'en', target: language });
  const table = library.equivalents('en', language) ?? { lines: '' };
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
  const counts = { occurrences: 0, aligned: 0, native: 0, blind: 0 };
  for (const { texts } of speeches) {
    texts.en?.forEach((source, i) => {
      const text = { source, target: texts[language]?.[i] ?? '' };
      const pair = wordsOf(onBothSides((side) => aligner.split[side](text[side])));
      const links = aligner.link(pair);
      for (let from = 0; from < pair.source.length; from++) {
        for (let to = from + 1; to <= Math.min(pair.source.length, from + 2 * LONGEST_PHRASE); to++) {
          const phrase = pair.source.slice(from, to).join(' ');
          if (!flagged.has(phrase)) continue;
          counts.occurrences++;
          const counterpart = counterpartOf(links, 'source', { from, to });
          if (!counterpart) continue;
          counts.aligned++;
          const used = pair.target.slice(counterpart.from, counterpart.to).join(' ');
          const entry = entryFor(table, phrase);
          const isFound = (share: typeof nativeShare) =>
            Number(
              entry !== undefined &&
                rankedBy(share, entry)
                  .slice(0, 3)
                  .some((it) => it.phrase.toLowerCase() === used),
            );
          counts.native += isFound(nativeShare);
          counts.blind += isFound(blindShare);
        }
      }
    });
  }
  const percent = (count: number) => Math.round((1000 * count) / counts.aligned) / 10;
  return { language, phrases: flagged.size, ...counts, native: percent(counts.native), blind: percent(counts.blind) };
}

console.table(['fr', 'it', 'pt'].map(study));
