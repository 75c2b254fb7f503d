import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { alignTokens, createWordAligner } from '../../server/src/alignment/aligner.ts';
import { findChunks } from '../../server/src/alignment/chunker.ts';
import { dictionaryOfListing } from '../../server/src/alignment/dictionaries/listing.ts';
import { splitAtSpaces } from '../../server/src/alignment/units.ts';
import { loadAligner } from '../../server/src/storage/alignment/aligners.ts';

const shown = (alignment) =>
  alignment.chunks.map((chunk) =>
    ['source', 'target']
      .map((side) =>
        alignment[side]
          .slice(chunk[side].start, chunk[side].end)
          .map(({ word }) => word)
          .join(' '),
      )
      .join(' / '),
  );

it('finds the chunks of a pair with two reorderings', () => {
  const alignment = loadAligner({ source: 'pt', target: 'en' }).align(
    'Relatório sobre fontes de financiamento alternativas para a política agrícola europeia',
    'Report on alternative sources of financing for the European agricultural policy',
  );
  expect(shown(alignment)).toEqual([
    'relatório / report',
    'sobre / on',
    'fontes de financiamento alternativas / alternative sources of financing',
    'para / for',
    'a / the',
    'política agrícola europeia / european agricultural policy',
  ]);
  expect(alignment.chunks.map(({ pattern }) => pattern).join(' ')).toBe('A=A A=A ABCD=DABC A=A A=A ABC=CBA');
});

it('keeps a verb that moves far in one chunk with what it passes', () => {
  const { align } = loadAligner({ source: 'en', target: 'de' });
  expect(shown(align('We have bought a new house.', 'Wir haben ein neues Haus gekauft.'))).toContain(
    'bought a new house / ein neues haus gekauft',
  );
});

it('infers the one link that the dictionary leaves open in a chunk', () => {
  const pair = { source: ['torneira', 'esverdeada', 'partida'], target: ['broken', 'greenish', 'tap'] };
  const matrix = [
    [0, 0, 0.8],
    [0, 0, 0],
    [0.6, 0, 0],
  ];
  const chunks = findChunks(pair, matrix, [
    [0, 2],
    [2, 0],
  ]);
  expect(chunks).toEqual([
    { source: { start: 0, end: 3 }, target: { start: 0, end: 3 }, pattern: 'A_B=B_A', inferred: [1, 1] },
  ]);
});

it('infers no link between a word and a punctuation mark', () => {
  const pairs = [
    { source: 'um', target: 'one' },
    { source: 'dois', target: 'two' },
  ];
  const aligner = createWordAligner([
    dictionaryOfListing({ languages: {}, pairs }, { source: 'form', target: 'form' }),
  ]);
  const inferred = (source, target) =>
    alignTokens(aligner, { source: splitAtSpaces(source), target: splitAtSpaces(target) }).chunks.flatMap(
      (it) => it.inferred ?? [],
    );
  expect(inferred('um ou dois', 'one or two')).toEqual([1, 1]);
  expect(inferred('um ou dois', 'one , two')).toEqual([]);
});

it('covers both sentences in order, whatever the matrix', () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 8 })).chain(([rows, columns]) => {
    const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const link = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
    return fc.tuple(
      list(list(fc.constantFrom(0, 0, 0, 0.05, 0.9), columns), rows),
      fc.uniqueArray(link, { selector: String }),
    );
  });
  const property = fc.property(cases, ([matrix, links]) => {
    const pair = { source: matrix.map(() => 'a'), target: matrix[0].map(() => 'b') };
    const chunks = findChunks(pair, matrix, links);
    for (const side of ['source', 'target']) {
      expect([...chunks.map((it) => it[side].start), pair[side].length]).toEqual([
        0,
        ...chunks.map((it) => it[side].end),
      ]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
