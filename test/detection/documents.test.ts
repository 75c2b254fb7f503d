import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cueFiguresPage } from '../../server/rebuild/steps/cueFigures.ts';
import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { CUES } from '../../server/src/protocol/findings.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { xliff } from '../support/documents.ts';

const analyser = createAnalyser(bundledLibrary());
const sample = (name) => readFileSync(`media/samples/${name}.txt`, 'utf8');
const open = (text, options = {}) => analyser.open(text, { format: 'text', ...options });
const check = (text, options) => open(text, options).check();
const cuesOf = ({ findings }) => findings.flatMap(({ evidence }) => evidence.map(({ cue }) => cue));

describe.each(['en', 'it'])('in %s', (language) => {
  const [translated, native] = [sample(`translated.${language}`), sample(`native.${language}`)];

  test('a literal translation is called translated, and a native text stays nearly clean', () => {
    expect(check(translated)).toMatchObject({ language, verdict: { label: 'translated' } });
    expect(check(translated).findings.length).toBeGreaterThanOrEqual(4);
    expect(check(native).verdict.probability).toBeLessThan(0.5);
    expect(check(native).findings.length).toBeLessThanOrEqual(1);
  });

  test('findings stay when native text around them turns the verdict', () => {
    const alone = check(translated, { genre: 'general' });
    const embedded = check([translated, ...Array(12).fill(native)].join('\n\n'), { genre: 'general' });
    expect(embedded.verdict.probability).toBeLessThan(0.5);
    const kept = alone.findings.filter(({ start }) => embedded.findings.some((finding) => finding.start === start));
    expect(kept.length).toBeGreaterThan(0.7 * alone.findings.length);
  });

  test('each step of sensitivity shows more', () => {
    const [low, normal, high] = ['low', 'normal', 'high'].map(
      (sensitivity) => check(translated, { sensitivity }).findings.length,
    );
    expect(low).toBeLessThanOrEqual(normal);
    expect(normal).toBeLessThan(high);
  });

  test('a reference that writes the same way takes the verdict and all but the calques back', () => {
    const result = check(translated, { reference: Array(60).fill(translated) });
    expect(result.verdict.probability).toBeLessThan(0.5);
    expect(cuesOf(result).filter((cue) => cue !== 'calque')).toEqual([]);
  });

  test('the drivers of the report add up to its verdict', () => {
    const { drivers, verdict, sentences } = open(translated).report();
    const logOdds = drivers.reduce((sum, { weight }) => sum + weight, 0);
    expect(1 / (1 + Math.exp(-logOdds))).toBeCloseTo(verdict.probability, 6);
    expect(sentences.every(({ start, end }) => /^\S.*\S$/s.test(translated.slice(start, end)))).toBe(true);
  });

  test('typography does not move the verdict', () => {
    const plain = translated
      .replace(/[‘’]/g, "'")
      .replace(/[“”«»]/g, '"')
      .replace(/[–—]/g, '-');
    expect(check(plain.replaceAll("'", '’')).verdict).toEqual(check(plain).verdict);
  });
});

test('the same wording is surer the more there is of it, and too little gets no verdict', () => {
  const paragraph = sample('translated.en').split(/\s+/).slice(0, 60).join(' ');
  const [short, long] = [1, 10].map((times) => check(`${paragraph}\n\n`.repeat(times), { genre: 'general' }).verdict);
  expect(short.label).toBe('too-short');
  expect(Math.abs(long.probability - 0.5)).toBeGreaterThan(Math.abs(short.probability - 0.5));
});

test('a passage in another language is left alone, and counted', () => {
  const english = sample('native.en');
  const result = check(`${english}\n\nNous avons reçu les informations que vous nous avez envoyées hier soir.\n`);
  expect(result).toMatchObject({ words: check(english).words, skipped: { 'in another language': 1 } });
  expect(cuesOf(result)).not.toContain('calque');
});

test('text that is not in the language it declares does not pass for clean', () => {
  const file = xliff([['1', 'Wir haben es.', 'Nous avons reçu le document que vous nous avez envoyé hier soir.']]);
  expect(check(file, { format: 'xliff' }).problems[0].message).toContain('not in English');
});

test.each([
  ['the setting', { language: 'pt_br' }, { language: 'pt-BR', languageFrom: 'setting' }],
  [
    'the text, with the region of the name',
    { fileName: 'guia.pt-BR.txt' },
    { language: 'pt-BR', languageFrom: 'detection' },
  ],
  ['the text, against the name', { fileName: 'guia.it.txt' }, { language: 'pt', languageFrom: 'detection' }],
])('the language comes from %s', (_, options, expected) => {
  expect(check('Não sei se ele já chegou, mas a reunião começa às nove e não podemos esperar.', options)).toMatchObject(
    expected,
  );
});

test('ordinary subject pronouns count in Portugal, and not in Brazil', () => {
  const text = 'O ministro chegou cedo. Ele falou com todos. Ele saiu depois do almoço.\n\n'.repeat(12);
  const pronouns = (language) =>
    open(text, { language })
      .report()
      .cueRates.find(({ cue }) => cue === 'subject-pronoun').count;
  expect([pronouns('pt-PT'), pronouns('pt-BR')]).toEqual([24, 0]);
});

test('a rate is pooled over very short segments, and only some instances are marked', () => {
  const nouns = ['profilo', 'account', 'computer', 'telefono', 'calendario', 'documento', 'progetto', 'messaggio'];
  const units = nouns.flatMap((noun) =>
    ['Apri', 'Controlla', 'Aggiorna', 'Scegli'].map((verb) => [verb + noun, 'Do it', `${verb} il tuo ${noun}`]),
  );
  const marked = cuesOf(check(xliff(units, 'it'), { format: 'xliff' })).filter((cue) => cue === 'possessive');
  expect(marked.length).toBeGreaterThan(0);
  expect(marked.length).toBeLessThan(units.length / 4);
});

test('the report names native items that a text lacks', () => {
  const text = 'Der Benutzer öffnet die Datei. Das Programm zeigt den Inhalt der Datei an.\n\n'.repeat(150);
  expect(
    open(text)
      .report()
      .underused.map(({ name }) => name),
  ).toContain('Pronominal adverbs');
});

test('the manual explains every cue, and its figures are those of the models', () => {
  const anchors = [...readFileSync('docs/cues.md', 'utf8').matchAll(/^## (.*)/gm)].map(([, title]) =>
    title.toLowerCase().replaceAll(' ', '-'),
  );
  expect(anchors).toEqual(expect.arrayContaining(Object.keys(CUES)));
  expect(readFileSync('docs/cue-figures.md', 'utf8')).toBe(cueFiguresPage());
});

test('an everyday word is marked only where it piles up', () => {
  const marked = (times) => {
    const text = `${sample('translated.it')}\n\n${'Il programma fornisce un modo semplice per farlo. '.repeat(times)}`;
    const { findings } = check(text, { genre: 'technical' });
    return findings.filter((finding) => finding.text === 'fornisce').length;
  };
  expect(marked(1)).toBe(0);
  expect(marked(6)).toBeGreaterThan(0);
});
