import { describe, expect, test } from 'vitest';
import { read } from '../../server/src/formats/formats.ts';
import { glossaryTerms } from '../../server/src/formats/readers/tbx.ts';
import { check, tmx, tuv } from './fixture.ts';

describe('TMX', () => {
  const many = `<tu>${tuv('fr-CA', 'Char')}${tuv('EN-us', 'Car')}${tuv('fr', 'Voiture')}${tuv('it', 'Auto')}</tu>`;

  test('the source need not come first, and every other language is a target', () => {
    const { segments } = check('tmx', tmx(many), ['Car => Char', 'Car => Voiture', 'Car => Auto']);
    expect(segments.map(({ sourceLang, targetLang }) => `${sourceLang} ${targetLang}`)).toEqual([
      'en-US fr-CA',
      'en-US fr',
      'en-US it',
    ]);
  });

  test.each([
    ['fr', ['Car => Voiture']],
    ['fr_ca', ['Car => Char']],
    ['it-CH', ['Car => Auto']],
    ['en', ['Char => Car']],
    ['nl', ['Car =>  [not translated]']],
  ])('the language wanted, %s, is met by its exact locale first', (language, expected) => {
    check('tmx', tmx(many), expected, { language });
  });

  test('a unit may name its own source language, or leave it open', () => {
    const unit = (attributes) => `<tu ${attributes}>${tuv('it', 'Auto')}${tuv('de', 'Wagen')}</tu>`;
    check('tmx', tmx(unit('srclang="de"') + unit(''), '*all*'), ['Wagen => Auto', 'Auto => Wagen']);
  });

  test('version 1.1, a missing source and an absent DTD', () => {
    const unit = '<tu><tuv lang="IT"><seg>Auto</seg></tuv></tu>';
    const { segments } = check('tmx', `<!DOCTYPE tmx SYSTEM "absent.dtd">${tmx(unit)}`, ['Auto']);
    expect(segments[0].targetLang).toBe('it');
  });

  test('hi is text, codes are not, and sub flows stand alone', () => {
    const seg = '<hi>⟦Premi⟧</hi><ph>\\t</ph><bpt i="1">{\\b <sub>Aiuto</sub></bpt>qui<ept i="1">}</ept> <ut>x</ut>';
    check('tmx', tmx(`<tu><prop type="x">Nota</prop>${tuv('en', 'Press')}${tuv('it', seg)}</tu>`), [
      'Press => Premi\nqui _',
      'Aiuto',
    ]);
  });
});

describe('TBX', () => {
  const set = (lang, ...terms) =>
    `<langSet xml:lang="${lang}">${terms.map((it) => `<tig><term>${it}</term><note>Nota</note></tig>`).join('')}</langSet>`;
  const glossary = `<martif xml:lang="en"><text><body><termEntry id="c1">${set('it-IT', 'rete', 'network')}${set('en', 'network', 'net')}</termEntry></body></text></martif>`;

  test('pairs terms with the first in the glossary’s language', () => {
    check('tbx', glossary, ['network => rete', 'network => network [copy of the source]']);
  });

  test('gives every term by language, in versions 2 and 3', () => {
    const version3 = glossary
      .replaceAll('martif', 'tbx')
      .replaceAll('termEntry', 'conceptEntry')
      .replaceAll('langSet', 'langSec');
    for (const text of [glossary, version3]) {
      expect(Object.fromEntries(glossaryTerms(text))).toEqual({ it: ['rete', 'network'], en: ['network', 'net'] });
    }
  });

  test('a malformed glossary is refused with the place', () => {
    expect(() => glossaryTerms(glossary.replace('rete', '\nA & B'))).toThrow(/^line 2, column 3: A bare/);
  });
});

describe('PO', () => {
  test('strings are joined across lines and unescaped', () => {
    const entry = String.raw`msgid "Hi"
msgstr ""
"Ha ⟦detto "
"\"forse|detto "forse⟧\"\n"
"a %s"`;
    check('po', entry, ['Hi => Ha detto "forse"\na _']);
  });

  test('the header names the language; plural, fuzzy, obsolete and empty entries are told apart', () => {
    const catalogue = String.raw`#, fuzzy
msgid ""
msgstr "Language: pt_BR\n"

#, c-format, fuzzy
#| msgid "Old"
msgctxt "menu"
msgid "Open"
msgstr "Abrir"
msgid "%d cat"
msgid_plural "%d cats"
msgstr[0] "%d gato"
msgstr[1] "%d ⟦gatos⟧"

msgid "title100"
msgstr "Título"

msgid "Close"
msgstr ""

#~ msgid "Gone"
#~ msgstr "Foi-se"
`;
    const { segments } = check('po', catalogue, [
      'Open => Abrir [fuzzy]',
      '_ cat => _ gato',
      '_ cats => _ gatos [alternative]',
      'title100 => Título [source is a key]',
      'Close =>  [not translated]',
      'Gone => Foi-se [obsolete]',
    ]);
    expect(segments.map(({ id }) => id)).toEqual(['1', '2', '2.2', '3', '4', '5']);
    expect(segments[0].targetLang).toBe('pt-BR');
  });

  test('a half-typed entry is named, and the others are read', () => {
    const catalogue = 'msgid "One"\n⚠msgstr "Uno\n\n⚠msgid "Two"\n\nmsgid "Three"\nmsgstr "Tre"\n⚠Quattro';
    check('po', catalogue, ['One => Uno', 'Three => Tre']);
  });
});

describe('tables', () => {
  const PAIRS = ['Yes, please => Sì, grazie', 'No => Per niente'];

  test.each([
    ['tsv', 'Yes, please\tSì, ⟦grazie⟧\nNo\tPer niente'],
    ['csv', '"Yes, please","Sì, ⟦grazie⟧"\nNo,Per niente\n'],
    ['csv', 'Yes, please;Sì, grazie\nNo;Per niente\n'],
    ['csv', 'sep=;\nSource;Target\nYes, please;Sì, grazie\nNo;Per niente\n'],
    ['csv', 'Job 12;\nExported;today\n\n SOURCE ; Target text\n;\nYes, please;Sì, grazie\n\nNo;Per niente\n;\n'],
    ['csv', 'Notes;Traduzione;Originale\nnone;Sì, grazie;Yes, please\n;Per niente;No'],
    ['csv', 'sep=,\nJob 12,\n"Yes, please","Sì, grazie"\nNo,Per niente'],
    ['tsv', 'A title\n\n1\tYes, please\tSì, grazie\n2\tNo\tPer niente'],
    ['tsv', '"Yes, please","Sì, grazie"\nNo,Per niente\n'],
  ])('%s %j gives the same pairs', (format, table) => {
    check(format, table, PAIRS);
  });

  test('a header may name ids and languages', () => {
    const table = 'key,English,it_IT,Deutsch\nmenu.yes,Yes,Sì,Ja';
    const { segments } = check('csv', table, ['Yes => Sì', 'Yes => Ja']);
    expect(segments[0]).toMatchObject({ id: 'menu.yes', sourceLang: 'en', targetLang: 'it-IT' });
    check('csv', table, ['Yes => Ja'], { language: 'de' });
    check('csv', 'key,it\nmenu.yes,Sì', ['Sì']);
  });

  test('quoted cells hold quotes and line breaks', () => {
    check('csv', 'Hi,"Di\' ⟦""ciao|"ciao⟧""\r\nora"\nNo,Mai', ['Hi => Di\' "ciao"\nora', 'No => Mai']);
  });

  test('a quote in a tab-separated file may be plain text', () => {
    const table = 'A\tB\n"Go," he said\t"Vai\nnow"\tora"\nC\tD';
    check('tsv', table, ['A => B', '"Go," he said => "Vai', 'now" => ora"', 'C => D']);
  });

  test('or it may hold a tab, where the row has too many without it', () => {
    check('tsv', 'en\tit\n"One\ttwo"\tUno\nAlone', ['One\ttwo => Uno', 'Alone =>  [not translated]']);
  });

  test('a broken row is named, and the others are read', () => {
    check('csv', 'One,Uno\nTwo,⚠"Due\nThree,Tre⚠,via\nFour,Quattro', [
      'One => Uno',
      'Two => "Due',
      'Three => Tre',
      'Four => Quattro',
    ]);
  });

  test('columns that cannot be told are not guessed', () => {
    expect(check('csv', '⚠One,Uno,Eins\nTwo,Due,Zwei', []).problems[0].message).toMatch(/3 columns.*header/);
    expect(check('tsv', '⚠One\nTwo', []).problems[0].message).toMatch(/source column and a target column/);
  });
});

test('one column of sentences in a TSV file is not cut at its commas', () => {
  const { segments, problems } = read('Apri il file, per favore.\nSe piove, restiamo qui.\n', 'tsv');
  expect([segments, problems[0].kind]).toEqual([[], 'not-bilingual']);
});

test('a PO entry that is only partly obsolete is malformed', () => {
  expect(read('#~ msgid "Old"\nmsgstr "Vecchio"\n', 'po').problems).toMatchObject([{ kind: 'malformed' }]);
});
