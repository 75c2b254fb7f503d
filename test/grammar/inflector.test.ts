import { expect, test } from 'vitest';
import { loadInflector } from '../../server/src/storage/models/grammarModels.ts';

const featuresOf = (written) => Object.fromEntries(written.split('|').map((pair) => pair.split('=')));

test.each([
  ['en', 'child', 'NOUN', 'Number=Plur', 'children'],
  ['en', 'take', 'VERB', 'VerbForm=Part|Tense=Past', 'taken'],
  ['en', 'try', 'VERB', 'VerbForm=Fin|Tense=Pres|Person=3|Number=Sing', 'tries'],
  ['it', 'essere', 'AUX', 'VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Sing', 'è'],
  ['it', 'capire', 'VERB', 'VerbForm=Fin|Mood=Ind|Tense=Pres|Person=1|Number=Sing', 'capisco'],
  ['it', 'politico', 'ADJ', 'Gender=Fem|Number=Plur', 'politiche'],
  ['fr', 'cheval', 'NOUN', 'Number=Plur', 'chevaux'],
  ['fr', 'prendre', 'VERB', 'VerbForm=Fin|Mood=Ind|Tense=Pres|Person=1|Number=Plur', 'prenons'],
  ['es', 'pensar', 'VERB', 'VerbForm=Fin|Mood=Ind|Tense=Pres|Person=3|Number=Plur', 'piensan'],
  ['pt', 'informação', 'NOUN', 'Number=Plur', 'informações'],
  ['de', 'Haus', 'NOUN', 'Number=Plur|Case=Nom', 'Häuser'],
  ['nl', 'maken', 'VERB', 'VerbForm=Part', 'gemaakt'],
])('%s: %s as %s with %s is %s', (language, lemma, pos, features, form) => {
  expect(loadInflector(language).forms(lemma, pos, featuresOf(features))[0].form).toBe(form);
});

test('a word that no text holds is inflected by its ending, and marked as a guess', () => {
  expect(loadInflector('en').forms('blorp', 'NOUN', { Number: 'Plur' })[0]).toMatchObject({
    form: 'blorps',
    evidence: 'guessed',
  });
});
