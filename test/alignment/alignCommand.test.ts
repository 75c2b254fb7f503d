import { describe, expect, it } from 'vitest';
import { cli, folderWith } from '../support/cli.ts';
import { generatedPairs, lineOf } from '../support/generatedBitext.ts';

const align = (files, ...args) => cli(['align', ...args], { cwd: folderWith(files) });

const PAIRS = [
  ['The white house is near the station.', 'La casa bianca è vicino alla stazione.'],
  [
    'We have not seen the new report, but it will be ready soon.',
    'Non abbiamo visto la nuova relazione, ma sarà pronta presto.',
  ],
];
const FIRST_LINKS = '0-0 1-2 2-1 3-3 4-4 5-5 6-6 7-7';
const lines = (pairs) => pairs.map((pair) => `${pair.join(' ||| ')}\n`).join('');
const xliff = (pairs, from = 'en-GB', to = 'it') =>
  `<xliff version="1.2"><file source-language="${from}" target-language="${to}"><body>${pairs
    .map(
      ([source, target], i) =>
        `<trans-unit id="${i}"><source>${source}</source><target>${target}</target></trans-unit>`,
    )
    .join('')}</body></file></xliff>`;
const turned = PAIRS.map((pair) => pair.toReversed());

describe('align', () => {
  it('uses the bundled dictionary where languages are named or declared, and none otherwise', () => {
    const files = { 'a.txt': lines(PAIRS), 'a.xlf': xliff(PAIRS) };
    const named = align(files, '--from', 'en', '--to', 'it', 'a.txt').stdout;
    expect(named.split('\n')[0]).toBe(FIRST_LINKS);
    expect(align(files, 'a.xlf').stdout).toBe(named);
    expect(align(files, '--dictionary', 'it-en', 'a.xlf').stdout.split('\n')[0]).toBe(FIRST_LINKS);
    const unnamed = align(files, 'a.txt').stdout;
    expect(unnamed).not.toBe(named);
    expect(align(files, '--no-bundled', 'a.xlf').stdout).toBe(unnamed);
  });

  it('leaves an empty line for each pair that it cannot use, and counts them', () => {
    const bad = [
      ' ||| vuoto',
      '',
      'no separator here',
      'a ||| b ||| c',
      'menu.file.open ||| Apri',
      `${'a '.repeat(1001)}||| b`,
    ];
    const { stdout, stderr, status } = align(
      { 'a.txt': `${bad.join('\r\n')}\r\n${lines(PAIRS)}` },
      '--from',
      'en',
      '--to',
      'it',
      'a.txt',
    );
    expect(status).toBe(0);
    expect(stdout.split('\n').slice(0, 7)).toEqual([...bad.map(() => ''), FIRST_LINKS]);
    expect(stderr.trim().split('\n')).toEqual([
      '2 pairs skipped, empty side: 1, 2',
      '1 pair skipped, no |||: 3',
      '1 pair skipped, more than one |||: 4',
      '1 pair skipped, source is a key: 5',
      '1 pair skipped, too long: 6',
    ]);
  });

  it('skips the pairs whose sides are swapped, in any language', () => {
    const pairs = [...generatedPairs(300)].filter(({ source }) => source.length > 30);
    pairs[4] = { source: pairs[4].target, target: pairs[4].source };
    const { stdout, stderr } = align({ 'a.txt': pairs.map(lineOf).join('') }, '--tokenized', 'a.txt');
    expect(stderr).toBe('1 pair skipped, sides swapped: 5\n');
    expect(stdout.split('\n').flatMap((line, i) => (line ? [] : [i]))).toEqual([4, pairs.length]);
  });

  it('turns round a file whose columns are swapped, and one of the other direction', () => {
    const files = {
      'a.xlf': xliff(PAIRS),
      'b.xlf': xliff(turned, 'it', 'en'),
      'c.tsv': turned.map((pair) => pair.join('\t')).join('\n'),
    };
    const { stdout, stderr } = align(files, 'a.xlf', 'b.xlf', 'c.tsv');
    expect(stdout.split('\n').filter((_, i) => i % 2 === 0)).toEqual([FIRST_LINKS, FIRST_LINKS, FIRST_LINKS, '']);
    expect(stderr).toMatch(/^c.tsv: The sources and targets are swapped[^\n]*\n$/);
  });

  it('skips the units of other languages', () => {
    const { stderr } = align(
      { 'a.xlf': xliff(PAIRS), 'b.xlf': xliff([['A house', 'Ein Haus']], 'en', 'de') },
      'a.xlf',
      'b.xlf',
    );
    expect(stderr).toBe('1 pair skipped, other languages: 3\n');
  });

  it('shows tokens, chunks, the matrix and offsets', () => {
    const view = (format) =>
      align(
        {
          'a.xlf': xliff([
            ['White house', 'Casa bianca'],
            ['Empty', ''],
          ]),
        },
        '--format',
        format,
        'a.xlf',
      ).stdout;
    expect(view('tokens')).toBe('white house ||| casa bianca ||| 0-1 1-0\n\n');
    expect(view('chunks')).toBe('white house\tcasa bianca\tAB=BA\n\n\n');
    expect(view('matrix')).toMatch(/^\tcasa\tbianca\nwhite\t\d\t\d\d\nhouse\t\d\d\t\d\n/);
    const [first, second] = view('json')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(first.target.tokens[1]).toEqual({ word: 'bianca', start: 5, end: 11 });
    expect(second).toBeNull();
  });

  it.each([
    [['a.md'], 'a.md has no source text'],
    [['--dictionary', 'en-xx', 'a.xlf'], 'neither a file nor the languages of a bundled dictionary'],
    [['--dictionary', 'en-fr', 'a.xlf'], 'The dictionary is for en-fr, not for en-it'],
    [['--dictionary', 'a.md', 'a.xlf'], 'damaged, or is not a model file'],
  ])('refuses %j', (args, message) => {
    const { status, stderr } = align({ 'a.md': 'Just prose.', 'a.xlf': xliff(PAIRS) }, ...args);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});
