import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { cli, folderWith } from '../support/cli.ts';
import { generatedPairs, lineOf } from '../support/generatedBitext.ts';

/** Runs `dictionary` commands in one folder. */
function workbench(files) {
  const cwd = folderWith(files);
  const attempt = (line) => cli(['dictionary', ...line.split(' ')], { cwd });
  const run = (line) => {
    const { status, stdout, stderr } = attempt(line);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const json = (line) => JSON.parse(run(`${line} --format json`));
  const entries = (line) =>
    Object.fromEntries(
      json(`export ${line}`).entries.map(({ word, translations }) => [word, translations.map((it) => it.word)]),
    );
  return { attempt, run, json, entries };
}

const LISTED = `en\tpt\tprobability\toccurrences
green\tverde\t0.7\t50
green\tverdes\t0.26\t50
green\tecológico\t0.04\t50
white\tbranco\t1\t30
orange\tfruta\t0.6\t4
orange\tlaranja\t0.4\t4
`;

function withListed(files = {}) {
  const bench = workbench({ 'listed.tsv': LISTED, ...files });
  bench.run('import listed.tsv --output d');
  return bench;
}

describe('building', () => {
  const TEXT = [
    'The green houses of New York were sold. ||| As casas verdes de Nova Iorque foram vendidas.',
    'Mary Smith sells a green house. ||| Mary Smith vende uma casa verde.',
  ].join('\n');
  const built = (options, text = TEXT) => {
    const bench = workbench({ 'a.txt': text });
    bench.run(`build a.txt --from en --to pt --output d ${options}`.trim());
    return bench;
  };

  it('counts only the texts, in both directions', () => {
    const { json, entries } = built('');
    expect(json('look-up d GREEN')).toMatchObject([{ word: 'green', occurrences: 2, translations: { length: 2 } }]);
    expect(entries('d --reverse').verdes).toEqual(['green']);
    expect(entries('d').parliament).toBeUndefined();
  });

  it.each([
    ['lemma', 'house', 2],
    ['lemma-pos', 'sell_VERB', 2],
    ['names', 'new york', 1],
    ['form,lemma', 'houses', 1],
  ])('takes %s as the unit', (unit, word, occurrences) => {
    expect(built(`--unit ${unit}`).json('export d').entries).toContainEqual(
      expect.objectContaining({ word, occurrences }),
    );
  });

  it('joins the expressions of the corpus, and again when the dictionary is used', () => {
    const text = [...generatedPairs(300)].map((pair, i) =>
      i % 20 ? lineOf(pair) : `in spite of ${pair.source} ||| apesar ${pair.target}\n`,
    );
    const { run, entries } = built('--unit expressions,form --tokenized', text.join(''));
    expect(entries('d')['in spite of'][0]).toBe('apesar');
    expect(entries('d')['in spite']).toBeUndefined();
    run('tokens d a.txt --tokenized --output t');
    expect(entries('t')['in spite of']).toEqual(['apesar']);
  });

  it('refuses a unit that needs a tagger without a language, and files with no pair', () => {
    const { attempt } = workbench({ 'a.txt': TEXT, 'b.txt': ' ||| vazio' });
    expect(attempt('build a.txt --unit lemma --output d').stderr).toContain('needs the language');
    expect(attempt('build b.txt --output d').stderr).toContain('There is no pair');
  });
});

describe('measuring', () => {
  it('cuts entries by mass, or as the paper does', () => {
    const { entries } = withListed();
    expect(entries('d').green).toEqual(['verde', 'verdes']);
    expect(entries('d --mass 1').green).toHaveLength(3);
    expect(entries('d --limit 1 --occurrences-over 5')).toEqual({ green: ['verde'], white: ['branco'] });
    expect(entries('d --mass 1 --probability-over 0.3').green).toEqual(['verde']);
  });

  it('describes a token dictionary, with and without inference', () => {
    const { run, json, entries } = withListed({
      'a.txt': 'white and green ||| branco e verde\ngreen white ||| branco verdes',
    });
    run('tokens d a.txt --output t');
    expect(entries('t')).toEqual({ white: ['branco'], and: ['e'], green: ['verde'] });
    run('tokens d a.txt --no-inference --output t');
    expect(json('describe t')).toMatchObject({
      source: { entries: 2, fertility: 1, typeDensity: 2 / 4, tokenDensity: 2 / 5 },
      chunks: {
        count: 4,
        averageSize: 1.25,
        shapes: [
          { shape: '1:1', count: 3 },
          { shape: '2:2', count: 1 },
        ],
      },
    });
  });

  it('compares entries, also with a dictionary of the other direction', () => {
    const { run, json } = withListed({ 'b.tsv': 'pt\ten\nverde\tgreen\nbranco\twhite\ncor\torange\nazul\tblue' });
    run('import b.tsv --output e');
    expect(json('compare d e')).toMatchObject({
      identical: 1,
      overlapping: 1,
      disjoint: 1,
      first: { entries: 3, missingFromOther: 0 },
      second: { entries: 4, missingFromOther: 1, mostFrequent: [{ word: 'blue' }] },
    });
    expect(json('compare d e --reverse').second.mostFrequent.map(({ word }) => word)).toEqual(['azul', 'cor']);
    expect(run('compare d e --word orange')).toMatch(/fruta +\| +60.00% \| cor +\| +100.00%/);
  });

  it('checks whether colours are translated by colours', () => {
    const { json } = withListed({ en: 'Green\r\norange\r\npink\r\n', pt: 'verde\nlaranja\n' });
    expect(json('check-lists d en pt')).toEqual({
      source: { entries: 2, best: 1, any: 2 },
      target: { entries: 2, best: 2, any: 2 },
    });
  });

  it('studies what a dictionary from another corpus loses', () => {
    const text = (seed, change) => [...generatedPairs(600, seed)].map((pair) => change(lineOf(pair))).join('');
    const { json, run } = workbench({
      'a.txt': text(1, String),
      'b.txt': text(2, (line) => line.replaceAll('a', 'y')),
    });
    const { crossings, trials } = json('study a.txt other=b.txt --units expressions');
    expect(trials.map(({ name, units }) => `${name} ${units.target}`)).toEqual([
      'a form',
      'other form',
      'a expressions',
    ]);
    const [own, other, all] = crossings.filter(({ text }) => text === 'a').map(({ tokens }) => tokens.source.entries);
    expect(other).toBeLessThan(0.9 * own);
    expect(all).toBeGreaterThan(other);
    expect(run('study a.txt')).toContain('### Size and translation fertility');
  });
});

describe('exchange', () => {
  it.each(['tsv', 'ptd'])('gets the same entries back from %s', (format) => {
    const { run, json } = withListed({ 'listed.tsv': `${LISTED}=a: <b>\t"c\t1\t2\n` });
    run(`export d --mass 1 --output back.${format}`);
    run(`import back.${format} --output e`);
    expect(json('export e --mass 1')).toEqual(json('export d --mass 1'));
  });

  it('gets the same words back from TBX, in either direction', () => {
    const { run, entries } = withListed({ 'listed.tsv': `${LISTED}r&d\tr&d\t1\t2\n` });
    run('export d --output back.tbx');
    run('import back.tbx --output e');
    expect(Object.values(entries('e')).flat().sort()).toEqual(Object.values(entries('d')).flat().sort());
    run('import back.tbx --from pt --to en --output e');
    expect(entries('e')).toMatchObject({ verde: ['green'], verdes: ['green'] });
  });

  it('reads a plain list, and counts or percentages as weights', () => {
    const { run, json } = workbench({
      'a.csv': 'house;casa\nhouse;lar\n',
      'b.tsv': 'source\ttarget\tcount\nhouse\tcasa\t3\nhouse\tlar\t1\n',
    });
    const best = (file) => run(`import ${file} --output d`) && json('look-up d house')[0].translations[0].probability;
    expect([best('a.csv'), best('b.tsv')]).toEqual([0.5, 0.75]);
  });

  it('finds the figures by their headings, and takes no other column for one', () => {
    const { json } = workbench({
      'a.csv': 'Occurrences;en;pt;Probability\n1.250;house;casa;0,9',
      'b.csv': 'en,pt,page\nhouse,casa,1\nhouse,lar,99',
    });
    expect(json('look-up a.csv house')).toMatchObject([{ occurrences: 1250, translations: [{ probability: 0.9 }] }]);
    expect(json('look-up b.csv house')[0].translations[0].probability).toBe(0.5);
  });

  it('turns a plain list round where its columns are swapped', () => {
    const english = 'water house children weather knowledge through kitchen thought window without'.split(' ');
    const italian = 'acqua casa bambini tempo conoscenza attraverso cucina pensiero finestra senza'.split(' ');
    const { run, entries } = workbench({ 'a.tsv': italian.map((word, i) => `${word}\t${english[i]}\n`).join('') });
    run('import a.tsv --from en --to it --output d');
    expect(entries('d').water).toEqual(['acqua']);
  });

  it('reads dictd, and takes the languages from a FreeDict name', () => {
    const articles = ['00-database-short\nAbout\n', 'één /eːn/ <num>\none (1)\n', 'bank\n1. bench, sofa\n2. bank\n'];
    const { run, json, entries } = workbench({
      'freedict-nld-eng.dict.dz': gzipSync(articles.join('')),
      'freedict-nld-eng.index': '00databaseshort\tA\tY\néén\tY\tb\nbank\tz\tc\n',
    });
    run('import freedict-nld-eng.dict.dz --output d');
    expect(entries('d')).toEqual({ één: ['one'], bank: ['bank', 'bench', 'sofa'] });
    expect(json('export d')).toMatchObject({ sourceLang: 'nl', targetLang: 'en' });
  });

  it.each([
    ['a.ptd', '** a ** 3 occs\nb 50', 'a.ptd: line 2'],
    ['a.ptd', '# ptd 9 en pt', 'format version 9'],
    ['a.tsv', 'probability\ten\tpt\n1\ta\tum\nn/a\ta\tuma', 'line 3, column 1: Expected a number'],
    ['a.index', 'bank\tA\tB', 'a.index: There is no .dict'],
    ['a.tsv', 'one column', 'Expected a source column'],
    ['a.tbx', '<martif><text><body><termEntry>', 'a.tbx: line 1'],
  ])('names the fault in %s: %s', (name, content, message) => {
    const { status, stderr } = workbench({ [name]: content }).attempt(`import ${name} --output d`);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });
});
