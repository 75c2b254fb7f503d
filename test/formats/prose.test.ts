import { describe, expect, test } from 'vitest';
import { formatOf, read } from '../../server/src/formats/formats.ts';
import { baseLanguage, normaliseLanguageTag } from '../../server/src/text/languageTag.ts';
import { check } from './fixture.ts';

describe('plain text', () => {
  test('hard-wrapped lines are joined, also where one ends with its sentence', () => {
    const lines = [
      'The ferry left the harbour a little after six with',
      'Captain Moss at the wheel and nobody else on deck.',
      'It was too cold for that, and the wind was ⟦rising',
      '  again|rising again⟧.',
    ];
    const paragraph = lines.join(' ').replace(/⟦.*⟧/, 'rising again');
    check('text', `${lines.join('\r\n')}\r\n\r\nThe end.`, [paragraph, 'The end.']);
  });

  test('sentences, headings and list items on lines of their own stay apart', () => {
    const lines = [
      'The Crossing',
      'The ferry left the harbour a little after six.',
      'Nobody but the captain stood on the open deck.',
      'Things to bring',
      '- a coat',
      '- a flask',
    ];
    check('text', lines.join('\n'), lines);
  });

  test.each([' ', '\n'])('a text with %j between its sentences is no giant segment', (gap) => {
    const text = `The ferry left the harbour and${gap}went north.${gap}`.repeat(2000);
    const { segments, problems } = read(text, 'text');
    expect(problems).toEqual([]);
    expect(Math.max(...segments.map(({ target }) => target.text.length))).toBeLessThan(4200);
    expect(segments.every(({ target }) => target.text.endsWith('north.'))).toBe(true);
  });
});

describe('Markdown', () => {
  test('marks, code and link targets are not text', () => {
    const text =
      '# The *old* ⟦pier⟧ {#pier}\n\nSee ⟦the [**new|the new⟧** map](a.md "Title"), `npm i` or <https://example.org>.\n\n```\ncode\n```\n\n    code\n\n[ref]: a.md';
    check('markdown', text, ['The old pier', 'See the new map, _ or _.']);
  });

  test('front matter gives only its language', () => {
    const { segments } = check('markdown', '---\ntitle: Il molo\nlang: it\n---\nIl ⟦faro⟧.', ['Il faro.']);
    expect(segments[0].targetLang).toBe('it');
  });

  test('quotes, lists and tasks wrap', () => {
    check('markdown', '> A ⟦long\r\n> way|long way⟧\r\n\r\n1. out  \r\n   to sea\r\n   - [x] and back', [
      'A long way',
      'out to sea',
      'and back',
    ]);
  });

  test.each(['\n', '\r\n', '\r', ' \n'])('a table whose lines end in %j has cells', (end) => {
    check('markdown', ['| Port | Tide |', '|---|---|', '| Dover | ⟦high⟧ |'].join(end), [
      'Port',
      'Tide',
      'Dover',
      'high',
    ]);
  });

  test('entities, escapes, bare brackets, footnotes and templates', () => {
    check('markdown', '⟦Caf&eacute;|Café⟧ \\*open\\* [*sic*][^1] for {{ name }}', ['Café *open* [sic] for _']);
  });

  test('HTML inside it is read, and comments are listed', () => {
    const text = '<!-- one -->\n\nPress <kbd>Esc</kbd> <!--two--> <b>⟦now⟧</b>\n\n<div>\nA ⟦box⟧<!-- three -->\n</div>';
    const { comments } = check('markdown', text, ['Press _ now', 'A box']);
    expect(comments.map((comment) => comment.text)).toEqual([' one ', 'two', ' three ']);
    expect(comments[0]).toMatchObject({ start: 0, end: 12 });
  });

  test('an unclosed fence or comment, which hides the rest, is named', () => {
    check('markdown', 'One\n\n⚠```\nTwo', ['One']);
    check('markdown', 'One\n\n⚠<!-- two\n\nThree', ['One']);
  });
});

describe('HTML', () => {
  test('blocks are segments, and scripts, styles and code are not text', () => {
    const page = `<!doctype html><html lang="it"><title>Il molo</title><style>p { top: 0 }</style><script>a("<p>b")</script>
      <p>⟦Un <b>caff&egrave;|Un caffè⟧</b>\n  con <code>a <b>b</b></code><br>latte<!-- nota --><ul><li>Uno<li>Due</ul><pre>codice</pre>`;
    const { segments, comments } = check('html', page, ['Il molo', 'Un caffè con _\nlatte', 'Uno', 'Due']);
    expect(segments.map(({ targetLang }) => targetLang)).toEqual(['it', 'it', 'it', 'it']);
    expect(comments.map(({ text }) => text)).toEqual([' nota ']);
  });

  test('translate, lang and del are obeyed', () => {
    const page = `<body lang="it"><p translate="no">Fermo<p>Apri subito <span class="notranslate">My Files</span> <del>mai</del>
      e <i lang="en">go</i><p><span lang="en">All English</span>`;
    const expected = [
      'Fermo [marked as not to translate]',
      'Apri subito _ e _',
      'mai [deleted revision]',
      'All English',
    ];
    expect(check('html', page, expected).segments[3].targetLang).toBe('en');
  });

  test('attributes that are shown to the reader are segments', () => {
    check('html', '<meta name="description" content="Il porto"><p>Ecco <img src="a.png" alt="Un ⟦faro⟧">', [
      'Il porto',
      'Ecco _',
      'Un faro',
    ]);
  });

  test('what is left open is named', () => {
    check('html', '<p>Uno ⚠<b due</p><p>Tre</p>', ['Uno', 'Tre']);
    check('html', '<p>Uno</p>⚠<!-- due <p>Tre</p>', ['Uno']);
    check('html', '<p>Uno</p><script><p>Tre</p⚠>', ['Uno']);
  });
});

describe('subtitles', () => {
  const time = (second) => `00:00:${second},000 --> 00:00:${second},900`;

  test('a sentence runs across cues', () => {
    const text = `1\n${time(10)}\n<i>Se ⟦piove</i>\n\n2\n${time(11)}\n{\\an8}restiamo|piove restiamo⟧\nqui.\n\n3\n${time(12)}\nBene.`;
    const { segments } = check('srt', text, ['Se piove restiamo qui.', 'Bene.']);
    expect(segments.map(({ id }) => id)).toEqual(['1-2', '3']);
  });

  test('but not across a change of speaker or a long pause', () => {
    check('srt', `${time(10)}\nSe piove\n\n${time(11)}\n- Zitto\n- No\n\n${time(30)}\nLondra`, [
      'Se piove',
      'Zitto\nNo',
      'Londra',
    ]);
  });

  test('indexes and blank lines may be missing, and line ends mixed', () => {
    check('srt', `${time(10)}\r\nUno.\n2\r\r\n${time(11)}\r\r\nDue.\r\r${time(12)}\n⟦Tre⟧.`, ['Uno.', 'Due.', 'Tre.']);
  });

  test('WebVTT’s header, comments, styles, identifiers and voices are not text', () => {
    const text = `WEBVTT\nLanguage: it\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Ada>Sale &amp;
\nNOTE da rivedere\n\n00:02.000 --> 00:03.000\n<00:02.500><c.loud>⟦pepe⟧</c>\n\n00:03.000 --> 00:04.000\n<v Ugo>no`;
    expect(check('vtt', text, ['Sale & pepe', 'no']).segments[0].targetLang).toBe('it');
  });

  test('a half-typed time is named, and its text is read', () => {
    check('srt', `1\n⚠00:00:01,000 --> 00:0\nUno.\n\n2\n${time(11)}\nDue.`, ['Uno.', 'Due.']);
  });
});

test('a format is known by its extension, or else by the editor’s language', () => {
  expect(['a.docx.SDLXLIFF', 'a.md', 'a.png'].map((name) => formatOf(name))).toEqual(['xliff', 'markdown', undefined]);
  expect(['plaintext', 'tmx', 'python'].map((id) => formatOf('Untitled-1', id))).toEqual(['text', 'tmx', undefined]);
  expect(formatOf('a.po', 'plaintext')).toBe('po');
});

test('language tags are normalised', () => {
  const tags = ['pt_br', 'fR-Ca', 'ZH-hant-tw', 'de_DE.UTF-8', 'fr-google'];
  expect(tags.map(normaliseLanguageTag)).toEqual(['pt-BR', 'fr-CA', 'zh-Hant-TW', 'de-DE', 'fr-google']);
  expect(baseLanguage('PT_br')).toBe('pt');
});
