import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { read, reread } from '../../server/src/formats/formats.ts';
import { fileSpan } from '../../server/src/text/mappedText.ts';
import { describeSegment } from './fixture.ts';
import { SAMPLES } from './samples.ts';

const SETTINGS = { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) };
const TYPING = ['', 'a', 'Sì', ' ', '.', '\n', '\n\n', '\r\n', '\r', '😀'];

const editsWith = (pieces) =>
  fc.array(
    fc.record({
      place: fc.noBias(fc.nat(100_000)),
      deleted: fc.constantFrom(0, 0, 0, 1, 1, 2, 9, 60, 100_000),
      inserted: fc.constantFrom(...TYPING, ...pieces),
    }),
    { minLength: 1, maxLength: 12, size: 'max' },
  );

function edit(text, { place, deleted, inserted }) {
  const start = place % (text.length + 1);
  const oldEnd = Math.min(text.length, start + deleted);
  return {
    text: text.slice(0, start) + inserted + text.slice(oldEnd),
    change: { start, oldEnd, newEnd: start + inserted.length },
  };
}

const editAll = (text, edits) => edits.reduce((edited, next) => edit(edited, next).text, text);

describe.each(SAMPLES)('$format', ({ format, text: sample, pieces }) => {
  test('the sample is sound', () => {
    const { segments, problems } = read(sample, format);
    expect(problems).toEqual([]);
    expect(segments.length).toBeGreaterThan(3);
  });

  test('after any edits, reading again equals reading afresh', () => {
    const property = fc.property(editsWith(pieces), (edits) => {
      let text = sample;
      let reading = read(text, format);
      for (const next of edits) {
        const edited = edit(text, next);
        text = edited.text;
        reading = reread(reading, text, edited.change);
        expect(JSON.stringify(reading, null, 1)).toBe(JSON.stringify(read(text, format), null, 1));
      }
    });
    fc.assert(property, SETTINGS);
  });

  test('every word’s span in the file holds that word, and every problem lies in the file', () => {
    const property = fc.property(editsWith(pieces), (edits) => {
      const text = editAll(sample, edits);
      const { segments, problems } = read(text, format);
      const misplaced = segments
        .flatMap(({ source, target }) => (source ? [source, target] : [target]))
        .flatMap((mapped) =>
          Array.from(mapped.text.matchAll(/[a-z]+/gi), ({ 0: word, index }) => {
            const { start, end } = fileSpan(mapped, { start: index, end: index + word.length });
            return { word, raw: text.slice(start, end) };
          }),
        )
        // Markup may stand inside a word, but never at its ends.
        .filter(({ word, raw }) => raw !== word && !new RegExp(`^${[...word].join('[^]*')}$`).test(raw));
      expect(misplaced).toEqual([]);
      expect(problems.filter(({ span }) => span.start < 0 || span.start > span.end || span.end > text.length)).toEqual(
        [],
      );
    });
    fc.assert(property, SETTINGS);
  });

  test('a keystroke leaves most segments as the same objects', () => {
    const before = read(sample, format);
    const kept = new Set(before.segments);
    const start = before.segments.at(-1).target.offset;
    const { text, change } = edit(sample, { place: start, deleted: 0, inserted: 'a' });
    const { segments } = reread(before, text, change);
    expect(segments.filter((segment) => kept.has(segment)).length).toBeGreaterThanOrEqual(segments.length / 2);
  });

  test.each(['\r\n', '\r'])('line ends of %j give the same segments', (end) => {
    const describeAll = (text) => read(text, format).segments.map((it) => [it.id, it.targetLang, describeSegment(it)]);
    expect(describeAll(sample.replaceAll('\n', end))).toEqual(describeAll(sample));
  });
});

test('XML in which a problem is found is malformed to a strict parser too', () => {
  const { text: sample, pieces } = SAMPLES.find(({ format }) => format === 'tmx');
  const property = fc.property(editsWith(pieces), ([first]) => {
    const { text } = edit(sample, first);
    fc.pre(text.startsWith('<tmx ') && read(text, 'tmx').problems.length > 0);
    expect(() => new SaxesParser().write(text).close()).toThrow();
  });
  fc.assert(property, SETTINGS);
});
