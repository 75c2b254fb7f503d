import { alignTokens, createWordAligner, wordsOf } from '../../alignment/aligner.ts';
import { flawOf, onBothSides, type Sides } from '../../alignment/corpus.ts';
import { dictionaryOf } from '../../alignment/dictionaries/dictionary.ts';
import { orient } from '../../alignment/dictionaries/direction.ts';
import { noteSkipped, type Skipped } from '../../alignment/preparation.ts';
import type { Splitter } from '../../alignment/units.ts';
import type { Link } from '../../alignment/words/grid.ts';
import { splittersFor } from '../../storage/alignment/aligners.ts';
import { type Bitext, describeSkippedPairs, readBitext } from '../../storage/alignment/bitexts.ts';
import { learnFrom } from '../../storage/alignment/dictionaryBuilding.ts';
import { openDictionary } from '../../storage/alignment/dictionaryImport.ts';
import type { AlignOptions } from '../align.ts';
import { printLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';
import { PAIR_VIEWS, pharaoh } from './pairViews.ts';

export async function alignWords(paths: string[], options: AlignOptions): Promise<void> {
  const bitext = readBitext(paths, { source: options.from, target: options.to });
  for (const note of bitext.notes) console.error(note);
  const skipped = await (options.dictionary
    ? alignWithDictionary(bitext, options.dictionary, options)
    : learnAndAlign(bitext, options));
  for (const line of describeSkippedPairs(skipped)) console.error(line);
}

async function learnAndAlign(bitext: Bitext, options: AlignOptions): Promise<Skipped> {
  const { corpus, alignment, priors, skipped } = await withProgressBar('Aligning', (onProgress) =>
    learnFrom(bitext, { ...options, priors: options.prior?.map(openDictionary) }, { onProgress }),
  );
  if (options.format === 'pharaoh') {
    await printLines(mapped(alignment.links(), pharaoh));
    return skipped;
  }
  const learnt = dictionaryOf('probabilistic', corpus, alignment.counts());
  const aligner = createWordAligner([learnt, ...priors]);
  const split = splittersFor(learnt, bitext.languages, options.tokenized);
  const left = new Set([...skipped.values()].flat());
  const links = alignment.links();
  await printLines(
    mapped(bitext.pairs(), (texts, index) => {
      const found: Link[] = links.next().value;
      return view(options, texts, left.has(index) ? undefined : alignTokens(aligner, tokensOf(texts, split), found));
    }),
  );
  return skipped;
}

async function alignWithDictionary(bitext: Bitext, name: string, options: AlignOptions): Promise<Skipped> {
  const dictionary = orient(openDictionary(name), bitext.languages);
  const aligner = createWordAligner([dictionary]);
  const split = splittersFor(dictionary, bitext.languages, options.tokenized);
  const skipped: Skipped = new Map();
  await printLines(
    mapped(bitext.pairs(), (texts, index) => {
      const tokens = tokensOf(texts, split);
      const reason = texts.skipped ?? flawOf(wordsOf(tokens));
      if (reason) noteSkipped(skipped, reason, index);
      if (options.format === 'pharaoh') return reason ? '' : pharaoh(aligner.link(wordsOf(tokens)));
      return view(options, texts, reason ? undefined : alignTokens(aligner, tokens));
    }),
  );
  return skipped;
}

const tokensOf = (texts: Sides<string>, split: Sides<Splitter>) => onBothSides((name) => split[name](texts[name]));

const view = ({ format }: AlignOptions, texts: Sides<string>, alignment: ReturnType<typeof alignTokens>): string =>
  alignment ? PAIR_VIEWS[format](alignment, texts) : format === 'json' ? 'null' : '';

function* mapped<Item>(items: Iterable<Item>, show: (item: Item, index: number) => string): Generator<string> {
  let index = 0;
  for (const item of items) yield show(item, index++);
}
