// Fits new words between their neighbours: capitals, spaces, elision, contraction and a/an.
import type { Edit } from '../../text/span.ts';
import { capitalised } from '../../text/typography.ts';
import { type Place, writtenAt } from '../place.ts';

/** How a language's words change beside each other. */
export interface JoiningData {
  /** Such as `"di il": "del"`. */
  readonly contractions?: Readonly<Record<string, string>>;
  /** The forms that words take before a word that `before` matches; the first that fits holds. `il:DET` is only the article. */
  readonly variants?: readonly { readonly before: string; readonly forms: Readonly<Record<string, string>> }[];
  /** Words whose spelling does not tell which form comes before them. */
  readonly unsure?: string;
  /** Nouns have capitals, so a capital within a sentence marks no name. */
  readonly capitalisesNouns?: boolean;
}

export interface Joiner {
  /** The words of a contraction, or else the word alone. */
  split(form: string): string[];
  /** The pieces in their right forms; undefined where those cannot be told for sure. */
  mended(pieces: readonly Piece[]): string[] | undefined;
  /** The edit of the sentence that puts words in a place; undefined where their neighbours cannot be mended for sure. */
  splice(place: Place, words: readonly string[]): Edit | undefined;
}

interface Piece {
  readonly text: string;
  /** Absent for a new word. */
  readonly pos?: string;
}

export const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
const isElided = (word: string): boolean => /\p{L}['’]$/u.test(word) && !/^po.$/.test(word);

export function createJoiner({ contractions = {}, variants = [], unsure, capitalisesNouns }: JoiningData): Joiner {
  const joined = new Map(Object.entries(contractions));
  const parts = new Map([...joined].reverse().map(([words, form]) => [form, words.split(' ')]));
  const isUnsure = new RegExp(unsure ?? '$^', 'u');
  const changes = variants.flatMap(({ before, forms }) =>
    Object.entries(forms).map(([key, form]) => {
      const [base, pos] = key.split(':');
      return { base, pos, form, before: new RegExp(before, 'u') };
    }),
  );
  const split = (form: string) => parts.get(form) ?? [form];

  function formBefore({ text, pos }: Piece, next: string): string | undefined {
    const fitting = changes.filter((change) => !change.pos || !pos || change.pos === pos);
    const bases = fitting.filter(({ base, form }) => text === base || text === form).map(({ base }) => base);
    if (bases.length === 0) return pos && isElided(text) ? undefined : text;
    // How a name, a number or a placeholder is spoken cannot be told from its spelling.
    if (!/^(?:\p{L}\p{Ll}*['’]?(?:-.*)?|[,.;:!?]|)$/u.test(next) || isUnsure.test(next.toLowerCase())) return undefined;
    const forms = bases.map(
      (base) => fitting.find((change) => change.base === base && change.before.test(next.toLowerCase()))?.form ?? base,
    );
    return forms.includes(text) && pos === undefined ? text : new Set(forms).size === 1 ? forms[0] : undefined;
  }

  /** The pieces in their right forms, the last of which stays as it is. */
  function mended(pieces: readonly Piece[]): string[] | undefined {
    const words = [pieces[pieces.length - 1].text];
    for (let at = pieces.length - 2; at >= 0; at--) {
      const follower = pieces[at + 1];
      const takesArticle = !follower.pos || follower.pos === 'DET' || follower.pos === 'PRON:Dem';
      const [base] = changes.filter(({ form }) => form === pieces[at].text).map(({ base }) => base);
      const isPreposition = !pieces[at].pos || pieces[at].pos === 'ADP';
      const contraction = joined.get(`${base ?? pieces[at].text} ${words[0]}`);
      // Only a tag says that these two stay apart, and it may be wrong.
      if (contraction && !(takesArticle && isPreposition)) return undefined;
      const form = contraction || formBefore(pieces[at], words[0]);
      if (!form) return undefined;
      words.splice(0, contraction ? 1 : 0, form);
    }
    return words;
  }

  function piecesOf({ tagged, tags }: Place, token: number): Piece[] {
    const { pos, features } = tags[token];
    const [first, article] = pos === 'ADP' ? split(tagged.words[token].form) : [tagged.words[token].form];
    if (article)
      return [
        { text: first, pos },
        { text: article, pos: 'DET' },
      ];
    return [{ text: first, pos: pos === 'PRON' && features.PronType === 'Dem' ? 'PRON:Dem' : pos }];
  }

  function splice(place: Place, words: readonly string[]): Edit | undefined {
    const { tagged, from, to } = place;
    const { text, starts, ends, length } = tagged;
    const gapBefore = (token: number) =>
      token > 0 && token < length ? text.slice(ends[token - 1], starts[token]) : '';
    const isWord = (token: number) => tagged.words[token]?.isWord === true;
    const isBound = (token: number) =>
      token > 0 &&
      token < length &&
      gapBefore(token) === '' &&
      /^[-'/]|^n't|[-/]$/.test(`${tagged.words[token].form} ${tagged.words[token - 1].form}`);
    const cased = casedAs(place, words, capitalisesNouns);
    if (!cased || isBound(from) || isBound(to)) return undefined;

    const first = isWord(from - 1) ? from - 1 : from;
    const before = first < from ? piecesOf(place, first) : [];
    // The article in a contraction belongs to the noun that follows, and outlives the preposition.
    const article =
      isWord(to) && split(words.at(-1)?.toLowerCase() ?? '').length === 1 ? piecesOf(place, to - 1).slice(1) : [];
    const last = tagged.words[to - 1].form;
    const isContraction = parts.has(last) || place.tags[to - 1].fused.includes('DET');
    const isReplaced = words.length > 0 && split(words[words.length - 1].toLowerCase()).length === 1;
    if (isContraction && isReplaced && article.length === 0 && isWord(to)) return undefined;
    const next = {
      text: to < length ? writtenAt(tagged, to) : '',
      pos: to < length ? piecesOf(place, to)[0].pos : 'X',
    };
    const fresh = words.map((word) => ({ text: word }));
    const all = mended([...before, ...fresh, ...(article.length > 0 ? article : [next])]);
    if (!all) return undefined;
    if (article.length > 0) all.push(next.text);

    const changesNeighbour = first < from && all[0] !== tagged.words[first].form;
    const written = all.map((word, at) => {
      if (at > 0 || first === from) return at < all.length - 1 ? cased(word, at === (first < from ? 1 : 0)) : word;
      return !changesNeighbour
        ? writtenAt(tagged, first)
        : isCapitalised(writtenAt(tagged, first))
          ? capitalised(word)
          : word;
    });
    if (first === from && all.length === 1) {
      if (!isWord(to) || /\p{Lu}/u.test(next.text.slice(1))) return undefined;
      if (isCapitalised(writtenAt(tagged, from))) written[0] = capitalised(written[0]);
    }
    const spaceAt = (at: number) => {
      if (at === 0 || isElided(written[at - 1])) return '';
      if (at === written.length - 1 && (!isWord(to) || gapBefore(to)))
        return isElided(writtenAt(tagged, to - 1)) ? ' ' : gapBefore(to);
      return written[at] === ',' ? '' : (at === 1 && first < from && gapBefore(from)) || ' ';
    };
    return {
      start: starts[first],
      end: ends[Math.min(to, length - 1)],
      text: written.map((word, at) => spaceAt(at) + word).join(''),
    };
  }

  return { split, mended, splice };
}

/** Gives new words the capitals of the old. Undefined where those mark a name or a title. */
function casedAs({ tagged, from, to }: Place, words: readonly string[], capitalisesNouns = false) {
  const old = Array.from({ length: to - from }, (_, i) => writtenAt(tagged, from + i));
  if (/^\P{Ll}{4,}$/u.test(old.join(''))) return (word: string) => word.toUpperCase();
  const isName = (word: string, i: number) => i > 0 && word.length > 1 && isCapitalised(word) && !words.includes(word);
  if (!capitalisesNouns && old.some(isName)) return undefined;
  const opens = from === 0 || !tagged.words[from - 1].isWord;
  if (!opens && isCapitalised(old[0]) && old[0].length > 1 && !capitalisesNouns) return undefined;
  const startsSentence = from === 0 || (/^[^,]$/.test(tagged.words[from - 1].form) && opens);
  return (word: string, isFirst: boolean) =>
    isFirst && startsSentence && isCapitalised(old[0]) ? capitalised(word) : word;
}
