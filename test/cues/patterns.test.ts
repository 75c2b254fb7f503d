import { describe, expect, test } from 'vitest';
import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { parseCalqueList } from '../../server/src/analysis/project/calqueList.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { InputError } from '../../server/src/text/inputError.ts';
import { unmark } from '../support/documents.ts';

const analyser = createAnalyser(bundledLibrary());

function listOf(entry, language = 'en') {
  const calque = { use: 'our wording', flag: ['Yes.'], allow: ['No.'], ...entry };
  return parseCalqueList(JSON.stringify({ version: 1, language, calques: [calque] }), 'team.calques.json');
}

function findingsOf(list, text, language = list.language) {
  const { findings, words } = analyser.open(text, { format: 'text', language, calqueLists: [list] }).check();
  expect(words, 'the text was not checked').toBeGreaterThan(0);
  return findings.filter(({ message }) => message.includes('our wording'));
}

/** ⟦ and ⟧ mark all that the pattern must underline. */
function check(pattern, marked, language = 'en') {
  const { text, spans } = unmark(marked);
  expect(findingsOf(listOf({ pattern }, language), text)).toMatchObject(spans);
}

describe('the pattern notation', () => {
  test.each([
    ['words, in any case', 'Red tape', '⟦RED tape⟧ is not red or taped, but ⟦red\ntape⟧.'],
    ['whole words only', 'tape', 'The tapes hold no videotape.'],
    ['alternatives', 'red|blue tape', 'We sell ⟦red tape⟧, green tape and ⟦blue tape⟧.'],
    ['an optional word', 'the red? tape', 'Cut ⟦the tape⟧, ⟦the red tape⟧ and the blue tape.'],
    ['optional alternatives', 'the red|blue? tape', 'Cut ⟦the tape⟧, ⟦the blue tape⟧ and the green tape.'],
    ['an optional last word', 'red tape?', 'We sell ⟦red tape⟧ and ⟦red⟧ wine.'],
    ['a lemma', '[take] place', 'It ⟦took place⟧ here, and it ⟦takes place⟧ every year.'],
    ['an ending', 'very *ly', 'She spoke ⟦very slowly⟧ and was very calm.'],
    ['any token', 'red * blue', 'We saw ⟦red and blue⟧, ⟦red, blue⟧ and red blue.'],
    ['a part of speech', 'the ADJ house', 'We sold ⟦the old house⟧ and kept the house.'],
    ['a word as one part of speech', 'book:VERB', 'We will ⟦book⟧ a room and read a book.'],
    ['a feature by its value', 'the NOUN:Plur', 'The dog chased ⟦the cats⟧.'],
    ['a feature by name and value', 'the NOUN:Number=Sing', '⟦The dog⟧ chased the cats.'],
    ['a feature that is yes or absent', '*:Poss house', 'We sold ⟦our house⟧ and bought the house.'],
    ['context outside braces', 'the {red} tape', 'Cut the ⟦red⟧ tape with the red knife.'],
    ['negation', '{red} !tape|wine', 'We have red tape, red wine and ⟦red⟧ paint.'],
    ['negation at the edges', '!the {tape} !is', '⟦Tape⟧ it with the tape or with more ⟦tape⟧'],
    ['the start of a sentence', '^ {now}', '⟦Now⟧ we must go. We must go now. ⟦Now⟧ it is late.'],
    ['the end of a sentence', '{now} .? $', 'Now we must go. We must go ⟦now⟧.'],
    ['an edge among alternatives', '^|, {then}', '⟦Then⟧ we ate, ⟦then⟧ we slept and then we left.'],
    ['a gap', 'turn ... off', 'We ⟦turn off⟧ the tap and ⟦turn the big light off⟧.'],
    ['a gap of six tokens', 'turn ... off', 'We ⟦turn all of the very big lights off⟧.'],
    ['no gap of seven', 'turn ... off', 'We turn all of the very big red lights off.'],
    ['no gap over punctuation', 'turn ... off', 'We turn left, then get off.'],
    ['no match over two sentences', 'red . tape', 'The box is red. Tape is in it.'],
    ['punctuation', '{well} ,|:|?|!', '⟦Well⟧, is it going ⟦well⟧? It is going well enough.'],
    ['a contraction, with either apostrophe', 'do n’t', "We ⟦don't⟧ know and they ⟦don’t⟧ care."],
    ['an English hyphen', 'so - called', 'This is the ⟦so-called⟧ problem.'],
  ])('%s', (_, pattern, marked) => check(pattern, marked));

  test.each([
    ['an elision', "l' uomo", 'Ho visto ⟦l’uomo⟧ con il cane.', 'it'],
    ['a fused article', 'ADP:+DET casa', 'Esco ⟦dalla casa⟧ di Anna e torno a casa.', 'it'],
    ['a hyphenated pronoun', 'dit -il', 'Nous partons demain, ⟦dit-il⟧ à sa mère.', 'fr'],
    ['accents, composed or not', 'de\u0301ja\u0300 vu', 'Nous avons ⟦déjà vu⟧ ce film.', 'fr'],
  ])('%s', (_, pattern, marked, language) => check(pattern, marked, language));

  test('the most gaps allowed finish on a long sentence where every one of them fits', () => {
    check('* ... * ... * ... * ... zebra', `We saw ${'the big dog and '.repeat(500)}the end.`);
  });
});

describe('a bad pattern is refused with the list’s name and the cause', () => {
  test.each([
    ['{red tape', 'has a brace without its partner'],
    ['red} tape', 'has a brace without its partner'],
    ['red} {tape', 'has a brace without its partner'],
    ['the? tape', 'starts with an optional word'],
    ['... tape', 'starts with an optional word'],
    ['', 'underlines no word'],
    ['!tape', 'underlines no word'],
    ['{^} tape', 'underlines no word'],
    ['red {tape?}', 'underlines no word'],
    ['a ... a ... a ... a ... a ... b', 'has more than 4 optional words and gaps'],
    ['{red} and {blue}', 'more than one pair of braces'],
    ['{ red tape }', 'does not touch its word'],
    ['$ {we}', 'after its start or'],
    ['@subject tape', 'no word class “@subject”'],
  ])('“%s” %s', (pattern, cause) => {
    expect(() => listOf({ pattern })).toThrow(InputError);
    expect(() => listOf({ pattern })).toThrow(new RegExp(`^team\\.calques\\.json.*${cause}`));
  });
});

describe('an entry', () => {
  const text = 'We must cut the red tape.';

  test('gives its wording and its note', () => {
    const [{ message }] = findingsOf(listOf({ pattern: 'red tape', note: 'The client prefers it.' }), text);
    expect(message).toBe('“red tape” reads as a calque. Try “our wording”. The client prefers it.');
  });

  test.each([
    ['en-GB', 1],
    ['en_gb', 1],
    ['en-US', 0],
    ['en', 0],
  ])('for one region, in %s, has %i findings', (language, count) => {
    expect(findingsOf(listOf({ pattern: 'red tape', regions: ['GB'] }), text, language)).toHaveLength(count);
  });

  test('is not applied to another language', () => {
    expect(findingsOf(listOf({ pattern: 'red tape' }, 'fr'), text, 'en')).toEqual([]);
  });

  test.each(['flag', 'allow'])('needs a sentence to %s', (field) => {
    expect(() => listOf({ pattern: 'red tape', [field]: [] })).toThrow(new RegExp(`${field}.*one sentence or more`));
  });
});
