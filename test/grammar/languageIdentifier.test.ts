import { expect, test } from 'vitest';
import { loadLanguageIdentifier, loadTagger } from '../../server/src/storage/models/grammarModels.ts';
import { LANGUAGES, SAMPLES } from './texts.ts';

const { identify, isForeign } = loadLanguageIdentifier();

function foreign(language, sentence) {
  const tagged = loadTagger(language).tagSentence(sentence);
  return isForeign(tagged, 0, tagged.length, language);
}

test.each(LANGUAGES)('%s is identified, in capitals and with decomposed accents too', (language) => {
  const sample = SAMPLES[language];
  expect([sample, sample.toUpperCase(), sample.normalize('NFD')].map(identify)).toEqual([language, language, language]);
});

test('a long text has the language of most of it, whatever it opens with', () => {
  expect(identify(`${SAMPLES.en} `.repeat(100) + `${SAMPLES.it} `.repeat(300))).toBe('it');
});

test.each([
  ['Polish', 'Nie wiem jeszcze, czy jutro pójdziemy do kina, bo to zależy od pogody i od tego, co powie mama.'],
  [
    'Catalan',
    'Els veïns del barri van demanar a l’ajuntament que arreglés els carrers, però encara no hi ha cap resposta i la gent està cansada.',
  ],
  ['Galician', 'Non foi posíbel abrir o ficheiro porque o cartafol de destino está a ser usado por outro programa.'],
  ['Afrikaans', 'Die program kan nie die dokument oopmaak nie, want dit is te groot en daar is geen plek op die skyf.'],
  ['Swedish', 'Jag vet inte om vi kan komma i morgon, men det vore roligt att se er igen under sommaren.'],
  ['Danish', 'Det er en god dag at gå en tur i skoven, men vi har ikke tid til det før på søndag.'],
  ['Romanian', 'Nu știu dacă mâine vom merge la munte, pentru că vremea este rea și drumul este lung.'],
  ['Japanese', '明日は雨が降るかもしれないので、傘を持って行ったほうがいいでしょう。'],
  ['too little', 'Hotel Roma'],
  ['no words', '12 + 30 = 42 https://example.org/the/and/of'],
  ['nothing', ''],
])('%s is none of ours', (_, text) => expect(identify(text)).toBeUndefined());

test.each([
  ['it', 'This sentence was left in English by the translator.'],
  ['es', 'Não sei se ele vem amanhã com os filhos.'],
  ['nl', 'Das habe ich nicht gewusst, und es tut mir leid.'],
  ['en', 'Je ne sais pas ce que vous voulez dire.'],
  ['en', 'Nie wiem jeszcze, czy jutro pójdziemy razem nad morze.'],
])('in %s, foreign: %s', (language, sentence) => expect(foreign(language, sentence)).toBe(true));

test.each([
  ['it', 'Il team ha fatto il download del software open source durante il meeting.'],
  ['it', 'Ho letto The Lord of the Rings.'],
  ['de', 'Das Update für den Browser ist ein echtes Must-have.'],
  ['en', 'It had a certain je ne sais quoi, as they say.'],
  ['fr', 'Git push origin'],
  ['pt', 'Configurar servidor proxy'],
])('in %s, native: %s', (language, sentence) => expect(foreign(language, sentence)).toBe(false));

test('nothing is foreign to a language that the model lacks', () => {
  const tagged = loadTagger('en').tagSentence(SAMPLES.en);
  expect(isForeign(tagged, 0, tagged.length, 'pl')).toBe(false);
});
