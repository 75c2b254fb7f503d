import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { alignSentences } from '../../server/src/alignment/sentences/sentenceAligner.ts';
import { read } from '../../server/src/formats/formats.ts';
import { cli, folderWith } from '../support/cli.ts';
import { generatedPairs } from '../support/generatedBitext.ts';

const sentence = (text) => ({ text, words: text.split(' ').filter(Boolean) });

describe('the sentence aligner', () => {
  it('finds joined and missing sentences, and a missing chapter, in languages that it has never seen', async () => {
    const documents = { source: [], target: [] };
    const expected = new Set();
    const pairs = [...generatedPairs(2000)];
    for (let i = 0; i + 1 < pairs.length; i++) {
      const [{ source, target }, next] = [pairs[i], pairs[i + 1]];
      let bead = { source: [source], target: [target] };
      if ((i >= 700 && i < 850) || i % 97 === 0) bead.target = [];
      else if (i % 10 === 0) bead = { source: [source, next.source], target: [`${target} ${pairs[++i].target}`] };
      const spans = Object.entries(bead).map(([side, texts]) => [
        documents[side].length,
        documents[side].push(...texts.map(sentence)),
      ]);
      expected.add(String(spans));
    }
    const beads = await alignSentences(documents);
    const right = beads.filter(({ source, target }) =>
      expected.has(String([source.start, source.end, target.start, target.end])),
    );
    expect(right.length / expected.size).toBeGreaterThan(0.95);
  });

  it('covers both documents in order, whatever they hold', async () => {
    const document = fc.array(fc.constantFrom('', 'a', 'b c .', 'd e f g h i j k ?').map(sentence), {
      maxLength: 300,
      size: 'max',
    });
    const property = fc.asyncProperty(document, document, async (source, target) => {
      const beads = await alignSentences({ source, target });
      for (const [side, { length }] of Object.entries({ source, target })) {
        expect([...beads.map((it) => it[side].start), length]).toEqual([0, ...beads.map((it) => it[side].end)]);
      }
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: 20,
      examples: [
        [[], []],
        [[sentence('')], []],
      ],
    });
  });
});

describe('align-sentences', () => {
  const FILES = {
    'en.md': `# The ferry\n\nThe ferry leaves at nine. Tickets are sold on board, and children travel free.\n
- Run \`a < b && c\` before you leave the house.\n\nThe island has "two" beaches.\n`,
    'it.md': `# Il traghetto\n\nIl traghetto parte alle nove. I biglietti si vendono a bordo. I bambini viaggiano gratis.\n
- Esegui \`a < b && c\` prima di uscire di casa.\n\nL'isola ha "due" spiagge.\n`,
  };
  const run = (cwd, ...args) => cli(['align-sentences', '--from', 'en', '--to', 'it_IT', ...args], { cwd });

  it.each(['tmx', 'xliff', 'tsv'])('writes %s that reads back', (format) => {
    const folder = folderWith(FILES);
    expect(run(folder, '--output', `both.${format}`, 'en.md', 'it.md').status).toBe(0);
    const { segments, problems } = read(readFileSync(join(folder, `both.${format}`), 'utf8'), format);
    expect(problems).toEqual([]);
    expect(readFileSync(join(folder, `both.${format}`), 'utf8')).toMatch(/Esegui `a (<|&lt;) b (&|&amp;){2} c` prima/);
    expect(segments[0]).toMatchObject({ sourceLang: 'en', targetLang: 'it-IT' });
    expect(segments.map(({ source, target }) => [source.text, target.text])).toEqual([
      ['The ferry', 'Il traghetto'],
      ['The ferry leaves at nine.', 'Il traghetto parte alle nove.'],
      [
        'Tickets are sold on board, and children travel free.',
        'I biglietti si vendono a bordo. I bambini viaggiano gratis.',
      ],
      ['Run \uFFFC before you leave the house.', 'Esegui \uFFFC prima di uscire di casa.'],
      ['The island has "two" beaches.', `L'isola ha "due" spiagge.`],
    ]);
  });

  it('numbers beads by line, and leaves out blank lines', () => {
    const folder = folderWith({
      a: 'The ferry leaves at nine.\r\n\r\nChildren travel free, and tickets are sold on board.\r\n',
      b: 'Il traghetto parte alle nove.\nI bambini viaggiano gratis.\nI biglietti si vendono a bordo.',
    });
    expect(run(folder, '--lines', '--format', 'beads', 'a', 'b').stdout).toBe('[0]:[0]\n[2]:[1, 2]\n');
  });

  it('keeps formulas and control characters from doing harm', () => {
    const folder = folderWith({ a: '=1+1 is\u0001two', b: '- fa due' });
    expect(run(folder, '--lines', '--format', 'tsv', 'a', 'b').stdout).toContain('" =1+1 is\u0001two"\t" - fa due"');
    expect(run(folder, '--lines', 'a', 'b').stdout).toContain('<seg>=1+1 is two</seg>');
  });

  it.each([
    [['it.md', 'en.md'], 'the files are swapped'],
    [['en.md', 'empty.txt'], 'empty.txt has no text'],
    [['--output', './it.md', 'en.md', 'it.md'], 'is an input'],
  ])('refuses %j', (args, message) => {
    const { status, stderr } = run(folderWith({ ...FILES, 'empty.txt': '\n' }), ...args);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});
