import { InputError } from '../../text/inputError.ts';
import type { ListedPair } from './listing.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const numberOf = (digits: string): number =>
  [...digits].reduce((value, digit) => 64 * value + DIGITS.indexOf(digit), 0);

/** Reads a dictd dictionary whose articles are laid out as FreeDict's are. `articles` is the unpacked `.dict` file. */
export function parseDictd(index: string, articles: Uint8Array): ListedPair[] {
  const decoder = new TextDecoder();
  const seen = new Set<string>();
  return index.split(/\r?\n/).flatMap((line, number) => {
    const [, word, offset, length] = /^([^\t]*)\t([\w+/]+)\t([\w+/]+)(?:\t|$)/.exec(line) ?? [];
    if (!line.trim()) return [];
    if (!offset || numberOf(offset) + numberOf(length) > articles.length) {
      throw new InputError(`line ${number + 1}: Expected a word, and the place and length of its article.`);
    }
    if (/^00-?database/.test(word) || seen.has(offset)) return [];
    seen.add(offset);
    return pairsOfArticle(decoder.decode(articles.subarray(numberOf(offset), numberOf(offset) + numberOf(length))));
  });
}

/** Pronunciations, grammar, usage labels and remarks. */
const ASIDES = /(?<=^|\s)\/[^/]+\/(?=[\s,]|$)|<[^<>]*>|\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}/g;
const SENSE = /^\s*\d+\.\s+/;

function pairsOfArticle(article: string): ListedPair[] {
  const [head = '', ...lines] = article.split('\n').filter((line) => line.trim());
  const senses = lines.filter((line) => SENSE.test(line));
  // Any other line is a definition, an example or a cross-reference.
  const targets = (senses.length > 0 ? senses : lines.slice(0, 1)).flatMap((line) =>
    termsIn(line.replace(SENSE, '').replace(/\s\d+\.\s*$/, '')),
  );
  return termsIn(head).flatMap((source) => [...new Set(targets)].map((target) => ({ source, target })));
}

const termsIn = (line: string): string[] =>
  line
    .replace(ASIDES, ' ')
    .split(/[,;]/)
    .map((term) => term.trim())
    .filter((term) => /\p{L}/u.test(term));
