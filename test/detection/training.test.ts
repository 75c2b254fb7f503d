import { expect, test } from 'vitest';
import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { trainStyle } from '../../server/src/analysis/trainStyle.ts';
import { sampleTexts } from '../../server/src/detection/training/samples.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';

const library = bundledLibrary();
const resources = library.resources('en');
const cues = { ...resources.cues, alternatives: undefined };
const random = seededRandom(1);
const pick = (...choices) => choices[Math.floor(random() * choices.length)];

/** The translators of this corpus share "by means of"; one of them alone is fond of "with gusto". */
function text(translated, source, sentences = 80) {
  const sentence = () => {
    const link = random() < (translated ? 0.5 : 0.05) ? 'by means of' : 'with';
    const habit = translated && source === '0' ? ' with gusto' : '';
    return `${pick('We', 'They')} ${pick('opened', 'mended', 'cleaned')} the ${pick('door', 'box', 'car')} ${link} a ${pick('tool', 'knife', 'stick')}${habit}.`;
  };
  return { translated, source, genre: 'technical', segments: Array.from({ length: sentences }, sentence) };
}

const texts = [true, false].flatMap((side) => Array.from({ length: 14 }, (_, i) => text(side, String(i))));
const train = (from) =>
  trainStyle(
    { ...resources, cues, samples: sampleTexts(from, resources.tagger) },
    resources.tagger.tags,
    seededRandom(2),
  );
const style = train(texts);

test('a trained model judges new texts, and marks what its translators share', () => {
  const analyser = createAnalyser({ ...library, resources: () => ({ ...resources, cues, style }) });
  const check = ({ segments }) =>
    analyser.open(segments.join(' '), { format: 'text', language: 'en', genre: 'technical' }).check();
  const [translation, original] = [check(text(true, '0')), check(text(false, 'new'))];
  expect([translation.verdict.label, original.verdict.label]).toEqual(['translated', 'original']);
  expect(new Set(translation.findings.map(({ phrase }) => phrase))).toEqual(new Set(['by means of']));
  expect(original.findings).toEqual([]);
});

test('training gives the same model each time', () => {
  expect(train(texts)).toEqual(style);
});

test('too few sources are refused', () => {
  expect(() => train(texts.filter(({ source }) => Number(source) < 2))).toThrow('at least 3 sources');
});
