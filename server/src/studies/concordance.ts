import { evenSample } from '../learning/evenSample.ts';
import type { Concordance, ConcordanceLine, ConcordanceQuery } from '../protocol/study.ts';
import { InputError } from '../text/inputError.ts';
import type { Span } from '../text/span.ts';
import { wordForm } from '../text/typography.ts';
import { isTagged, itemAt, startOf } from './corpus/corpus.ts';
import { byClass } from './corpus/fragments.ts';
import { passageReader } from './corpus/passages.ts';
import { unitsOf } from './corpus/units.ts';
import type { Lab } from './lab.ts';

const CONTEXT = 60;

type Found = Omit<Concordance, 'lines'> & { readonly lines: (ConcordanceLine & { readonly span: Span })[] };

/** Up to `most` lines of each class. */
export function concordance({ corpus, texts }: Lab, query: ConcordanceQuery, most: number): Found {
  const { ngram, representation } = query;
  const [side] = corpus.sides;
  if (representation !== 'form' && !isTagged(side)) throw new InputError('An untagged corpus has only word forms.');
  const { tokens, pieceEnds } = side;
  const units = unitsOf(side, representation);
  const known = new Set(units);
  // What is no unit as it stands is read as text: "L'idea" is two.
  const wanted = ngram.split(/\s+/).flatMap((unit) => {
    const { starts, ends } = side.tokenise(unit);
    return known.has(unit) ? unit : starts.map((start, i) => wordForm(unit.slice(start, ends[i])));
  });
  if (wanted.length === 0) throw new InputError('Give the words to look for.');
  const fits = wanted.map((unit) => Uint8Array.from(units, (own) => Number(own === unit)));

  const [original, translated] = byClass(texts).map((ofClass) => {
    const places: number[] = [];
    for (const { from, to } of ofClass) {
      for (let at = startOf(pieceEnds, from), end = startOf(pieceEnds, to); at + fits.length <= end; at++) {
        let matched = 0;
        while (matched < fits.length && fits[matched][tokens[at + matched]]) matched++;
        if (matched === fits.length) places.push(at);
      }
    }
    return places;
  });
  const { inContext } = passageReader(corpus, 0);
  const lines = [...evenSample(translated, most), ...evenSample(original, most)].map((at) => {
    const { name, file, translated } = corpus.texts[itemAt(corpus.textEnds, itemAt(pieceEnds, at))];
    const { before, after, ...found } = inContext(at, at + fits.length);
    return {
      ...{ name, file, translated, ...found },
      before: before.length > CONTEXT ? before.slice(-CONTEXT).replace(/^\S*/, '…') : before,
      after: after.length > CONTEXT ? after.slice(0, CONTEXT).replace(/\S*$/, '…') : after,
    };
  });
  return { ngram, representation, original: original.length, translated: translated.length, lines };
}
