// Turns an engine's word forms into text.
import type { Token } from '../alignment/units.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import type { Span } from '../text/span.ts';
import type { Candidate } from './engine.ts';
import { endsSentence, isWordlike, type Writer, withPairedQuotes } from './orthography.ts';

export interface Rendering {
  readonly text: string;
  /** Its tokens, each with the places in the source text of those that it translates. A placeholder has just its own. */
  readonly tokens: readonly (Span & { readonly sources: readonly Span[] })[];
}

interface Word {
  readonly form: string;
  readonly sources: readonly number[];
}

const isCapitalised = (text: string) => text[0] !== text[0].toLowerCase();

/** `tokens` are those of one sentence of `source`. */
export function render(candidate: Candidate, source: string, tokens: readonly Token[], writer: Writer): Rendering {
  const words = withEachPlaceholderOnce(wordsOf(candidate), tokens);
  const forms = withPairedQuotes(words.map(({ form }) => form));
  const written = tokens.map(({ start, end }) => source.slice(start, end));
  const opening = tokens.findIndex(({ word }) => isWordlike(word) || word === PLACEHOLDER);
  const sentence = written.join(' ');
  const isShouted = sentence === sentence.toUpperCase() && /\p{Lu}{2}.* .*\p{Lu}{2}/u.test(sentence);
  let capitalises =
    opening >= 0 &&
    (isCapitalised(written[opening]) ||
      (!/\p{L}/u.test(written[opening]) && endsSentence(tokens[tokens.length - 1].word)));
  let text = '';
  let lastCopied: number | undefined;
  const placed = words.map(({ form, sources }, i) => {
    const copied = sources.find((place) => tokens[place].word === form);
    let spelling = writer.spell(forms[i]);
    // Names and acronyms are written as in the source, unless the target language has a habit of its own.
    if (copied !== undefined && spelling === form && isWordlike(form)) {
      const isOnlyFirst = copied === opening && written[copied].slice(1) === form.slice(1);
      if (!isOnlyFirst) spelling = written[copied];
    }
    if (isShouted) spelling = spelling.toUpperCase();
    else if (capitalises && spelling === spelling.toLowerCase() && !/[.@/]./.test(form))
      spelling = capitalised(spelling);
    capitalises = (endsSentence(form) && form !== '...') || (capitalises && !isWordlike(form) && form !== PLACEHOLDER);

    const keepsGap = copied !== undefined && lastCopied === copied - 1 && isCode(forms[i - 1], forms[i]);
    if (keepsGap) text += tokens[copied - 1].end === tokens[copied].start ? '' : ' ';
    else if (i > 0) text += writer.gap(forms[i - 1], forms[i]);
    lastCopied = copied;
    text += spelling;
    return { start: text.length - spelling.length, end: text.length, sources: sources.map((place) => tokens[place]) };
  });
  return { text, tokens: placed };
}

const capitalised = (word: string) => word.replace(/^\p{L}/u, (letter) => letter.toUpperCase());

/** Whether two tokens are spaced by what they are, as in `%s/%s` or `C++`, and not by the language. */
const isCode = (left: string, right: string): boolean =>
  !/^[.,;:!?“”‘’]/.test(right) && !/^[“”‘’]/.test(left) && !(isWordlike(left) && isWordlike(right));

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
