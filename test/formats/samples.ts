import { tmx, transUnit, tuv, xliff1, xliff2 } from './fixture.ts';

const XML_PIECES = ['<', '>', '"', '&', '&amp;', '<!--', '-->', '<![CDATA[', ']]>', '</', '/>', '<g id="1">', '</g>'];
const MESSAGE_PIECES = ['{', '}', '|', '%s', '#'];
const term = (lang, text) => `<langSet xml:lang="${lang}"><tig><term>${text}</term></tig></langSet>`;
const cues = (comma) =>
  ['Se piove,', '<i>restiamo</i>\nqui.', '- Perché?\n- Così...', 'va bene &amp; basta.']
    .map((text, i) => `${i + 1}\n00:00:0${i}${comma}000 --> 00:00:0${i}${comma}900\n${text}\n\n`)
    .join('');
const table = (separator) =>
  `Titolo\n\nid~en~it\n${'a~One~Uno\n~"Say ""two"""~"Di\'\ndue"\n\nc~%d cats~%d gatti\n'.repeat(3)}`.replaceAll(
    '~',
    separator,
  );

/** For each reader, a file that uses most of it, and the pieces of its syntax that an edit may bring. */
export const SAMPLES = [
  {
    format: 'text',
    text: 'Il faro\nIl traghetto lasciò il porto poco dopo le sei con\nMarta al timone e nessun altro sul ponte di prua.\nFaceva già troppo freddo, e il vento continuava a\n  salire.\n\n- uno\n- due\n\n'.repeat(
      3,
    ),
    pieces: ['- ', 'Una riga abbastanza lunga da sembrare spezzata', 'parola. Altra '.repeat(300)],
  },
  { format: 'docx', text: 'Il faro\n\nIl traghetto è partito.\n'.repeat(3), pieces: [] },
  {
    format: 'markdown',
    text: `---\nlang: it\n---\n${'# Il *faro*\n\nVedi [la mappa](a.md) e `x`,\ncaff&egrave; <!-- nota --> <b>caldo</b>.\n\n> Una\n> citazione\n\n- uno\n  - due\n\n  tre\n- quattro\n\n```\ncodice\n\n```\n\n| a | b |\n|---|---|\n| sì | no |\n\n<div>\nScatola\n</div>\n\nTitolo\n===\n\n'.repeat(12)}`,
    pieces: [
      '```',
      '~~~',
      '---',
      '- ',
      '1. ',
      '> ',
      '    ',
      '\t',
      '*',
      '[',
      '](',
      '|',
      '<!--',
      '-->',
      '<pre>',
      '</pre>',
      '# ',
      '[a]: b',
    ],
  },
  {
    format: 'html',
    text: `<html lang="it"><title>Il faro</title><script>a("<p>")</script>\n${'<div><p>Un <b>caff&egrave;</b>\n<img alt="Tazza"> <!-- nota --><p translate="no">Fermo</div>\n<ul><li>Uno<li lang="en">Two <del>mai</del></ul>\n'.repeat(3)}</html>`,
    pieces: [...XML_PIECES, '<p>', '</p>', '<script>', '</script>', '<title>', '<pre>', '<div lang="fr">', '</div>'],
  },
  {
    format: 'xliff',
    text: xliff1(
      `${transUnit('One', 'Un <g id="1">caff&#232;</g>\n <x id="2"/> <![CDATA[caldo & buono]]>')}<!-- nota -->
<group translate="no">${transUnit('Two', 'Due', '', '<alt-trans><target>Altro</target></alt-trans>')}</group>
${transUnit('<mrk mtype="seg" mid="1">Cats</mrk>', '<mrk mtype="seg" mid="1">Hai {n, plural, one {un gatto} other {# gatti}}</mrk>').replace(' id="u"', '')}`.repeat(
        3,
      ),
    ),
    pieces: [
      ...XML_PIECES,
      ...MESSAGE_PIECES,
      '<trans-unit id="n">',
      '</trans-unit>',
      '<group translate="no">',
      '</group>',
      '</file>',
    ],
  },
  {
    format: 'xliff',
    text: xliff2(
      `<unit id="1"><segment><source>One</source><target order="2">Un <pc id="1">tè</pc><sm id="m" translate="no"/> fermo</target></segment>
<segment><source>Two</source><target order="1">Due<em startRef="m"/> <ph id="2"/></target></segment></unit>\n`.repeat(
        4,
      ),
    ),
    pieces: [...XML_PIECES, '<unit>', '</unit>', '<segment>', '<target>'],
  },
  {
    format: 'tmx',
    text: tmx(
      `<tu>${tuv('en', 'One')}\n${tuv('it', 'Un <ph>x<sub>tè</sub></ph> caldo')}${tuv('fr', 'Un thé')}</tu>\n`.repeat(
        4,
      ),
    ),
    pieces: [...XML_PIECES, '<tu>', '</tu>', ' srclang="it"'],
  },
  {
    format: 'tbx',
    text: `<martif xml:lang="en"><text><body>${`<termEntry>${term('en', 'tea')}\n${term('it', 'tè')}</termEntry>\n`.repeat(4)}</body></text></martif>`,
    pieces: [...XML_PIECES, '<termEntry>'],
  },
  {
    format: 'po',
    text: `msgid ""\nmsgstr "Language: it\\n"\n\n${'#, fuzzy\nmsgid "One"\nmsgstr ""\n"Un \\"tè\\" "\n"caldo"\n\nmsgid "%d cat"\nmsgid_plural "%d cats"\nmsgstr[0] "%d gatto"\nmsgstr[1] "%d gatti"\n\n#~ msgid "Old"\n#~ msgstr "Vecchio"\n\n'.repeat(3)}`,
    pieces: [...MESSAGE_PIECES, '"', '\\', 'msgid "', 'msgstr "', 'msgctxt "a"\n', '#~ '],
  },
  { format: 'srt', text: cues(',').repeat(3), pieces: ['-->', '7', '<', '- ', '00:00:01,000 --> 00:00:02,000\n'] },
  { format: 'vtt', text: `WEBVTT\n\nNOTE nota\n\n${cues('.').repeat(3)}`, pieces: ['-->', 'NOTE ', '<v Ada>', '\n\n'] },
  { format: 'csv', text: table(','), pieces: [...MESSAGE_PIECES, '"', '""', ',', ';', ',"'] },
  { format: 'tsv', text: table('\t'), pieces: ['"', '\t', '\t"', '"\t'] },
];
