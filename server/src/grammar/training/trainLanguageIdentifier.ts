import { hashText } from '../../collections/hash.ts';
import { type LanguageModel, letterRuns, RARE_RATE } from '../languageIdentifier.ts';

const WORDS_PER_LANGUAGE = 8000;

/** Takes for each language one text of each genre. */
export function trainLanguageIdentifier(genresByLanguage: ReadonlyMap<string, readonly string[]>): LanguageModel {
  const rates = [...genresByLanguage.values()].map(wordRates);
  const frequent = rates.flatMap((ofLanguage) =>
    [...ofLanguage].sort((a, b) => b[1] - a[1]).slice(0, WORDS_PER_LANGUAGE),
  );
  const keys = Int32Array.from(new Set(frequent.map(([hash]) => hash))).sort();
  const evidence = [...keys].flatMap((hash) =>
    rates.map((ofLanguage) => Math.max(0, Math.round(10 * Math.log((ofLanguage.get(hash) ?? 0) / RARE_RATE)))),
  );
  return { languages: [...genresByLanguage.keys()], keys, evidence: Uint8Array.from(evidence) };
}

/** Averaging square roots holds down a word that one genre alone has, such as the English left in manuals. */
function wordRates(genres: readonly string[]): Map<number, number> {
  const roots = new Map<number, number>();
  for (const text of genres) {
    const words = letterRuns(text.toLowerCase());
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) {
      const hash = hashText(word);
      roots.set(hash, (roots.get(hash) ?? 0) + Math.sqrt(count / words.length) / genres.length);
    }
  }
  return new Map([...roots].map(([hash, root]) => [hash, root * root]));
}
