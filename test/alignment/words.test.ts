import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createWordAligner } from '../../server/src/alignment/aligner.ts';
import { corpusOf, MAX_TOKENS } from '../../server/src/alignment/corpus.ts';
import { dictionaryOf } from '../../server/src/alignment/dictionaries/dictionary.ts';
import { inferLinks, JUMP_KINDS, jumpKind } from '../../server/src/alignment/words/hmm.ts';
import { runShard } from '../../server/src/alignment/words/shards.ts';
import { alignCorpus } from '../../server/src/alignment/words/training.ts';
import { seededRandom } from '../../server/src/learning/random.ts';
import { loadAligner } from '../../server/src/storage/alignment/aligners.ts';
import { learnFrom } from '../../server/src/storage/alignment/dictionaryBuilding.ts';
import { generatedPairs } from '../support/generatedBitext.ts';

const split = ({ source, target }) => ({ source: source.split(' '), target: target.split(' ') });
const generated = [...generatedPairs(3200)];

function errorRate(pairs, found) {
  const hits = pairs.flatMap(({ links }, i) => found[i].filter((link) => links.includes(link.join('-'))));
  return 1 - (2 * hits.length) / (pairs.flatMap(({ links }) => links).length + found.flat().length);
}

describe('training', () => {
  it('finds the links between two languages that share no letter, and its dictionary aligns new pairs', async () => {
    const [training, unseen] = [generated.slice(0, 3000), generated.slice(3000)];
    const corpus = corpusOf(training.map(split));
    const alignment = await alignCorpus(corpus);
    expect(errorRate(training, [...alignment.links()])).toBeLessThan(0.14);
    const aligner = createWordAligner([dictionaryOf('probabilistic', corpus, alignment.counts())]);
    expect(
      errorRate(
        unseen,
        unseen.map((pair) => aligner.link(split(pair))),
      ),
    ).toBeLessThan(0.14);
  });

  it('gives the same links in one thread, with the shards in reverse, and in workers', async () => {
    const corpus = corpusOf(generated.map(split));
    const expected = [...(await alignCorpus(corpus)).links()];
    const waiting = [];
    const lastFirst = (shard) =>
      new Promise((resolve) => {
        waiting.push(() => resolve(runShard(shard)));
        setImmediate(() => waiting.pop()());
      });
    expect([...(await alignCorpus(corpus, [], { run: lastFirst })).links()]).toEqual(expected);
    const { alignment } = await learnFrom({ languages: {}, pairs: () => generated }, { tokenized: true });
    expect([...alignment.links()]).toEqual(expected);
  });

  it.each([100, 3200])('reports progress on %i pairs, and stops when cancelled', async (count) => {
    const texts = { languages: {}, pairs: () => generated.slice(0, count) };
    const heard = [];
    await learnFrom(texts, {}, { onProgress: (done) => heard.push(done) });
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect(heard.at(-1)).toBeCloseTo(1);

    const controller = new AbortController();
    const job = { signal: controller.signal, onProgress: (done) => done > 0.2 && controller.abort() };
    await expect(learnFrom(texts, {}, job)).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('ties cognates and numbers together against their order', () => {
    const { link } = loadAligner({ source: 'en', target: 'it' });
    expect(link(split({ source: 'the zorphanic quillet', target: 'il quilletto zorfanico' })).join(' ')).toBe(
      '0,0 1,2 2,1',
    );
    expect(link(split({ source: '71,500 or 92,300', target: '92.300 o 71.500' }))).toEqual(
      expect.arrayContaining([
        [0, 2],
        [2, 0],
      ]),
    );
  });

  it('keeps every pair in its place and every link inside its pair', async () => {
    const sentence = fc.array(fc.constantFrom('a', 'b', 'house', 'haus', '.', '7', '__proto__'), { maxLength: 9 });
    const property = fc.asyncProperty(fc.array(fc.record({ source: sentence, target: sentence })), async (pairs) => {
      const found = [...(await alignCorpus(corpusOf(pairs))).links()];
      expect(found).toHaveLength(pairs.length);
      pairs.forEach(({ source, target }, k) => {
        expect(found[k].filter(([i, j]) => source[i] === undefined || target[j] === undefined)).toEqual([]);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

it('infers the probabilities that summing over every path gives', () => {
  const random = seededRandom(1);
  const [length, places, decay] = [4, 9, 0.75];
  const draw = (size) => Float64Array.from({ length: size }, random);
  const walker = { length, unlinked: draw(length), jumps: draw(length * JUMP_KINDS) };
  const lifts = draw(length * places);
  const jump = (word, distance) => {
    const beyond = distance >= 4 ? distance - 4 : -3 - distance;
    return walker.jumps[word * JUMP_KINDS + jumpKind(distance)] * (beyond < 0 ? 1 : (1 - decay) * decay ** beyond);
  };
  const sums = new Float64Array(lifts.length);
  const walk = (word, at, weight) => {
    if (word === length) return weight * decay ** (places - 1 - at);
    let total = walk(word + 1, at, weight * walker.unlinked[word]);
    for (let place = 0; place < places; place++) {
      const through = walk(word + 1, place, weight * jump(word, place - at) * lifts[word * places + place]);
      sums[word * places + place] += through;
      total += through;
    }
    return total;
  };
  const total = walk(0, -1, 1);
  const posteriors = new Float64Array(lifts.length);
  inferLinks(walker, places, lifts, posteriors);
  expect([...posteriors]).toEqual([...sums].map((sum) => expect.closeTo(sum / total, 10)));
});

describe('the bundled dictionaries', () => {
  const RED_CAR = {
    en: 'She bought a red car.',
    it: 'Ha comprato una macchina rossa.',
    fr: 'Elle a acheté une voiture rouge.',
    de: 'Sie hat ein rotes Auto gekauft.',
    es: 'Compró un coche rojo.',
    pt: 'Ela comprou um carro vermelho.',
    nl: 'Ze heeft een rode auto gekocht.',
  };

  it.each([
    ['en', 'it', 'red=rossa car=macchina'],
    ['en', 'fr', 'red=rouge car=voiture'],
    ['en', 'de', 'bought=gekauft car=Auto'],
    ['es', 'en', 'coche=car rojo=red'],
    ['pt-BR', 'en_GB', 'carro=car vermelho=red'],
    ['en', 'nl', 'bought=gekocht red=rode'],
    ['nl', 'fr', 'rode=rouge gekocht=acheté'],
    ['de', 'es', 'rotes=rojo Auto=coche'],
  ])('align %s with %s, with offsets', (source, target, expected) => {
    const texts = [source, target].map((language) => RED_CAR[language.slice(0, 2)]);
    const alignment = loadAligner({ source, target }).align(...texts);
    const shown = (text, { start, end }) => text.slice(start, end);
    const links = alignment.links.map(
      ([i, j]) => `${shown(texts[0], alignment.source[i])}=${shown(texts[1], alignment.target[j])}`,
    );
    expect(links).toEqual(expect.arrayContaining(expected.split(' ')));
  });

  it('align a pair of the greatest length, and none beyond it or with an empty side', () => {
    const { align } = loadAligner({ source: 'en', target: 'it' });
    const longest = align('house '.repeat(MAX_TOKENS), 'casa '.repeat(MAX_TOKENS));
    expect(longest.chunks).toHaveLength(MAX_TOKENS);
    expect(align('house '.repeat(MAX_TOKENS + 1), 'casa')).toBeUndefined();
    expect(align(' ', 'casa')).toBeUndefined();
  });
});
