import { describe, expect, test } from 'vitest';
import { fixesFor } from '../../server/src/analysis/suggestions/fixes.ts';
import { parsePattern } from '../../server/src/cues/patterns/pattern.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { xliff } from './fixtures.ts';
import { advice, fixed, open, ownList } from './support.ts';

const library = bundledLibrary();

/** Said twice, so that a cue that goes by its rate fires too. */
function check(language, sentence, words, expected, options = {}) {
  const texts = fixed(`${sentence}\n\n${sentence}`, words, { language, ...options });
  const sentences = texts.map((text) => text.split('\n')[0]);
  if (expected === undefined) expect(sentences).toEqual([]);
  else expect(sentences).toContain(expected);
}

/** Options by which some words are flagged, whatever rules the style model has mined. */
const flagging = (language, words) => ({ language, calqueLists: [ownList(language, { [words]: undefined })] });

describe('a bundled rewrite', () => {
  test.each([
    ['en', 'In order to save the file, press the key.', 'In order', 'To save the file, press the key.'],
    ['en', 'Moreover, the plan is too slow.', 'Moreover', 'The plan is too slow.'],
    ['en', 'She possesses a large house.', 'possesses', 'She has a large house.'],
    ['it', 'Apri la tua applicazione adesso.', 'tua', "Apri l'applicazione adesso."],
    ['it', 'Salva il file nel tuo script.', 'tuo', 'Salva il file nello script.'],
    ['it', 'Noi crediamo nel progetto.', 'Noi', 'Crediamo nel progetto.'],
    ['it', 'Il servizio è in grado di rispondere.', 'in grado', 'Il servizio può rispondere.'],
    ['it', 'Ne abbiamo parlato in seno alla commissione.', 'in seno', 'Ne abbiamo parlato nella commissione.'],
    ['it', 'Oggi stiamo cercando una soluzione.', 'stiamo', 'Oggi cerchiamo una soluzione.'],
    ['fr', 'Ouvrez le contenu de votre fichier.', 'votre', 'Ouvrez le contenu du fichier.'],
    ['fr', 'Regardez le haut de votre écran.', 'votre', "Regardez le haut de l'écran."],
    ['fr', "Vous avez besoin d'ouvrir le fichier.", 'avez', 'Vous devez ouvrir le fichier.'],
    ['es', 'Hablamos acerca del tiempo con ellos.', 'acerca', 'Hablamos sobre el tiempo con ellos.'],
    ['es', 'Copia el contenido de tu archivo.', 'tu ', 'Copia el contenido del archivo.'],
    ['pt', 'Falamos muito acerca da nova lei.', 'acerca', 'Falamos muito sobre a nova lei.'],
    ['de', 'Speichern Sie die Datei in Ihrem Ordner.', 'Ihrem', 'Speichern Sie die Datei im Ordner.'],
    ['nl', 'Sluit de muis aan op uw systeem.', 'uw', 'Sluit de muis aan op het systeem.'],
  ])('%s: %s', check);

  test('does not drop a pronoun that is attached to the old verb', () =>
    check('it', 'Può il Consiglio assicurarmi che sarà così?', 'assicurarmi', undefined));
});

describe('a fix is right, or is not offered,', () => {
  test.each([
    [
      'for a noun whose gender the tagger mistakes',
      'es',
      'Sube los cambios a su rama ahora.',
      'su ',
      'Sube los cambios a la rama ahora.',
    ],
    ['for a compound of another gender', 'de', 'Dann öffnet sich dein Projekt-Ordner.', 'dein', undefined],
    ['for two nouns with one possessive', 'nl', 'Kies een profiel voor uw scherm of printer.', 'uw', undefined],
    ['in a set phrase', 'es', 'Puedes resolverlo por tu cuenta.', 'tu ', undefined],
    ['for a preposition spelt as an article', 'pt', 'O erro ocorre devido a sua senha.', 'sua', undefined],
    ['for that article', 'pt', 'Entre com a sua senha.', 'sua', 'Entre com a senha.'],
    ['for an infinitive', 'pt', 'O aluno deve possuir um caderno.', 'possuir', 'O aluno deve ter um caderno.'],
    ['for a verb of either number', 'it', 'Sono in grado di leggere molti formati.', 'in grado', undefined],
    [
      'for that verb with a subject',
      'it',
      'I lettori sono in grado di aprire il file.',
      'in grado',
      'I lettori possono aprire il file.',
    ],
    [
      'for an irregular subjunctive',
      'it',
      'Credo che i soci desiderino partire.',
      'desiderino',
      'Credo che i soci vogliano partire.',
    ],
    ['for a verb whose regular form is another word', 'es', 'Hoy estoy pidiendo ayuda.', 'estoy', undefined],
    ['for a verb with a slip in the lexicon', 'fr', 'Il est en train de faire le test.', 'est', undefined],
    ['for a need under negation', 'it', 'Il server non ha bisogno di ripartire.', 'ha bisogno', undefined],
    ['for a preposition that is said again', 'es', 'Hablamos acerca del tiempo y del mar.', 'acerca', undefined],
    [
      'for two gerunds with one auxiliary',
      'it',
      'Oggi stiamo cercando il guasto e provando i cavi.',
      'stiamo',
      undefined,
    ],
    ['for an adverb that shares its ending', 'es', 'Actúa directa e inmediatamente.', 'inmediatamente', undefined],
    ['for an adverb with a degree', 'it', 'Lo usiamo più raramente.', 'raramente', undefined],
    [
      'for a verb split by its negation',
      'fr',
      'Cela ne signifie pas que tout va bien.',
      'signifie',
      'Cela ne veut pas dire que tout va bien.',
    ],
    ['for a verb of two senses', 'fr', 'Le script inclut le fichier dans la page.', 'inclut', undefined],
    ['for a verb of saying', 'it', '“È vero”, ha menzionato Rossi.', 'menzionato', undefined],
    ['for a phrase that qualifies a noun', 'es', 'El banco da ayudas en última instancia.', 'instancia', undefined],
    ['where a word would gain a sense', 'pt', 'Pode até mesmo apagar tudo.', 'mesmo', undefined],
    ['in an indirect question', 'nl', 'Laat ons weten wanneer u komt.', 'wanneer', undefined],
    ['for a link that moves', 'nl', 'De prijs is echter te hoog.', 'echter', 'Maar de prijs is te hoog.'],
    ['in a condition', 'nl', 'Wanneer u klikt, opent het venster.', 'Wanneer', 'Als u klikt, opent het venster.'],
    [
      'for a word that may stand for things',
      'nl',
      'Wis de mappen, behalve degenen die leeg zijn.',
      'degenen',
      undefined,
    ],
  ])('%s', (_, language, sentence, words, expected) =>
    check(language, sentence, words, expected, flagging(language, words)),
  );

  test.each([
    ['Se o aluno possuir um caderno, pode entrar.', 'possuir', /possuir|tiver/],
    ['Quando você possuir uma conta, avise.', 'possuir', /possuir|tiver/],
    ['Se os alunos possuírem um caderno, podem entrar.', 'possuírem', /possuírem|tiverem/],
  ])('for a future subjunctive: %s', (sentence, words, right) => {
    const list = ownList('pt', { [words]: '[ter]' });
    const [text = sentence] = fixed(sentence, words, { language: 'pt', calqueLists: [list] });
    expect(text).toMatch(right);
  });
});

describe('a fix of a calque list', () => {
  test.each([
    ['mends a/an', 'en', { big: 'enormous' }, 'It is a big house.', 'big', 'It is an enormous house.'],
    ['by sound', 'en', { odd: 'unique' }, 'It is an odd house.', 'odd', 'It is a unique house.'],
    ['keeps a capital', 'en', { big: 'large' }, 'Big houses are dear.', 'Big', 'Large houses are dear.'],
    ['keeps all capitals', 'en', { huge: 'large' }, 'It is a HUGE house.', 'HUGE', 'It is a LARGE house.'],
    [
      'conjugates',
      'en',
      { '[purchase]': '[buy]' },
      'Last week she purchased a car.',
      'purchased',
      'Last week she bought a car.',
    ],
    ['copies words', 'en', { 'big ADJ': '$2' }, 'It is a big old house.', 'big', 'It is an old house.'],
    ['follows alternatives', 'en', { 'auto|autos': 'car|cars' }, 'We sold the autos.', 'autos', 'We sold the cars.'],
    [
      'elides',
      'fr',
      { spécifier: 'indiquer' },
      'Il convient de spécifier le nom.',
      'spécifier',
      "Il convient d'indiquer le nom.",
    ],
    [
      'undoes an elision',
      'fr',
      { utiliser: 'prendre' },
      'Il est bon d’utiliser le train.',
      'utiliser',
      'Il est bon de prendre le train.',
    ],
    [
      'mends a conjunction',
      'es',
      { poner: 'instalar' },
      'Hay que bajar y poner el programa.',
      'poner',
      'Hay que bajar e instalar el programa.',
    ],
    ['never adds a negation', 'en', { hardly: 'not' }, 'It is hardly a house.', 'hardly', undefined],
    ['never drops one', 'en', { 'not big': 'small' }, 'The house is not big.', 'not big', undefined],
    ['never drops a number', 'en', { 'some NUM': 'several' }, 'We saw some 12 houses.', 'some', undefined],
    ['never changes a name', 'en', { 'red cross': 'charity' }, 'She works for the Red Cross now.', 'Red', undefined],
    ['never brings a finding', 'en', { data: 'informations' }, 'Send us the data today.', 'data', undefined],
    ['does not guess how a name is spoken', 'en', { big: '' }, 'It is a big XML file.', 'big', undefined],
    ['leaves a compound whole', 'en', { big: 'large' }, 'It is a big-hearted man.', 'big', undefined],
  ])('%s', (_, language, entries, sentence, words, expected) =>
    check(language, sentence, words, expected, { calqueLists: [ownList(language, entries)] }),
  );

  test('never reaches into a term of the glossary', () => {
    const sentence = 'Il servizio è in grado di rispondere.';
    check('it', sentence, 'in grado', undefined, { glossary: [{ text: 'servizio è' }] });
  });
});

describe.each(library.languages())('the data of %s', (language) => {
  const { cues, calques } = library.resources(language);
  const { fixes, advice: advised, exceptions, classes } = library.wording(language);

  test('has rewrites whose patterns are sound', () => {
    const own = Object.fromEntries(Object.entries(classes).map(([name, members]) => [name, members.split(' ')]));
    for (const pattern of [...Object.keys({ ...fixes, ...advised }), ...exceptions])
      expect(() => parsePattern(pattern, { ...cues.classes, ...own })).not.toThrow();
  });

  test('has no fix that trusts a tagged gender', () => {
    const patterns = [...Object.keys(fixes), ...calques.calques.flatMap(({ pattern, fix }) => (fix ? pattern : []))];
    expect(patterns.filter((pattern) => /:(?:Masc|Fem|Neut|Com)\b/.test(pattern))).toEqual([]);
  });

  test('has calque fixes that mend their own examples', () => {
    const disabledCues = ['overused-phrase', 'overused-function-words', 'overused-pattern', 'connective'];
    const unfixed = calques.calques.filter(({ fix, flag: [sentence], regions }) => {
      if (fix === undefined) return false;
      const document = open(sentence, { language: regions ? `${language}-${regions[0]}` : language, disabledCues });
      return !document.check().findings.some((finding) => fixesFor(document, finding).length > 0);
    });
    expect(unfixed.map(({ pattern }) => pattern)).toEqual([]);
  });
});

describe('alternatives', () => {
  const sentence = 'Il gruppo chiede pertanto una nuova proposta.';
  const twice = [sentence, sentence];

  test('in plain text come through another language, with their counts', () => {
    const [best] = advice(twice.join('\n\n'), 'pertanto', { language: 'it' }).alternatives;
    expect(best).toMatchObject({
      text: 'quindi',
      attestation: { phrase: 'therefore', language: 'en', isNative: true },
    });
    expect(best.attestation.count).toBeLessThan(best.attestation.total);
  });

  test('in a bilingual file come from the source’s own words', () => {
    const file = xliff(twice.map((target) => ['The group thus asks for a new proposal.', target]));
    const { alternatives } = advice(file, 'pertanto', { format: 'xliff' });
    expect(alternatives.map(({ attestation }) => attestation?.phrase)).toContain('thus');
  });

  test('are given where a rewrite is mostly right', () => {
    const text = 'Het lampje brandt wanneer u typt.';
    expect(advice(text, 'wanneer', flagging('nl', 'wanneer')).alternatives.map((it) => it.text)).toEqual(['als']);
    expect(fixed(text, 'wanneer', flagging('nl', 'wanneer'))).toEqual([]);
  });

  test('are never a mere part of the flagged phrase', () => {
    const { alternatives } = advice('Il travaille en tant que chef.', 'en tant', { language: 'fr' });
    expect(alternatives.map(({ text }) => text)).toEqual(['comme']);
  });

  test('take the form of the flagged verb', () => {
    const { alternatives } = advice('Queste regole forniscono una buona base.', 'forniscono', { language: 'it' });
    expect(alternatives[0].text).toMatch(/^(?:offrono|danno)$/);
  });
});
