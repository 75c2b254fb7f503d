import { seededRandom } from '../../server/src/learning/random.ts';

const SOURCE_SOUNDS = ['bdfglmnprstv', 'aeiou'];
const TARGET_SOUNDS = ['βγδζθκλμνπρστ', 'αεηιουω'];
const SCRAMBLE = 7919;

/** Frequent words are short, and neighbours in rank look unlike. */
function spell(rank, [consonants, vowels]) {
  const syllables = consonants.length * vowels.length;
  const length = 1 + Math.floor(Math.log(rank + 1) / Math.log(syllables));
  let word = '';
  for (
    let i = 0, rest = (rank * SCRAMBLE) % syllables ** length;
    i < length;
    i++, rest = Math.floor(rest / syllables)
  ) {
    word += consonants[rest % consonants.length] + vowels[Math.floor(rest / consonants.length) % vowels.length];
  }
  return word;
}

/** Zipf's law with a steeper, endless tail, so that the vocabulary grows as in real text. */
const drawRank = (random) =>
  Math.floor(random() < 0.9 ? 4 * 500 ** random() - 4 : 2000 / Math.max(1e-6, random()) ** 1.1);

/**
 * Pairs in two made-up languages, with their true links. A word has several translations and endings; some words are
 * dropped, added or swapped with a neighbour.
 */
export function* generatedPairs(count, seed = 1) {
  const random = seededRandom(seed);
  for (let pair = 0; pair < count; pair++) {
    const length = Math.min(100, 1 + Math.floor(-8.9 * Math.log(random() * random() + 1e-9)));
    const ranks = Array.from({ length }, () => drawRank(random));
    const translated = ranks.flatMap((rank, place) => {
      const sense = random() < 0.75 ? rank : 2 * rank + 1 + Math.floor(3 * random() ** 2);
      const ending = rank > 100 && random() < 0.3 ? 'ς' : '';
      const word = place > 0 && random() < 0.05 ? [] : [{ word: spell(sense, TARGET_SOUNDS) + ending, place }];
      return random() < 0.15 ? [{ word: spell(Math.floor(12 * random() ** 2), TARGET_SOUNDS) }, ...word] : word;
    });
    for (let j = 1; j < translated.length; j++) {
      if (random() < 0.1) [translated[j - 1], translated[j]] = [translated[j], translated[j - 1]];
    }
    yield {
      source: ranks.map((rank) => spell(rank, SOURCE_SOUNDS)).join(' '),
      target: translated.map(({ word }) => word).join(' '),
      links: translated.flatMap(({ place }, j) => (place === undefined ? [] : [`${place}-${j}`])),
    };
  }
}

export const lineOf = ({ source, target }) => `${source} ||| ${target}\n`;
