import { describe, expect, test } from 'vitest';
import { fixesFor, safeEdits } from '../../server/src/analysis/suggestions/fixes.ts';
import { applyEdits } from '../../server/src/text/span.ts';
import { xliff1, xliff2 } from '../formats/fixture.ts';
import { advice, fixed, open, ownList } from './support.ts';

/** The texts after each fix of the words in ⟦⟧, which are flagged whatever rules the style model has mined. */
function fixesOf(language, marked) {
  const words = /⟦(.*)⟧/.exec(marked)[1];
  const text = marked.replace(/[⟦⟧]/g, '');
  const list = ownList(language, { [words.toLowerCase()]: undefined });
  return fixed(text, text.slice(marked.indexOf('⟦')), {
    language,
    calqueLists: [list],
    disabledCues: ['subject-pronoun'],
  });
}

// Each row has a sentence that gets a fix, and one with the same words that must not.
describe.each([
  [
    'a word of a second sense',
    [
      ['en', 'These figures ⟦indicate⟧ that sales fell.', 'The mayor may ⟦indicate⟧ that she will go.'],
      ['en', 'We work ⟦in the field of⟧ energy.', 'We slept ⟦in the field of⟧ wheat.'],
      ['it', 'Dobbiamo ⟦esaminare⟧ i dati.', 'Dobbiamo ⟦esaminare⟧ i candidati.'],
      ['it', 'La sala ⟦dispone⟧ di due uscite.', 'Il bando ⟦dispone⟧ di rinviare la prova.'],
      ['it', 'Non ⟦fa senso⟧ partire ora.', 'Quel ragno ⟦fa senso⟧ a tutti.'],
      ['fr', 'Le choix est ⟦basé⟧ sur des faits.', 'Le navire est ⟦basé⟧ sur la Loire.'],
      ['fr', 'Elle ⟦possède⟧ une ferme.', 'Elle ⟦possède⟧ bien son latin.'],
      ['de', 'Wir ⟦verwenden⟧ einen Filter.', 'Wir ⟦verwenden⟧ viel Mühe auf den Garten.'],
      ['es', 'Hay que ⟦examinar⟧ los datos.', 'Hay que ⟦examinar⟧ las carpetas del disco.'],
      ['pt', 'Saiu cedo ⟦a fim de⟧ descansar.', 'Ela está ⟦a fim de⟧ dançar.'],
      ['pt', 'A tarefa ⟦requer⟧ paciência.', 'O inquilino ⟦requer⟧ a revisão da renda.'],
      ['pt', 'Falo ⟦na qualidade de⟧ relator.', 'Houve ganhos ⟦na qualidade de⟧ vida.'],
      ['nl', 'Er zijn ⟦enkele⟧ fouten.', 'Gebruik hier ⟦enkele⟧ aanhalingstekens.'],
    ],
  ],
  [
    'a second construction',
    [
      ['en', 'Tenants were ⟦obliged⟧ to pay.', 'I was ⟦obliged⟧ to her for the lift.'],
      ['en', 'We have ⟦thus⟧ won.', 'We have ⟦thus⟧ far won.'],
      ['en', '⟦It is possible to⟧ write plugins.', '⟦It is possible to⟧ write plugins and never was.'],
      ['en', 'We pay ⟦as soon as⟧ it arrives.', 'Pay ⟦as soon as⟧ you can.'],
      ['it', 'Approvo ⟦tale⟧ progetto.', '⟦Tale⟧ maestro, tale allievo.'],
      ['es', '⟦Actualmente⟧ vivo en Lugo.', 'Cierre la pestaña abierta ⟦actualmente⟧.'],
      ['pt', 'Vamos ⟦procurar por⟧ erros.', 'Vamos ⟦procurar por⟧ toda a sala.'],
    ],
  ],
  [
    'a word under a negation',
    [
      ['it', 'Il motore ⟦ha bisogno di⟧ girare.', 'Nessun motore ⟦ha bisogno di⟧ girare.'],
      ['es', 'El socio ⟦necesita⟧ firmar.', 'Nadie ⟦necesita⟧ firmar.'],
      ['fr', 'Il veut ⟦davantage⟧ de pain.', 'Il ne prend jamais ⟦davantage⟧ de pain.'],
    ],
  ],
  [
    'a progressive that would become a habit',
    [
      ['pt', 'A equipa ⟦está a usar⟧ o mapa.', 'A equipa ⟦está a preparar⟧ uma festa.'],
      ['es', 'Luis ⟦está buscando⟧ piso.', 'Luis ⟦está fumando⟧ en el patio.'],
    ],
  ],
  [
    'a possessive or pronoun that makes a contrast',
    [
      ['de', 'Öffnen Sie ⟦Ihr⟧ Konto.', 'Öffnen Sie ⟦Ihr⟧ Konto und nicht das Konto der Firma.'],
      ['de', 'Prüfe, was ⟦dein⟧ Skript ausgibt.', 'Das ist ein Skript, das ⟦dein⟧ Skript startet.'],
      ['it', 'Accendi il ⟦tuo⟧ computer.', 'Accendi il ⟦tuo⟧ computer o quello della biblioteca.'],
      ['fr', 'Triez ⟦vos⟧ documents.', 'Sachez que ⟦vos⟧ documents vous appartiennent.'],
      ['fr', 'Chiffrez ⟦vos⟧ données.', '⟦Vos⟧ données valent cher.'],
      ['es', 'Escriba ⟦su⟧ contraseña.', 'Ana le dictó a Pablo ⟦su⟧ contraseña.'],
      ['nl', 'Typ ⟦uw⟧ wachtwoord.', 'Typ ⟦uw⟧ wachtwoord en niet het wachtwoord van de klas.'],
      ['it', '⟦Noi⟧ cuciniamo stasera.', '⟦Noi⟧ cuciniamo, voi lavate i piatti.'],
    ],
  ],
])('there is no fix for %s', (_, rows) => {
  test.each(rows)('%s: %s', (language, sure, unsure) => {
    expect(fixesOf(language, sure)).not.toEqual([]);
    expect(fixesOf(language, unsure)).toEqual([]);
  });
});

test('a cause that could be read as an agent has only advice', () => {
  const text = 'Llegó tarde a causa de la nieve.';
  const options = { language: 'es', calqueLists: [ownList('es', { 'a causa de': undefined })] };
  expect(fixed(text, 'a causa', options)).toEqual([]);
  expect(advice(text, 'a causa', options).alternatives.map((it) => it.text)).toContain('por');
});

test.each(['pt', 'pt-BR', 'pt-PT'])('a fix in %s suits both sides of the ocean', (language) => {
  expect(fixed('Alternativamente, use o menu.', 'Alt', { language })).toEqual(['Como alternativa, use o menu.']);
  expect(fixesOf(language, '⟦Estou certo de⟧ que chove.')).toEqual([]);
});

describe('quoted words', () => {
  const SENTENCE = 'It depends of the size';
  const options = { language: 'en', format: 'markdown' };

  test.each([
    'She said: "§."',
    'She said: “Wait. §. Call me.”',
    'She said « § » and left.',
    'She said „§“ and left.',
    'She said »§« and left.',
    "She said 'don't ask. §' and left.",
    '“§, and the quotation goes on.',
    '§,” she said.',
    '> §.',
    '> - §.',
  ])('have advice and no fix: %s', (frame) => {
    const text = frame.replace('§', SENTENCE);
    expect(fixed(text, 'depends', options)).toEqual([]);
    expect(advice(text, 'depends', options).alternatives.map((it) => it.text)).toContain('depends on');
  });

  test.each([
    ['<blockquote><p>§.</p></blockquote>', 0],
    ['<p>She said <q>§</q>.</p>', 0],
    ['<blockquote>So.</blockquote><p>§.</p>', 1],
  ])('in HTML, %s has %i fixes', (frame, count) =>
    expect(fixed(frame.replace('§', SENTENCE), 'depends', { ...options, format: 'html' })).toHaveLength(count),
  );

  test.each([
    'Press "Go". §. Press "Stop".',
    'See « A ». §. See « B ».',
    '§ of a 27" screen.',
    "It's so. § of the kids' room.",
  ])('leave the rest its fixes: %s', (frame) =>
    expect(fixed(frame.replace('§', SENTENCE), 'depends', options)).toHaveLength(1),
  );
});

describe('--fix', () => {
  const pair = (state = '') => `<source>Dipende.</source><target ${state}>It depends of the size.</target>`;
  const unit = (attributes, state?) => xliff1(`<trans-unit id="u" ${attributes}>${pair(state)}</trans-unit>`, ENGLISH);
  const segment = (state) =>
    xliff2(`<unit id="u"><segment state="${state}">${pair()}</segment></unit>`, 'trgLang="en"');
  const ENGLISH = 'source-language="it" target-language="en"';
  const trados = (conf) =>
    xliff1(
      `<trans-unit id="u"><seg-source><mrk mtype="seg" mid="1">Dipende.</mrk></seg-source>
      <target><mrk mtype="seg" mid="1">It depends of the size.</mrk></target>
      <sdl:seg-defs><sdl:seg id="1" conf="${conf}"/></sdl:seg-defs></trans-unit>`,
      ENGLISH,
    );

  test.each([
    ['a heading', 'markdown', '## It depends of the size', 'It depends of the size'],
    ['an underlined heading', 'markdown', 'It depends of the size\n---', '- It depends of the size'],
    ['an approved unit', 'xliff', unit('approved="yes"'), unit('approved="no"')],
    ['a signed-off target', 'xliff', unit('', 'state="signed-off"'), unit('', 'state="translated"')],
    ['a final target', 'xliff', unit('', 'state="final"'), unit('', 'state="needs-review-translation"')],
    ['a reviewed segment', 'xliff', segment('reviewed'), segment('translated')],
    ['a segment approved in Trados', 'xliff', trados('ApprovedSignOff'), trados('Translated')],
    ['a unit proofread in memoQ', 'xliff', unit('mq:status="Proofread"'), unit('mq:status="ManuallyConfirmed"')],
  ])('spares %s, which keeps its quick fix', (_, format, spared, ordinary) => {
    const outcome = (text) => {
      const document = open(text, { format, language: 'en' });
      const { findings } = document.check();
      const after = applyEdits(text, safeEdits(text, document, findings).flat());
      return { isOffered: findings.some((it) => fixesFor(document, it).length > 0), isApplied: after !== text };
    };
    expect(outcome(spared)).toEqual({ isOffered: true, isApplied: false });
    expect(outcome(ordinary)).toEqual({ isOffered: true, isApplied: true });
  });
});
