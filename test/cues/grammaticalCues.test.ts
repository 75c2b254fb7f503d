import { expect, test } from 'vitest';
import { createSpotter } from '../../server/src/cues/spotter.ts';
import { sentencesOf } from '../../server/src/grammar/tokenRange.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { unmark } from '../support/documents.ts';

const library = bundledLibrary();

/** ⟦ and ⟧ mark every instance that the cue counts. Whether one is shown depends on its passage, as tested elsewhere. */
function check(cue, language, marked) {
  const { tagger, cues } = library.resources(language);
  const spot = createSpotter(cues.rules, cues, tagger.tags);
  const { text, spans } = unmark(marked);
  const tagged = tagger.tag(text);
  const found = sentencesOf(tagged)
    .flatMap((sentence) => spot(tagged, sentence))
    .filter(({ rule }) => rule.cue === cue)
    .map(({ from, to }) => ({ start: tagged.starts[from], end: tagged.ends[to - 1] }));
  expect(found).toEqual(spans.map(({ start, end }) => ({ start, end })));
}

test.each([
  ['a subject that goes on', 'it', 'Il ministro entrò in aula. ⟦Egli⟧ prese la parola.'],
  ['contrast with another subject', 'it', 'Io lavoro e tu dormi.'],
  ['a focus word', 'it', 'Anche lui pensa di partire.'],
  ['a change of subject', 'it', 'Abbiamo aspettato a lungo. Lui è arrivato tardi.'],
  ['the subjunctive', 'it', 'Spero che tu sia contento.'],
  ['a pronoun after a preposition', 'it', 'Chi parte con lui arriva prima.'],
  ['a subject that goes on', 'es', 'El ministro entró en la sala. ⟦Él⟧ tomó la palabra.'],
  ['a repeated você', 'pt', 'Se você abrir o arquivo, ⟦você⟧ verá o erro.'],
])('subject pronouns: %s (%s)', (_, language, marked) => check('subject-pronoun', language, marked));

test.each([
  ['possessive', 'it', 'Apri il ⟦tuo documento⟧ e chiama la tua madre.'],
  ['possessive', 'it', 'Scegli la tua lingua. Lavati le ⟦tue mani⟧. Scrivi il tuo nome e il ⟦tuo indirizzo⟧.'],
  ['possessive', 'fr', 'Ouvrez ⟦votre fichier⟧, puis attendez votre tour.'],
  ['possessive', 'de', 'Öffnen Sie ⟦Ihre Datei⟧ und sagen Sie Ihre Meinung. Die Stadt ändert ihre Pläne.'],
  ['adverb-cluster', 'it', 'Parlava lentamente e ⟦chiaramente⟧. Rispose subito e gentilmente.'],
  ['adverb-cluster', 'en', 'She spoke softly and ⟦extremely⟧ well.'],
  ['passive', 'it', 'Il testo è ⟦stato approvato⟧ dal Consiglio.'],
  ['passive', 'fr', 'Le texte ⟦est adopté⟧ par le Conseil. Elle est partie hier.'],
  ['progressive', 'es', 'El programa ⟦está cargando⟧ los datos. El archivo está vacío.'],
  ['progressive', 'fr', 'Le programme ⟦est en train de charger⟧ les données.'],
  ['of-chain', 'en', 'We await the ⟦evaluation of the results of the project⟧.'],
  ['of-chain', 'en', 'We await the report of the Bank of England.'],
  ['article-preposition', 'en', 'Read ⟦the title of the chapter⟧ and the rest of the book.'],
  ['connective', 'nl', 'Het werkt ⟦echter⟧ niet.'],
])('%s in %s: %s', check);
