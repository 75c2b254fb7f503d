// Turns an engine's word forms into text.
import type { Token } from '../alignment/units.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import type { Span } from '../text/span.ts';
import type { Candidate } from './engine.ts';
import type { Mender } from './neighbours.ts';
import { endsSentence, isWordlike, type Writer, withPairedQuotes } from './orthography.ts';

export interface Rendering {
  readonly text: string;
  /** Its tokens, each with the places in the source text of those that it translates. A placeholder has just its own. */
  readonly tokens: readonly (Span & { readonly sources: readonly Span[] })[];
}

export interface Word {
  readonly form: string;
  readonly sources: readonly number[];
}

const isCapitalised = (text: string) => text[0] !== text[0].toLowerCase();

/** `tokens` are those of one sentence of `source`. */
export function render(
  candidate: Candidate,
  source: string,
  tokens: readonly Token[],
  writer: Writer,
  mend?: Mender,
): Rendering {
  const written = tokens.map(({ start, end }) => source.slice(start, end));
  const copyOf = ({ form, sources }: Word) => sources.find((place) => tokens[place].word === form);
  const chosen = withEachPlaceholderOnce(wordsOf(candidate), tokens);
  const spell = (word: Word) => written[copyOf(word) ?? -1] ?? writer.spell(word.form);
  const words = mend && !candidate.isRecalled ? mend(chosen, spell) : chosen;
  const forms = withPairedQuotes(words.map(({ form }) => form));
  const opening = tokens.findIndex(({ word }) => isWordlike(word) || word === PLACEHOLDER);
  const sentence = written.join(' ');
  const isShouted = sentence === sentence.toUpperCase() && /\p{Lu}{2}.* .*\p{Lu}{2}/u.test(sentence);
  const startsSentence =
    opening >= 0 && !/\p{L}/u.test(written[opening]) && endsSentence(tokens[tokens.length - 1].word);
  const copies = words.map(copyOf);

  function spellingAt(i: number): string {
    const [spelling, copied] = [writer.spell(forms[i]), copies[i]];
    if (copied === undefined || spelling !== forms[i] || !isWordlike(spelling)) return spelling;
    // Names and acronyms are written as in the source, unless the target language has a habit of its own.
    return copied === opening && written[copied].slice(1) === spelling.slice(1) ? spelling : written[copied];
  }

  /** Signs that belong to the software, as in `%s/%s`, `&New` or `::`, are spaced as the source has them. */
  function gapBefore(i: number): string {
    const [left, right] = [forms[i - 1], forms[i]];
    const [leftCopy, rightCopy] = [copies[i - 1], copies[i]];
    const gapAfter = (place: number) => (tokens[place].end === tokens[place + 1].start ? '' : ' ');
    const isWordAt = (place: number) => isWordlike(tokens[place]?.word ?? '');
    if (leftCopy !== undefined && rightCopy === leftCopy + 1 && isCode(left, right)) return gapAfter(leftCopy);
    if (leftCopy !== undefined && SIGN.test(left) && isWordlike(right) && isWordAt(leftCopy + 1))
      return gapAfter(leftCopy);
    if (rightCopy && SIGN.test(right) && /[\p{L}\d]$/u.test(left) && /[\p{L}\d]$/u.test(tokens[rightCopy - 1].word))
      return gapAfter(rightCopy - 1);
    return writer.gap(left, right);
  }

  let capitalises = startsSentence || (opening >= 0 && isCapitalised(written[opening]));
  let text = '';
  const placed = words.map(({ form, sources }, i) => {
    const gap = i > 0 ? gapBefore(i) : '';
    capitalises ||= gap !== '' && endsSentence(forms[i - 1]) && forms[i - 1] !== '...';
    const spelt = spellingAt(i);
    const spelling = isShouted ? spelt.toUpperCase() : capitalises ? capitalised(spelt) : spelt;
    if (isWordlike(form) || form === PLACEHOLDER) capitalises = false;
    text += gap + spelling;
    return { start: text.length - spelling.length, end: text.length, sources: sources.map((place) => tokens[place]) };
  });
  return { text, tokens: placed };
}

/** An address, or a word with a capital inside, stays as it is. */
const capitalised = (word: string): string =>
  /\p{Lu}|[.@/]./u.test(word) ? word : word.replace(/^\p{L}/u, (letter) => letter.toUpperCase());

const SIGN = new RegExp(`^[${PLACEHOLDER}&_*=<>{}#@|~]+$`);

const isCode = (left: string, right: string): boolean =>
  !(isWordlike(left) && isWordlike(right)) &&
  (left === right || !(/^[.,;:!?“”‘’]/.test(right) || /^[“”‘’]/.test(left)));

function wordsOf({ words, links }: Candidate): Word[] {
  const linked = words.map((form) => ({ form, sources: [] as number[] }));
  for (const [source, target] of links) linked[target].sources.push(source);
  return linked.filter(({ form }) => form !== '');
}

/** Whatever the engine did, every placeholder of the source stands in the result, and no other. */
function withEachPlaceholderOnce(words: readonly Word[], tokens: readonly Token[]): readonly Word[] {
  const unplaced = new Set([...tokens.keys()].filter((place) => tokens[place].word === PLACEHOLDER));
  const claim = (places: Iterable<number>) => [...places].find((place) => unplaced.delete(place));
  const claimed = words.map(({ form, sources }) => (form === PLACEHOLDER ? claim(sources) : undefined));
  const result = words.flatMap((word, i) => {
    if (word.form !== PLACEHOLDER) return word;
    const place = claimed[i] ?? claim(unplaced);
    return place === undefined ? [] : { form: PLACEHOLDER, sources: [place] };
  });
  for (const place of unplaced) {
    const nearest = Math.max(...result.flatMap(({ sources }) => sources.filter((source) => source < place)));
    const after = result.findLastIndex(({ sources }) => sources.includes(nearest));
    result.splice(after + 1, 0, { form: PLACEHOLDER, sources: [place] });
  }
  return result;
}
