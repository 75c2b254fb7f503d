import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read } from '../../server/src/formats/formats.ts';
import { decodeDocument, readDocumentFile } from '../../server/src/storage/files/documents.ts';
import { cli, folderWith } from '../support/cli.ts';
import { check, transUnit, xliff1 } from './fixture.ts';
import { SAMPLES } from './samples.ts';

describe('bytes', () => {
  test.each(SAMPLES.filter(({ format }) => format !== 'docx'))(
    '$format is the same in UTF-16 and with a BOM',
    ({ format, text }) => {
      const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');
      for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`), utf16(), utf16().swap16()]) {
        expect(decodeDocument(bytes, format)).toBe(text);
      }
    },
  );

  test.each([
    ['tmx', '<?xml version="1.0" encoding="windows-1252"?>'],
    ['html', '<meta charset="iso-8859-1">'],
    ['po', 'msgid ""\nmsgstr "Content-Type: text/plain; charset=CP1252\\n"'],
  ])('%s may declare its encoding', (format, declaration) => {
    expect(decodeDocument(Buffer.from(`${declaration}\x93t\xE8\x94`, 'latin1'), format)).toBe(`${declaration}“tè”`);
  });

  test.each(['markdown', 'xliff'])('a declaration that %s only quotes is not obeyed', (format) => {
    const text = '<xliff><![CDATA[<meta charset="iso-8859-1">]]> tè';
    expect(decodeDocument(Buffer.from(text), format)).toBe(text);
  });

  test('an undeclared encoding is refused with the place, and a real replacement character is not', () => {
    expect(() => decodeDocument(Buffer.from('Un\nt\xE8 caldo', 'latin1'), 'text')).toThrow(
      'line 2, column 2: The text is not valid UTF-8',
    );
    expect(decodeDocument(Buffer.from('t\uFFFD'), 'text')).toBe('t\uFFFD');
  });

  test('binary input is refused', () => {
    expect(() => decodeDocument(zipSync({ a: strToU8('a') }), 'xliff')).toThrow('binary');
  });
});

describe('DOCX', () => {
  const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const docx = (body, parts = {}) =>
    zipSync({ ...parts, 'word/document.xml': strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
  const checkDocx = (bytes, expected) => check('docx', decodeDocument(bytes, 'docx'), expected);

  test('runs are joined, and deleted, moved and hidden text and field codes are left out', () => {
    const dead = `<w:del><w:r><w:delText>via</w:delText></w:r></w:del><w:moveFrom>${run('là')}</w:moveFrom>${run('zitto', '<w:vanish/>')}`;
    const field = '<w:r><w:instrText>PAGE</w:instrText></w:r>';
    const live = `<w:ins>${run('ro &amp; il', '<w:vanish w:val="0"/>')}</w:ins><w:r><w:br/></w:r>${run('molo')}`;
    checkDocx(docx(`<w:p>${run('Il fa')}${dead}${field}${live}</w:p>`), ['Il faro & il molo']);
  });

  test('a text box is read once, notes follow the body, and a deleted paragraph mark joins', () => {
    const box = `<w:txbxContent><w:p>${run('Riquadro')}</w:p></w:txbxContent>`;
    const body = `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('Prima ')}</w:p>
      <w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>${run('e dopo')}</w:p>`;
    const notes = { 'word/footnotes.xml': strToU8(`<w:footnotes><w:p>${run('Nota')}</w:p></w:footnotes>`) };
    checkDocx(docx(body, notes), ['Riquadro', 'Prima e dopo', 'Nota']);
  });

  test('what is no Word document is refused', () => {
    expect(() => decodeDocument(docx('').subarray(0, 60), 'docx')).toThrow('damaged');
    expect(() => decodeDocument(zipSync({ a: strToU8('a') }), 'docx')).toThrow('no Word document');
    expect(() => decodeDocument(zipSync({ 'word/document.xml': strToU8('<w:document><w:p/>') }), 'docx')).toThrow(
      'cut short',
    );
  });

  test('an archive that would expand past the limit is refused', () => {
    const bytes = Buffer.from(zipSync({ 'word/document.xml': strToU8('<w:document/>') }, { level: 0 }));
    const ORIGINAL_SIZE_FIELD = 24;
    bytes.writeUInt32LE(2 ** 30, bytes.indexOf('PK\x01\x02') + ORIGINAL_SIZE_FIELD);
    expect(() => decodeDocument(bytes, 'docx')).toThrow('limit of 256 MB');
  });
});

describe('limits', () => {
  const kinds = ({ problems }) => problems.map(({ kind }) => kind);

  test('file size', () => {
    const path = join(folderWith({ 'huge.tmx': '' }), 'huge.tmx');
    truncateSync(path, 2 ** 30);
    expect(() => readDocumentFile(path)).toThrow('huge.tmx: The file is over the limit of 510 MB');
  });

  test('segment length', () => {
    const reading = read(xliff1(transUnit('Long', 'lungo '.repeat(20_000)) + transUnit('One', 'Uno')), 'xliff');
    expect(reading.segments.map(({ skipped }) => skipped)).toEqual(['too long', undefined]);
    expect(kinds(reading)).toEqual(['limit']);
  });

  test.each([
    ['xliff', xliff1(transUnit('Deep', '<g>'.repeat(20_000)) + transUnit('One', 'Uno'))],
    ['html', `${'<span>'.repeat(20_000)}<p>Uno`],
    ['markdown', `${'> '.repeat(20_000)}giù\n\nUno`],
  ])('nesting in %s', (format, text) => {
    const reading = read(text, format);
    expect(kinds(reading)).toContain('limit');
    expect(reading.segments.at(-1).target.text).toBe('Uno');
  });

  test('problems past the twentieth are counted', () => {
    const { problems } = read(xliff1(transUnit('A', 'B & C').repeat(50)), 'xliff');
    expect(problems).toHaveLength(21);
    expect(problems[20].message).toMatch(/^30 more problems/);
  });
});

describe('the segments command', () => {
  test('prints a JSON line a segment, and problems on standard error', () => {
    const cwd = folderWith({ 'job.xlf': xliff1(transUnit('One', 'Uno & via') + transUnit('Two', 'Two')) });
    const { status, stdout, stderr } = cli(['segments', 'job.xlf'], { cwd });
    const languages = { sourceLang: 'en', targetLang: 'it' };
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { id: 'u', source: 'One', target: 'Uno & via', ...languages },
      { id: 'u', source: 'Two', target: 'Two', ...languages, skipped: 'copy of the source' },
    ]);
    expect(stderr).toBe('job.xlf: line 2, column 53: A bare “&” must be written “&amp;”.\n');
    expect(status).toBe(0);
  });

  test.each(['absent.txt', 'broken.docx', 'prose.xlf'])('names %s, which it cannot use', (name) => {
    const { status, stderr } = cli(['segments', name], {
      cwd: folderWith({ 'broken.docx': 'Uno', 'prose.xlf': 'Uno' }),
    });
    expect(stderr).toMatch(new RegExp(`^[^\\n]*${name}: [^\\n]+\\n$`));
    expect(status).toBe(2);
  });
});
