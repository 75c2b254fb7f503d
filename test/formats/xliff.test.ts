import { describe, expect, test } from 'vitest';
import { check, transUnit, xliff1, xliff2 } from './fixture.ts';

const seg = (mid, text) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
const segmented = (source, target, rest = '') =>
  `<trans-unit id="u"><source>Unsegmented.</source><seg-source>${source}</seg-source><target>${target}</target>${rest}</trans-unit>`;
const checkUnit = (source, target, expected) => check('xliff', xliff1(transUnit(source, target)), expected);
const ids = ({ segments }) => segments.map(({ id }) => id);
const TWO = `${seg(1, 'It rains.')} ${seg(2, 'Stay in.')}`;

describe('segments inside a unit', () => {
  test('are paired by mid', () => {
    const unit = segmented(TWO, `${seg(2, 'Resta ⟦a casa⟧.')} ${seg(1, 'Piove.')}`);
    const reading = check('xliff', xliff1(unit), ['Stay in. => Resta a casa.', 'It rains. => Piove.']);
    expect(ids(reading)).toEqual(['u/2', 'u/1']);
  });

  test.each([
    ['their counts differ', seg(1, 'Piove, resta a casa.')],
    ['one is empty', seg(1, 'Piove, resta a casa.') + seg(2, '')],
    ['words stand outside them', `${seg(1, 'Piove,')} resta ${seg(2, 'a casa.')}`],
  ])('give way to the whole unit where %s', (_, target) => {
    check('xliff', xliff1(segmented(TWO, target)), ['It rains. Stay in. => Piove, resta a casa.']);
  });

  test('are found inside g, and have the numbers and locks of Trados', () => {
    const three = (...texts) => `<g id="1">${texts.map((text, i) => seg(i + 7, text)).join(' ')}</g>`;
    const status = '<sdl:seg-defs><sdl:seg id="7" conf="Translated"/><sdl:seg id="8" locked="true"/></sdl:seg-defs>';
    const unit = segmented(three('It rains.', 'Stay in.', 'Read.'), three('Piove.', 'Resta.', ''), status);
    const expected = ['It rains. => Piove.', 'Stay in. => Resta. [locked]', 'Read. =>  [not translated]'];
    expect(ids(check('xliff', xliff1(unit), expected))).toEqual(['7', '8', '9']);
  });
});

describe('text that is not live', () => {
  test.each(['mtype="x-sdl-deleted"', 'mtype="x-mq-tc" mq:tctype="del"'])('a deletion marked %s', (mark) => {
    const target = `⟦Il <mrk ${mark}>vecchio </mrk><mrk mtype="x-sdl-added">nuovo|Il nuovo⟧</mrk> ponte`;
    checkUnit('The new bridge', target, ['The new bridge => Il nuovo ponte', 'vecchio [deleted revision]']);
  });

  test('earlier versions of a memoQ unit', () => {
    const history =
      '<mq:minorversions><mq:historical-unit><target>Pontile</target></mq:historical-unit></mq:minorversions>';
    check('xliff', xliff1(transUnit('Bridge', 'Ponte', '', history)), ['Bridge => Ponte']);
  });

  test('alt-trans, also where the unit has no target', () => {
    const unit = '<trans-unit id="1"><source>Bridge</source><alt-trans><target>Ponte</target></alt-trans></trans-unit>';
    check('xliff', xliff1(unit), ['Bridge =>  [not translated]', 'Ponte [match candidate]']);
  });

  test('the sources and targets of XLIFF 2 modules', () => {
    const unit = `<unit id="1"><mtc:matches><mtc:match><source>Bridges</source><target>Ponti</target></mtc:match></mtc:matches>
      <res:resourceData><res:resourceItem><res:target>Immagine</res:target></res:resourceItem></res:resourceData>
      <segment><source>Bridge</source><target>Ponte</target></segment></unit>`;
    check('xliff', xliff2(unit), ['Bridge => Ponte', 'Ponti [match candidate]']);
  });

  test('translate="no", on a unit or inherited until overridden', () => {
    const units = `<group translate="no">${transUnit('One', 'Uno')}${transUnit('Two', 'Due', 'translate="yes"')}</group>`;
    check('xliff', xliff1(units + transUnit('Three', 'Tre', 'translate="no"')), [
      'One => Uno [marked as not to translate]',
      'Two => Due',
      'Three => Tre [marked as not to translate]',
    ]);
  });

  test.each(['mq:locked="locked"', 'm:locked="true"'])('a unit with %s', (lock) => {
    const units = transUnit('One', 'Uno', lock) + transUnit('Two', 'Due', 'm:locked="false"');
    check('xliff', xliff1(units), ['One => Uno [locked]', 'Two => Due']);
  });

  test('a protected span is a placeholder', () => {
    checkUnit('Open it', 'Apri <mrk mtype="protected">My <g id="1">Files</g></mrk> ora', ['Open it => Apri _ ora']);
  });

  test('sm and em switch translation across segments, in the order of the targets', () => {
    const unit = `<unit id="1">
      <segment id="a"><source>A</source><target order="4">chiuso<em startRef="m"/> ma ⟦libero⟧</target></segment>
      <ignorable><source> </source><target order="2"> <sm id="m" translate="no"/></target></ignorable>
      <segment id="b"><source>B</source><target order="3">fermo</target></segment>
      <segment id="c"><source>C</source><target order="1">primo</target></segment></unit>`;
    const expected = ['C => primo', 'B => fermo [marked as not to translate]', 'A => _ ma libero'];
    expect(ids(check('xliff', xliff2(unit), expected))).toEqual(['1/c', '1/b', '1/a']);
  });

  test('a copy of the source is told by its text, not its state', () => {
    const unit = (state, target) => transUnit('Save', target).replace('<target>', `<target state="${state}">`);
    check('xliff', xliff1(unit('final', 'Save') + unit('new', 'Salva') + unit('x-odd', 'Salvare')), [
      'Save => Save [copy of the source]',
      'Save => Salva',
      'Save => Salvare',
    ]);
  });

  test('a status written as text', () => {
    checkUnit('Save', '[NAB: NOT TRANSLATED]', ['Save =>  [not translated]']);
    checkUnit('Save', '[NAB: REVIEW]⟦Salva⟧', ['Save => Salva']);
  });

  test('skeletons, binary units and units in comments', () => {
    const header = '<header><skl><internal-file form="base64">UG9udGU=</internal-file></skl></header>';
    const body = `<bin-unit id="b"><bin-source/><bin-target>AAAA</bin-target></bin-unit><!-- ${transUnit('A', 'B')} -->`;
    check('xliff', xliff1(body + transUnit('One', 'Uno')).replace('<body>', `${header}<body>`), ['One => Uno']);
  });
});

test('keys and unconfirmed fuzzy matches are checked but not aligned', () => {
  const fuzzy = transUnit('Sure?', 'Certo?').replace('<target>', '<target state-qualifier="fuzzy-match">');
  check('xliff', xliff1(transUnit('cart.empty_hint', 'Vuoto') + transUnit('Done.', 'Fatto.') + fuzzy), [
    'cart.empty_hint => Vuoto [source is a key]',
    'Done. => Fatto.',
    'Sure? => Certo? [fuzzy]',
  ]);
});

describe('inline tags', () => {
  test('native code is not text, and the content of g is', () => {
    const target =
      '<bpt id="1">&lt;b></bpt>⟦Ciao<ept id="1">&lt;/b></ept> <g id="2">caro|Ciao caro⟧</g> <ph id="3">name</ph>';
    checkUnit('Hi', target, ['Hi => Ciao caro _']);
  });

  test('a code that stands for white space keeps words apart', () => {
    checkUnit('Hi', 'uno<x ctype="lb"/>due<ph>\\t</ph>tre<ph>&lt;br/></ph>via', ['Hi => uno\ndue\ntre\nvia']);
  });

  test('a sub flow is a segment of its own', () => {
    const image = (alt) => `<ph>&lt;img alt="<sub>${alt}</sub>"></ph>`;
    checkUnit(`See ${image('A cat')}`, `Vedi ${image('Un ⟦gatto⟧')} qui`, ['See _ => Vedi _ qui', 'A cat => Un gatto']);
  });

  test('Angular’s paired placeholders only format, and may hold a raw >', () => {
    const target =
      '<x id="START_LINK" equiv-text="&lt;a>"/>Vedi<x id="CLOSE_LINK"/> <x id="PH" equiv-text="{{a > b}}"/> ⟦qui⟧';
    checkUnit('See', target, ['See => Vedi _ qui']);
  });

  test('Phrase’s tags in braces', () => {
    checkUnit('Hi', 'Ciao {b&gt;⟦caro⟧&lt;b} {1}', ['Hi => Ciao caro _']);
  });

  test('XLIFF 2 has pc, ph and cp, and sub flows in units of their own', () => {
    const units = `<unit id="1"><segment><source>Tip</source><target>Aiuto</target></segment></unit><unit id="2"><segment>
      <source>Hi</source><target><pc id="1">⟦Caff<cp hex="00E8"/>|Caffè⟧</pc> <ph id="2" subFlows="1"/><cp hex="z"/></target></segment></unit>`;
    check('xliff', xliff2(units), ['Tip => Aiuto', 'Hi => Caffè __']);
  });

  test('the cases of an XLIFF 2.2 plural are alternatives', () => {
    const form = (name, text) => `<segment pgs:case="${name}"><source>Cats</source><target>${text}</target></segment>`;
    const unit = `<unit id="1" pgs:switch="plural:n">${form('one', 'Gatto')}${form('other', 'Gatti')}</unit>`;
    check('xliff', xliff2(unit), ['Cats => Gatto', 'Cats => Gatti [alternative]']);
  });
});

describe('characters', () => {
  test('CDATA is literal', () => {
    checkUnit('Hi', '⟦Sale <![CDATA[& pepe|Sale & pepe⟧ &amp;]]> ⟦olio⟧', ['Hi => Sale & pepe &amp; olio']);
  });

  test('references are decoded, also when escaped twice', () => {
    checkUnit('Hi', "⟦Perch&#233;|Perché⟧ ⟦l&amp;#39;ha|l'ha⟧ &amp;amp; &#x1F600; ⟦detto⟧", [
      "Hi => Perché l'ha & 😀 detto",
    ]);
  });

  test('astral characters, no-break spaces and apostrophes stay as they are', () => {
    checkUnit('Hi', '𝐀😀\u00A0l’ora ⟦giusta⟧', ['Hi => 𝐀😀\u00A0l’ora giusta']);
  });

  test('white space is collapsed, unless xml:space says otherwise', () => {
    const unit = '<unit id="1"><segment><source>Hi</source><target>⟦uno  due\r\n  tre|TEXT⟧</target></segment></unit>';
    check('xliff', xliff2(unit.replace('TEXT', 'uno due tre')), ['Hi => uno due tre']);
    check('xliff', xliff2(unit.replace('TEXT', 'uno  due\n  tre'), 'xml:space="preserve"'), ['Hi => uno  due\n  tre']);
  });
});

describe('the software’s own markup', () => {
  test.each([
    '%s',
    '%1$@',
    '%(name)s',
    '%count%',
    '%{name}',
    '{0}',
    '{0:N2}',
    '{ $name }',
    '{{ a|upper }}',
    '``None``',
  ])('%s is a placeholder', (variable) => {
    checkUnit('Hi', `Ciao ${variable}, ⟦bentornato⟧`, ['Hi => Ciao _, bentornato']);
  });

  test('percentages and addresses are not', () => {
    const target = 'Il 50% sui 20%di https://example.org/a%20s';
    checkUnit('Hi', target, [`Hi => ${target}`]);
  });

  test('escaped HTML formats, and a tag that is talked about is a placeholder', () => {
    checkUnit('Hi', 'Apri &lt;a href="x"&gt;⟦la guida⟧&lt;/a&gt;&lt;br&gt;ora', ['Hi => Apri la guida\nora']);
    checkUnit('Hi', 'Manca &lt;header&gt; qui', ['Hi => Manca _ qui']);
  });

  test('ICU branches are alternatives, and no word is read twice', () => {
    const source = 'You have {n, plural, one {a cat} other {# cats}} here';
    checkUnit(source, "Hai {n, plural, one {⟦un gatto⟧} other {# gatti dell'{owner}}} ⟦qui⟧", [
      "You have _ cats here => Hai _ gatti dell'_ qui",
      'a cat => un gatto [alternative]',
    ]);
  });

  test('nested and half-typed ICU', () => {
    checkUnit('Hi', '{g, select, f {Lei {n, plural, one {va} other {vanno}}} other {Lui', [
      'Hi => Lui',
      'Lei vanno [alternative]',
      'va [alternative]',
    ]);
  });

  test('pipes part plural forms, but not titles or operators', () => {
    checkUnit('{{ n }} cat.|{{ n }} cats.', '{{ n }} gatto.|{{ n }} ⟦gatti⟧.', [
      '_ cat. => _ gatto.',
      '_ cats. => _ gatti. [alternative]',
    ]);
    checkUnit('Hi', 'Casa | Negozio', ['Hi => Casa | Negozio']);
    checkUnit('Hi', 'Usa (^, |, ~)', ['Hi => Usa (^, |, ~)']);
  });
});

describe('namespaces and languages', () => {
  const languages = ({ segments }) => segments.map(({ sourceLang, targetLang }) => [sourceLang, targetLang]);

  test('elements may have a prefix, or no namespace and no version', () => {
    const plain = `<xliff><file><body>${transUnit('One', 'Uno', 'tool:undeclared="1"')}</body></file></xliff>`;
    check('xliff', plain, ['One => Uno']);
    check('xliff', plain.replace(/<(\/?)/g, '<$1x:'), ['One => Uno']);
  });

  test('each unit has its own languages, normalised', () => {
    const own = transUnit('Two', 'Dois').replace('<target>', '<target xml:lang="pT_br">');
    const second = `</body></file><file source-language="de_DE"><body>${transUnit('Drei', 'Tre')}`;
    const reading = check('xliff', xliff1(transUnit('One', 'Uno') + own + second), [
      'One => Uno',
      'Two => Dois',
      'Drei => Tre',
    ]);
    expect(languages(reading)).toEqual([
      ['en', 'it'],
      ['en', 'pt-BR'],
      ['de-DE', undefined],
    ]);
  });
});

describe('a malformed file', () => {
  test.each([
    ['an unclosed tag', 'Due ⚠<g id="1">volte', 'Due volte'],
    ['a half-typed tag', 'Due ⚠<g volte', 'Due'],
    ['a bare ampersand', 'Due ⚠& tre', 'Due & tre'],
    ['a bare <', 'Due ⚠< tre', 'Due < tre'],
    ['an unclosed quote', 'Due ⚠<x id="1/>', 'Due'],
    ['a quote for a name', 'Due ⚠<x "="1"/>', 'Due _'],
    ['an unclosed comment', 'Due ⚠<!-- tre', 'Due'],
    ['a stray end tag', 'Due⚠</g>', 'Due'],
    ['a control character', 'Due⚠\u0003', 'Due\u0003'],
  ])('with %s says where, and its other units are read', (_, broken, text) => {
    const units = transUnit('One', 'Uno') + transUnit('Two', broken) + transUnit('Three', '⟦Tre⟧');
    check('xliff', xliff1(units), ['One => Uno', `Two => ${text}`, 'Three => Tre']);
  });

  test('that is cut short, or is no XLIFF, says so', () => {
    check('xliff', `<xliff><file><body>${transUnit('One', 'Uno').trim()}⚠\n`, ['One => Uno']);
    check('xliff', '⚠<html><p>Uno</p></html>', []);
    check('xliff', '⚠Uno', []);
    check('xliff', '⚠', []);
  });

  test('has its entities named, never expanded', () => {
    const doctype = '<!DOCTYPE xliff SYSTEM "absent.dtd" [<!ENTITY own SYSTEM "absent.txt">]>';
    const { problems } = check('xliff', doctype + xliff1(transUnit('One', 'Uno ⚠&own;')), ['One => Uno _']);
    expect(problems[0].message).toContain('&own;');
  });
});
