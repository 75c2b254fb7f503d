import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { createSplitter } from '../../server/src/alignment/units.ts';
import { plainMessage, written } from '../../server/src/formats/drafting/slot.ts';
import { preparingEdits, slotsIn } from '../../server/src/formats/drafting/slots.ts';
import { read } from '../../server/src/formats/formats.ts';
import { applyEdits } from '../../server/src/text/span.ts';
import { draftMessages, mostNativeFirst } from '../../server/src/translation/drafting.ts';
import { learnOrthography } from '../../server/src/translation/orthography.ts';
import { createTranslator } from '../../server/src/translation/translator.ts';
import { MARKS, xliff } from './material.ts';

const split = createSplitter('form', undefined);

/** An engine whose candidates are the source's words in the orders given, each through `change`. */
function translatorThat(ordersOf, change = (word) => word, targetTexts = []) {
  const decode = ({ words }, count) =>
    ordersOf([...words.keys()])
      .slice(0, count)
      .map((order, rank) => ({
        words: order.map((i) => change(words[i])),
        links: order.map((from, to) => [from, to]),
        score: -rank * 0.6,
        explain: () => ({ entries: [] }),
      }));
  return createTranslator(decode, { split }, { orthography: learnOrthography(targetTexts, split) });
}
const WORDS = { one: 'un', two: 'deux', three: 'trois', file: 'fichier', files: 'fichiers', and: '&', tom: 'tom' };
const french = (word) => WORDS[word] ?? word;
const inOrder = translatorThat((places) => [places], french);
const backwards = translatorThat((places) => [places.toReversed()], french);

const draft = (text, translator = backwards) =>
  written(draftMessages([plainMessage(text)], translator.translate)[0].fillings[0]);

function fill(text, format, translator = backwards) {
  const slots = [...slotsIn(text, format, read(text, format), { start: 0, end: text.length })];
  const edits = slots
    .filter(({ isEmpty }) => isEmpty)
    .flatMap((slot) => slot.edits(draftMessages(slot.messages, translator.translate)[0].fillings));
  return applyEdits(
    text,
    [...preparingEdits(text, format, 'fr'), ...edits].sort((a, b) => a.start - b.start),
  );
}

describe('writing', () => {
  test.each([
    ['One file, two files. Three (iPhone) for McCoy!', 'Un fichier, deux fichiers. Trois (iPhone) for McCoy!'],
    ['ONE FILE', 'UN FICHIER'],
    ['one "file" two', 'un "fichier" deux'],
    ['  one\n\ttwo ', '  un\n\tdeux '],
    ['%s/%s: one', '%s/%s: un'],
    ['&One file{0} *two*::', '&Un fichier{0} *deux*::'],
    ['', ''],
  ])('%j', (source, target) => expect(draft(source, inOrder)).toBe(target));

  test('follows the case, quotation marks and spacing of the target text', () => {
    const translator = translatorThat((places) => [places], french, ['Vois-tu «\u00A0le Fichier\u00A0» de Tom\u202F?']);
    expect(draft('One "file" tom?', translator)).toBe('Un «\u00A0Fichier\u00A0» Tom\u202F?');
  });
});

describe('markup', () => {
  test.each([
    ['one {a} two {b}', '{b} deux {a} un'],
    ['one %2$s two %1$d', '%1$d deux %2$s un'],
    ['one <b>two file</b> three', 'trois <b>fichier deux</b> un'],
    ['<em>one</em> two <a href="x">three</a>', '<a href="x">trois</a> deux <em>un</em>'],
    ['<p>one two</p><p>three file</p>', '<p>deux un</p><p>fichier trois</p>'],
    ['<b>{n, plural, one {# file} other {# files}}</b>', '<b>{n, plural, one {fichier #} other {fichiers #}}</b>'],
    ['one file|two files', 'fichier un|fichiers deux'],
    ['one &amp; two', 'deux &amp; un'],
  ])('%s', (source, target) => expect(draft(source)).toBe(target));

  test('an escaped per cent sign stays escaped', () => expect(draft('%d%% file', inOrder)).toBe('%d%% fichier'));

  test('arguments with no number keep their order', () => {
    expect(draft('%s one two %d')).toBe('%s deux un %d');
    const either = translatorThat((places) => [places.toReversed(), places], french);
    expect(draft('%s one two %d', either)).toBe('%s un deux %d');
  });

  test('a placeholder that the engine drops or repeats stands once', () => {
    expect(
      draft(
        'one {a} two',
        translatorThat(() => [[0, 2]], french),
      ),
    ).toBe('un {a} deux');
    expect(
      draft(
        'one {a} two',
        translatorThat(() => [[1, 0, 1, 2]], french),
      ),
    ).toBe('{a} un deux');
  });

  test('whatever the engine does, XLIFF stays well formed and keeps each tag once', () => {
    const { content } = fc.letrec((tie) => ({
      content: fc.array(tie('piece'), { maxLength: 5 }).map((pieces) => pieces.join('')),
      piece: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          'one ',
          'two',
          ' file. Three ',
          ' &amp; ',
          '<x id="1"/>',
          '<x ctype="lb"/>',
          '<bx id="2"/>',
          '<ex id="2"/>',
          '<ph id="3">&lt;img/&gt;</ph>',
        ),
        tie('content').map((inner) => `<g id="4">${inner}</g>`),
        tie('content').map((inner) => `<mrk mtype="term">${inner}</mrk>`),
        tie('content').map((inner) => `&lt;b&gt;${inner}&lt;/b&gt;`),
      ),
    }));
    const tagsIn = (text) => (text.match(/<[^>]*>|&lt;\/?b&gt;/g) ?? []).sort();
    const staysSound = fc.property(content, fc.array(fc.nat(), { minLength: 1 }), (inner, picks) => {
      const careless = translatorThat((places) => [picks.map((pick) => pick % places.length)], french);
      const filled = fill(xliff(`<trans-unit id="1"><source>${inner} one</source></trans-unit>`), 'xliff', careless);
      new SaxesParser().write(filled).close();
      expect(tagsIn(/<target[^>]*>(.*)<\/target>/s.exec(filled)[1])).toEqual(tagsIn(inner));
    });
    fc.assert(staysSound, { seed: 1, numRuns: 400 });
  });
});

describe('XLIFF', () => {
  const unit = (inner, attributes = '') => xliff(`<trans-unit id="1"${attributes}>${inner}</trans-unit>`);

  test.each([
    [
      '\n  <source>one and two</source>\n',
      `\n  <source>one and two</source>\n  <target ${MARKS}>deux &amp; un</target>\n`,
    ],
    ['<source>one</source><target/>', `<source>one</source><target ${MARKS}>un</target>`],
    [`<source>one</source><target state='new'> </target>`, `<source>one</source><target ${MARKS}>un</target>`],
    [
      '<source><![CDATA[one <b>two</b>]]> <mrk mtype="protected">three file</mrk></source>',
      `<source><![CDATA[one <b>two</b>]]> <mrk mtype="protected">three file</mrk></source><target ${MARKS}><mrk mtype="protected">three file</mrk> &lt;b&gt;deux&lt;/b&gt; un</target>`,
    ],
  ])('fills %s', (before, after) => expect(fill(unit(before), 'xliff')).toBe(unit(after)));

  test.each([
    ['a translation', unit('<source>one</source><target>mine</target>')],
    ['a target that is one tag', unit('<source>one</source><target><x id="1"/></target>')],
    ['a unit not to translate', unit('<source>one</source>', ' translate="no"')],
    ['an empty target that is signed off', unit('<source>one</source><target state="signed-off"/>')],
    ['a key', unit('<source>menu.file.open</source>')],
    ['a malformed unit', unit('<source>one <g></source>')],
  ])('leaves %s', (_, text) => expect(fill(text, 'xliff')).toBe(text));

  test('fills just the empty, unlocked segments of a Trados unit', () => {
    const marks = (...texts) =>
      texts.map((text, i) => `<mrk mtype="seg" mid="${i + 1}"${text ? `>${text}</mrk>` : '/>'}`).join(' ');
    const trados = (state, second, facts) =>
      unit(`<source/><seg-source>${marks('one', 'two', 'three')}</seg-source><target${state}>${marks('mine', second, '')}</target>
        <sdl:seg-defs><sdl:seg id="1"/><sdl:seg id="2"${facts}/><sdl:seg id="3" locked="true"/></sdl:seg-defs>`);
    expect(fill(trados('', '', ''), 'xliff')).toBe(trados(` ${MARKS}`, 'deux', ' conf="Draft" origin="mt"'));
  });

  const version2 = (language, segment) =>
    `<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en"${language}><file id="f"><unit id="1">${segment}</unit></file></xliff>`;
  const source = '<source>one <pc id="1">two</pc> <ph id="2"/></source>';

  test('marks the segment in XLIFF 2, and names the target language', () => {
    const target = '<target><ph id="2"/> <pc id="1">deux</pc> un</target>';
    expect(fill(version2('', `<segment>${source}</segment>`), 'xliff')).toBe(
      version2(
        ' trgLang="fr"',
        `<segment state="initial" subState="translationese:mt-suggestion">${source}${target}</segment>`,
      ),
    );
  });

  test('a draft is never learnt from', () => {
    for (const text of [unit('<source>one two</source>'), version2('', `<segment>${source}</segment>`)]) {
      expect(read(fill(text, 'xliff'), 'xliff').segments.map(({ unaligned }) => unaligned)).toEqual(['fuzzy']);
    }
  });
});

test.each(['\n', '\r\n'])('fills PO with the line end %j', (lineEnd) => {
  const po = (text) => `msgid ""\nmsgstr "Language: fr\\n"\n${text}`.replaceAll('\n', lineEnd);
  const before = String.raw`
#: a.c:1
#, c-format
msgid "one \"%s\"\n"
"two"
msgstr ""

msgid "three"
msgstr "mine"

#| msgid "old"
msgid "file"
msgid_plural "files"
msgstr[0] "mine"
msgstr[1] ""

#~ msgid "one"
#~ msgstr ""
`;
  const after = before
    .replace('#: a.c:1\n#,', '# Machine translation: needs review.\n#: a.c:1\n#, fuzzy,')
    .replace('msgstr ""', 'msgstr ""\n"un \\"%s\\"\\n"\n"deux"')
    .replace('#|', '# Machine translation: needs review.\n#, fuzzy\n#|')
    .replace('[1] ""', '[1] "fichiers"');
  expect(fill(po(before), 'po', inOrder)).toBe(po(after));
});

test('among near equals, and only those, the least translated-sounding comes first', () => {
  const translator = translatorThat(() => [[0], [1], [2]], french);
  const drafts = draftMessages([plainMessage('one two three')], translator.translate, 3);
  const ranked = mostNativeFirst(drafts, (prose) => ({ un: 0.9, deux: 0.5, trois: 0.1 })[prose]);
  expect(ranked.map(({ prose }) => prose)).toEqual(['deux', 'un', 'trois']);
});
