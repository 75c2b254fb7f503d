import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashText } from '../../server/src/collections/hash.ts';
import { countKeys } from '../../server/src/learning/counting.ts';
import { forEachEntry } from '../../server/src/learning/sparseRows.ts';
import { areaUnderCurve, upperTail } from '../../server/src/learning/statistics.ts';
import { buildWeightTable, sumWeights } from '../../server/src/learning/weightTable.ts';

test('counting keeps exactly the keys found in enough items', () => {
  const items = fc.array(fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer())));
  fc.assert(
    fc.property(items, (lists) => {
      const { rows, keys } = countKeys(lists, (list, count) => list.forEach(count), 2);
      lists.forEach((list, row) => {
        const found = [];
        forEachEntry(rows, row, (column, count) => found.push(...Array(count).fill(keys[column])));
        const isShared = (key) => lists.filter((other) => other.includes(key)).length >= 2;
        expect(found.sort()).toEqual(list.filter(isShared).sort());
      });
    }),
    { seed: 1 },
  );
});

test('a weight table gives back its weights nearly, and 0 for other keys', () => {
  const keys = Array.from({ length: 5000 }, (_, i) => hashText(`word ${i}`));
  const weights = Float64Array.from(keys, (_, i) => Math.sin(i));
  const table = buildWeightTable(keys, weights);
  const weightOf = (key) => sumWeights(table, Int32Array.of(key), 1);
  expect(Math.max(...keys.map((key, i) => Math.abs(weightOf(key) - weights[i])))).toBeLessThan(0.01);
  expect(keys.filter((_, i) => weightOf(hashText(`other ${i}`)) !== 0)).toEqual([]);
});

test('the tail of a count is Poisson without dispersion, and geometric with a dispersion of 1', () => {
  expect(upperTail(3, 1, 0)).toBeCloseTo(1 - 2.5 / Math.E, 5);
  expect(upperTail(4, 2, 1)).toBeCloseTo((2 / 3) ** 4, 10);
  expect(upperTail(30_000, 10_000, 0.1)).toBeLessThan(0.001);
  expect(upperTail(10_000, 10_000, 0.1)).toBeCloseTo(0.458, 2);
});

test('the area under the curve counts a tie as half', () => {
  expect(areaUnderCurve([1, 2], [0, 2])).toBe(0.625);
});
