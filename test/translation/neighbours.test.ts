import { expect, test } from 'vitest';
import { loadSplitter } from '../../server/src/storage/alignment/aligners.ts';
import { loadMender } from '../../server/src/storage/translator/translatorFile.ts';
import { learnOrthography } from '../../server/src/translation/orthography.ts';
import { createTranslator } from '../../server/src/translation/translator.ts';

/** What becomes of a sentence where an engine chooses just its words. */
function written(language, text, isRecalled = false) {
  const split = loadSplitter({ language, unit: 'form' });
  const decode = ({ words }) => [{ words, links: words.map((_, i) => [i, i]), score: 0, isRecalled }];
  const target = { orthography: learnOrthography([], split), mend: loadMender(language) };
  return createTranslator(decode, { split }, target).translateSentence(text)[0].text;
}

test.each([
  ['fr', 'Il habite loin de le centre.', 'Il habite loin du centre.'],
  ['fr', 'Je parle à les enfants de le école.', "Je parle aux enfants de l'école."],
  ['fr', 'La ville est au ouest.', "La ville est à l'ouest."],
  ['fr', 'Je sais que il vient.', "Je sais qu'il vient."],
  ['fr', "Un verre d'vin.", 'Un verre de vin.'],
  ['en', 'She ate a apple and an pear.', 'She ate an apple and a pear.'],
  ['it', 'Il libro di il studente.', 'Il libro dello studente.'],
  ['es', 'Voy a el mercado.', 'Voy al mercado.'],
])('%s: %s', (language, chosen, mended) => expect(written(language, chosen)).toBe(mended));

test.each([
  ['fr', 'Je te demande de le faire.'],
  ['fr', 'Il commence à les voir.'],
  ['fr', 'Le héros parle des enfants.'],
  ['en', 'He is an FBI agent with a URL.'],
])('%s: "%s" stays', (language, text) => expect(written(language, text)).toBe(text));

test('a sentence of the memory stays as its translator wrote it', () => {
  expect(written('fr', 'Le vol de Edinburgh.', true)).toBe('Le vol de Edinburgh.');
});
