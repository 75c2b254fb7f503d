const CLASSES = 127;
const ROUNDS = 4;

/**
 * Groups words that have like neighbours, by exchanging each to the class that makes a class bigram model likeliest
 * (Kneser and Ney 1993). `stream` holds word numbers, given in order of frequency; a number from `words` up is a word
 * too rare to group. Gives each word's class, from 1.
 */
export function induceWordClasses(stream: Int32Array, words: number): Uint8Array {
  const size = CLASSES + 1;
  const classOf = Uint8Array.from({ length: words + 1 }, (_, word) => (word === words ? 0 : 1 + (word % CLASSES)));
  const known = stream.map((word) => Math.min(word, words));
  const { firsts, places } = indexPlaces(known, words);
  const pairs = new Int32Array(size * size);
  const totals = new Int32Array(size);
  for (let i = 1; i < known.length - 1; i++) totals[classOf[known[i]]]++;
  for (let i = 1; i < known.length; i++) pairs[classOf[known[i - 1]] * size + classOf[known[i]]]++;
  const xLogX = Float64Array.from({ length: 2 * known.length + 1 }, (_, x) => x && x * Math.log(x));
  const before = new Int32Array(size);
  const after = new Int32Array(size);
  const gains = new Float64Array(size);

  function place(group: number, count: number, repeats: number, sign: number): void {
    for (let other = 0; other < size; other++) {
      pairs[other * size + group] += sign * before[other];
      pairs[group * size + other] += sign * after[other];
    }
    pairs[group * size + group] += sign * repeats;
    totals[group] += sign * count;
  }

  function addGains(first: number, step: number, count: number): void {
    if (count === 0) return;
    for (let group = 1; group < size; group++) {
      const held = pairs[first + group * step];
      gains[group] += xLogX[held + count] - xLogX[held];
    }
  }

  function exchange(word: number): void {
    before.fill(0);
    after.fill(0);
    let repeats = 0;
    for (let i = firsts[word]; i < firsts[word + 1]; i++) {
      const previous = known[places[i] - 1];
      const next = known[places[i] + 1];
      if (previous === word) repeats++;
      else before[classOf[previous]]++;
      if (next !== word) after[classOf[next]]++;
    }
    const count = firsts[word + 1] - firsts[word];
    place(classOf[word], count, repeats, -1);
    for (let group = 1; group < size; group++) gains[group] = 2 * (xLogX[totals[group]] - xLogX[totals[group] + count]);
    for (let other = 0; other < size; other++) {
      addGains(other * size, 1, before[other]);
      addGains(other, size, after[other]);
    }
    let best = 1;
    for (let group = 2; group < size; group++) if (gains[group] > gains[best]) best = group;
    classOf[word] = best;
    place(best, count, repeats, 1);
  }

  // The frequent words settle first, and give the rare ones a frame to fit into.
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const last = round % 2 === 0 ? Math.min(words, 2000) : words;
    for (let word = 0; word < last; word++) exchange(word);
  }
  return classOf;
}

/** Word `w` stands at `places[firsts[w]]` up to `places[firsts[w + 1]]`; the stream's two ends are left out. */
function indexPlaces(stream: Int32Array, words: number): { firsts: Int32Array; places: Int32Array } {
  const firsts = new Int32Array(words + 2);
  for (let i = 1; i < stream.length - 1; i++) firsts[stream[i] + 1]++;
  for (let word = 0; word <= words; word++) firsts[word + 1] += firsts[word];
  const filled = firsts.slice();
  const places = new Int32Array(stream.length);
  for (let i = 1; i < stream.length - 1; i++) places[filled[stream[i]]++] = i;
  return { firsts, places };
}
