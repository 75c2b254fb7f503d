import { hashText } from '../../collections/hash.ts';
import { Tally } from '../../collections/tally.ts';

const LONGEST_RUN = 30;

/**
 * Some dictionaries have lost the spaces in their translations, as Debian's Dutch-English FreeDict has: "goonfoot".
 * A word that the target corpus lacks is cut into the fewest words that the corpus has, where it has them side by side.
 */
export function spacer(sentences: readonly (readonly string[])[]): (text: string) => string {
  const counts = new Tally();
  for (const forms of sentences) {
    forms.forEach((form, i) => {
      counts.add(hashText(form));
      if (i > 0) counts.add(hashText(`${forms[i - 1]} ${form}`));
    });
  }
  const countOf = (text: string) => counts.get(hashText(text));
  const total = sentences.reduce((sum, { length }) => sum + length, 1);
  const isCommon = (word: string) => countOf(word) >= total / 2000;

  return (text) => {
    if (text.length > LONGEST_RUN || !/^\p{L}+$/u.test(text) || countOf(text) > 0) return text;
    // For each length, the likeliest cutting of so many letters.
    const best = [{ words: [] as string[], score: 0 }];
    for (let end = 1; end <= text.length; end++) {
      for (let start = 0; start < end; start++) {
        const word = text.slice(start, end);
        if (!best[start] || countOf(word) === 0) continue;
        const before = best[start].words.at(-1);
        // A common word beside a long one need not have been seen with it: "be indignant".
        const isLikely = (a: string, b: string) => a.length > 1 && isCommon(a) && b.length > 4;
        if (before && countOf(`${before} ${word}`) === 0 && !isLikely(before, word) && !isLikely(word, before))
          continue;
        const score = best[start].score + Math.log(countOf(word) / total);
        if (!best[end] || score > best[end].score) best[end] = { words: [...best[start].words, word], score };
      }
    }
    return best[text.length]?.words.join(' ') ?? text;
  };
}
