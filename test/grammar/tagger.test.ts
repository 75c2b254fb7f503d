import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashText } from '../../server/src/collections/hash.ts';
import { bundledLanguages, loadTagger } from '../../server/src/storage/models/grammarModels.ts';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';
import { anyText, LANGUAGES, SAMPLES } from './texts.ts';

function analyse(language, text) {
  const tagger = loadTagger(language);
  const { words, tags, lemmas, sentenceEnds } = tagger.tag(text);
  return { tokens: words.map(({ form }, i) => [form, tagger.tags[tags[i]], lemmas[i].text]), sentenceEnds };
}

test('seven languages are bundled', () => expect(bundledLanguages()).toEqual(LANGUAGES.toSorted()));

// After a token, braces hold its lemma, its part of speech, "+" and each fused one, and values of its features.
test.each([
  [
    'en',
    "She{she PRON 3 Fem Sing} has{have AUX} been reading{read VERB} her{her PRON Poss} children{child NOUN Plur}'s{'s PART} books.",
  ],
  ['en', "They book{book VERB} a book{book NOUN}, but it was{be AUX Past} n't{not PART} sent{send VERB Part}."],
  [
    'en',
    `Click{click VERB Imp} ${PLACEHOLDER}{${PLACEHOLDER} PROPN} to open{open VERB Inf} the folders{folder NOUN Plur}.`,
  ],
  ['it', 'Penso{pensare VERB 1 Sing Ind} che tu{tu PRON 2 Nom} abbia{avere VERB Sub 2 Sing} ragione.'],
  ['it', 'Lui{lui PRON 3 Masc} la{la PRON Clitic} vede nella{in ADP +DET} sua{suo DET Poss Fem} casa.'],
  ['it', 'Non vuole dirmelo{dire VERB Inf +PRON}, ma si{si PRON Clitic Reflex} sta preparando{preparare VERB Ger}.'],
  ['it', 'Tu mangi{mangiare VERB 2 Sing} poco e io parlavo{parlare VERB 1 Imp} troppo.'],
  ['fr', 'Il faut que tu viennes{venir VERB Sub 2} au{à ADP +DET} bureau.'],
  [
    'fr',
    'Nous devrons{devoir VERB Fut 1 Plur} y{y PRON Clitic} laisser nos{son DET Poss} fichiers{fichier NOUN Plur}.',
  ],
  [
    'de',
    'Du hast{haben AUX 2} deine{dein DET Poss} Häuser{Haus NOUN Plur} im{in ADP +DET} Mai aufgebaut{aufbauen VERB Part}.',
  ],
  ['de', 'Er sagte, sie sei{sein AUX Sub} aus den Ferienhäusern{Ferienhaus NOUN} gekommen.'],
  ['es', 'Tú tienes{tener VERB 2 Sing} que decírmelo{decir VERB Inf +PRON} cuando llegues{llegar VERB Sub 2}.'],
  ['es', 'Quiere que yo cierre{cerrar VERB Sub 1} tu{tu DET Poss} ventana del{de ADP +DET} salón.'],
  ['pt', 'Queres{querer VERB 2} que eu feche{fechar VERB Sub 1} a tua{teu DET Poss} janela?'],
  [
    'pt',
    'Ela{ele PRON Fem 3} disse-lhe{ele PRON Clitic} que os seus{seu DET Poss} filhos estão na{em ADP +DET} escola.',
  ],
  [
    'nl',
    'Wij{wij PRON 1 Plur} hebben{hebben AUX} uw{u PRON Poss} bestanden{bestand NOUN Plur} opgeslagen{opslaan VERB Part}.',
  ],
])('%s: %s', (language, marked) => {
  const withoutMarks = (text) => text.replace(/\{.*?\}/g, '');
  const tagger = loadTagger(language);
  const tagged = tagger.tag(withoutMarks(marked));
  for (const { 1: mark, index } of marked.matchAll(/\{(.*?)\}/g)) {
    const at = Array.from(tagged.ends).indexOf(withoutMarks(marked.slice(0, index)).length);
    const { pos, features, fused } = tagger.tags[tagged.tags[at]];
    const [lemma, ...facts] = mark.split(' ');
    const values = Object.entries(features).map(([name, value]) => (value === 'Yes' ? name : value));
    expect(tagged.lemmas[at].text).toBe(lemma);
    expect([pos, ...fused.map((part) => `+${part}`), ...values], lemma).toEqual(expect.arrayContaining(facts));
  }
});

test('only words are words', () => {
  const { words } = loadTagger('en').tag(`Über e.g. 12 , % 👍 ${PLACEHOLDER} www.example.org a@b.org file_name #tag`);
  expect(words.filter(({ isWord }) => isWord).map(({ form }) => form)).toEqual(['über', 'e.g.']);
});

describe.each(LANGUAGES)('%s', (language) => {
  const RESTYLINGS = [
    (text) => text.normalize('NFD'),
    (text) => text.replaceAll("'", '’'),
    (text) => text.replace(/"(.*?)"/, '“$1”'),
    (text) => text.replace(/"(.*?)"/, '«\u202F$1\u202F»'),
    (text) => text.replace(' - ', ' – ').replace('...', '…'),
    (text) => text.replace(/(?<=\p{Ll}{2})(?=\p{Ll}{3})/gu, '\u00AD'),
    (text) => text.replaceAll(' ', '\u00A0'),
    (text) => text.replace(/ (?=\p{L})/gu, '\r\n'),
  ];

  test('typography and wrapping change no word, tag, lemma or sentence', () => {
    const plain = analyse(language, SAMPLES[language]);
    const property = fc.property(fc.shuffledSubarray(RESTYLINGS), (restylings) => {
      expect(
        analyse(
          language,
          restylings.reduce((text, restyle) => restyle(text), SAMPLES[language]),
        ),
      ).toEqual(plain);
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test('any text is tagged in full, and alike whether its accents are composed or not', () => {
    const property = fc.property(anyText, (text) => {
      const tagged = loadTagger(language).tag(text);
      expect(tagged.sentenceEnds.at(-1) ?? 0).toBe(tagged.length);
      tagged.words.forEach(({ form, hash }, i) => {
        expect(hash).toBe(hashText(form));
        expect(tagged.lemmas[i].text).not.toBe('');
        expect(tagged.lemmas[i].hash).toBe(hashText(tagged.lemmas[i].text.toLowerCase()));
      });
      const latin = text.replace(/[^\0-\u017F]/gu, '');
      expect(analyse(language, latin.normalize('NFD'))).toEqual(analyse(language, latin));
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

test('tags stay the same after more word types than the tagger keeps', () => {
  const before = analyse('it', SAMPLES.it);
  const flood = loadTagger('it').tag(Array.from({ length: 70_000 }, (_, i) => `x${i.toString(36)}`).join(' '));
  expect(flood.words.at(-1).form).toBe(`x${(69_999).toString(36)}`);
  expect(analyse('it', SAMPLES.it)).toEqual(before);
});
