import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import { DomUtils, parseDocument } from 'htmlparser2';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { check } from '../support/check.ts';
import { cli, folderWith } from '../support/cli.ts';
import { calqueList, ENGLISH, JAPANESE, xliff } from '../support/documents.ts';

const FILES = {
  'job é/a.xlf': xliff([
    ['=1+1', '=1+1\nund mehr', '=SUM(A1) gives more informations here.'],
    ['&lt;img onerror=x&gt;', '@Bild', 'The guide has a whole project in it.'],
  ]),
  'ja.xlf': JAPANESE,
  'translationese.json': '{"calques": ["own.json"], "sensitivity": "low"}',
  'own.json': calqueList('whole project', '<img onerror=x> {0} [a](1)'),
};
const report = (format) => check(FILES, ['ja.xlf', '.', '--format', format]).stdout;

function shownLines(text) {
  const lines = check({ 'a.txt': text }, ['--lang', 'en', '--sensitivity', 'low', 'a.txt']).stdout.split('\n');
  return lines.slice(lines.findIndex((line) => line.endsWith('[calque]'))).slice(0, 3);
}

test('text gives the place, the line and a marker', () => {
  const [heading, line, marker] = shownLines('Title\r\n\r\n    Read the informations.\r\n');
  expect(heading).toMatch(/^a\.txt:3:14: information: .*informations/);
  expect([line, marker]).toEqual(['    Read the informations.', '             ^^^^^^^^^^^^']);
});

test.each([
  ['a tab', 'Read\tthe ', 12],
  ['wide characters', 'Read 東京 😀 the ', 17],
  ['a decomposed accent', 'Read the cafe\u0301 ', 14],
  ['an escape sequence', 'Read \u001b[2J the ', 14],
])('the marker stands under the finding after %s', (_, before, columns) => {
  const [, line, marker] = shownLines(`${before}informations.`);
  expect(marker).toBe(`${' '.repeat(4 + columns)}^^^^^^^^^^^^`);
  expect(line).not.toMatch(/\p{Cc}/u);
});

test('a very long line is cut around the finding', () => {
  const filler = 'The cat sat down. '.repeat(2000);
  const [, line, marker] = shownLines(`${filler}Read the informations. ${filler}`);
  expect(line).toMatch(/^ {4}….{80,95}…$/);
  expect(line.slice(marker.indexOf('^'), marker.length)).toBe('informations');
});

test('CSV has segment, source, target and finding, and no cell is a formula', () => {
  const { data } = Papa.parse(report('csv'), { header: true, skipEmptyLines: true });
  expect(data[0]).toMatchObject({ file: 'ja.xlf', severity: 'problem' });
  expect(data[1]).toMatchObject({
    segment: "'=1+1",
    target: "'=SUM(A1) gives more informations here.",
    flagged: 'informations',
  });
  expect(data[1].source).toMatch(/^'=1\+1\sund mehr$/);
  expect(data.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test('HTML has segment, source, target and finding as text, and needs nothing else', () => {
  const page = parseDocument(report('html'));
  const texts = (tag) => DomUtils.getElementsByTagName(tag, page).map(DomUtils.textContent);
  expect(texts('mark')).toEqual(['informations', 'whole project']);
  expect(texts('td').slice(4, 7)).toEqual(['<img onerror=x>line 11', '@Bild', 'The guide has a whole project in it.']);
  expect(texts('td')[7]).toContain('<img onerror=x>');
  expect(texts('li')[0]).toMatch(/^ja\.xlf: /);
  const active = DomUtils.findAll(
    ({ name, attribs }) => /img|script|link/.test(name) || 'src' in attribs || 'href' in attribs,
    page,
  );
  expect(active).toEqual([]);
});

test('SARIF places each finding, and reports a file that was not checked', () => {
  const [run] = JSON.parse(report('sarif')).runs;
  expect(run.results[0]).toMatchObject({ ruleId: 'calque', level: 'note' });
  expect(run.tool.driver.rules[run.results[0].ruleIndex].id).toBe('calque');
  expect(run.results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'job%20%C3%A9/a.xlf' },
    region: { startLine: 7, startColumn: 29, endLine: 7, endColumn: 41, snippet: { text: 'informations' } },
  });
  expect(run.results[1].message.text).toContain('{{0}} \\[a\\](1)');
  expect(run.invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] },
  ]);
});

// SARIF_SCHEMA is the path of OASIS's sarif-schema-2.1.0.json.
test.runIf(process.env.SARIF_SCHEMA)('SARIF is valid against the official schema', () => {
  const schema = JSON.parse(readFileSync(process.env.SARIF_SCHEMA, 'utf8'));
  const validate = new Ajv({ strict: false, validateFormats: false, allErrors: true }).compile(schema);
  validate(JSON.parse(report('sarif')));
  expect(validate.errors).toBeNull();
});

test('a report written among the documents is not checked by the next run', () => {
  const cwd = folderWith({ 'a.txt': ENGLISH });
  const runs = [1, 2].map(() => {
    expect(cli(['check', '.', '--format', 'html', '--output', 'out/report.html'], { cwd }).stdout).toBe('');
    return readFileSync(join(cwd, 'out/report.html'), 'utf8');
  });
  expect(runs[1]).toBe(runs[0]);
});
