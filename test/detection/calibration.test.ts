import { expect, test } from 'vitest';
import { verdictOf } from '../../server/src/detection/calibration.ts';
import { calibrateGenres } from '../../server/src/detection/training/calibrate.ts';

/** Sources that hardly differ, with originals at -0.2 and translations at 0.2. */
const scored = (sources) =>
  [false, true].flatMap((translated) =>
    Array.from({ length: 4 * sources }, (_, i) => ({
      sample: { translated, genre: 'technical', source: String(i >> 2), words: 250, segments: [] },
      score: (translated ? 0.2 : -0.2) + (i % 2 ? 0.05 : -0.05),
    })),
  );
const labelOf = (calibration) => verdictOf(0.05 * 1000, 1000, calibration).label;

test('a few sources that agree are trusted less than many', () => {
  expect([3, 300].map((sources) => labelOf(calibrateGenres(scored(sources)).technical))).toEqual([
    'uncertain',
    'translated',
  ]);
});

test('a genre that was never measured needs more evidence', () => {
  expect(labelOf(calibrateGenres(scored(300)).general)).toBe('uncertain');
});
