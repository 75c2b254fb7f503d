// The ways to translate each stretch of a sentence.
import { NgramScorer } from '../../learning/languageModel.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import type { Span } from '../../text/span.ts';
import { dot } from '../tuning.ts';
import { LANGUAGE_MODEL } from './features.ts';
import type { PhraseModel } from './model.ts';
import type { Occurrences } from './phraseIndex.ts';
import { type PhrasePair, PhraseTable, pairFromElsewhere } from './phraseTable.ts';

export interface Option {
  readonly pair: PhrasePair;
  /** Of the pair's own features. */
  readonly score: number;
  /** With the language model's score out of context. */
  readonly estimate: number;
}

export interface Stretch extends Span {
  /** The best first. */
  readonly options: readonly Option[];
}

/** The target word that stands for a source word passing through. */
export const COPY = -3;

const MOST_OPTIONS = 20;
/** Longer phrases are looked for only from a sentence's start. */
const LONGEST_PHRASE = 12;
const MOST_REMEMBERED = 30_000;
/** A word seen less often than this may have been misaligned, so a dictionary is asked too. */
const WELL_KNOWN = 3;

export class OptionFinder {
  readonly scorer: NgramScorer;
  readonly #table: PhraseTable;
  readonly #sourceNumbers: ReadonlyMap<string, number>;
  readonly #entries: ReadonlyMap<string, PhraseModel['entries'][number][1]>;
  readonly #targetWords: readonly string[];
  readonly #pairs = new Map<Occurrences, PhrasePair[]>();
  readonly #ranked = new Map<Occurrences, Option[]>();
  #weights: readonly number[] = [];

  constructor({ linked, languageModel, entries }: PhraseModel) {
    this.scorer = new NgramScorer(languageModel);
    this.#table = new PhraseTable(linked);
    this.#sourceNumbers = new Map(linked.source.words.map((word, number) => [word, number]));
    this.#entries = new Map(entries);
    this.#targetWords = linked.target.words;
  }

  /** For each word, the stretches that start at it, the shortest first. Every word has one of its own. */
  stretchesOf(words: readonly string[], weights: readonly number[]): Stretch[][] {
    if (this.#pairs.size > MOST_REMEMBERED) {
      this.#pairs.clear();
      this.#table.forget();
    }
    if (weights !== this.#weights || this.#pairs.size === 0) this.#ranked.clear();
    this.#weights = weights;
    return words.map((_, start) => this.#stretchesFrom(words, start));
  }

  #stretchesFrom(words: readonly string[], start: number): Stretch[] {
    const stretches: Stretch[] = [];
    const limit = start === 0 ? words.length : Math.min(words.length, start + LONGEST_PHRASE);
    let phrase: Occurrences | undefined;
    for (let end = start + 1, text = words[start]; end <= limit; text += ` ${words[end++]}`) {
      const number = this.#sourceNumbers.get(words[end - 1]);
      phrase = number && (phrase || end === start + 1) ? this.#table.extend(phrase, number) : undefined;
      if (phrase?.places.length === 0) phrase = undefined;
      let options = phrase ? this.#optionsOf(phrase, text) : [];
      if (options.length === 0 || (phrase?.places.length ?? 0) < WELL_KNOWN) {
        const listed = this.#entries
          .get(text)
          ?.map(([target, chance]) => pairFromElsewhere(end - start, target, chance));
        if (listed) options = this.#rank([...options.map(({ pair }) => pair), ...this.#faithful(listed, text)]);
      }
      if (options.length === 0 && end === start + 1) options = this.#rank([pairFromElsewhere(1, [COPY], 1)]);
      if (options.length > 0) stretches.push({ start, end, options });
    }
    return stretches;
  }

  /** The translations that the text has of this very sentence. */
  wholeTranslationsOf(words: readonly string[]): PhrasePair[] {
    let phrase: Occurrences | undefined;
    for (const word of words) {
      const number = this.#sourceNumbers.get(word);
      if (!number) return [];
      phrase = this.#table.extend(phrase, number);
    }
    const pairs = (phrase && this.#pairs.get(phrase)) ?? [];
    return pairs.filter(({ wholes }) => wholes > 0);
  }

  #optionsOf(phrase: Occurrences, text: string): Option[] {
    let options = this.#ranked.get(phrase);
    if (!options) {
      const pairs = this.#pairs.get(phrase) ?? this.#faithful(this.#table.pairsOf(phrase), text);
      options = this.#rank(pairs);
      this.#pairs.set(phrase, pairs);
      this.#ranked.set(phrase, options);
    }
    return options;
  }

  /** Figures, placeholders, brackets and quotation marks are never lost, changed or made up. */
  #faithful(pairs: PhrasePair[], source: string): PhrasePair[] {
    const wanted = literalsIn(source);
    return pairs.filter(
      ({ words, wholes }) => wholes > 0 || literalsIn(words.map((it) => this.#targetWords[it]).join(' ')) === wanted,
    );
  }

  #rank(pairs: readonly PhrasePair[]): Option[] {
    const options = pairs.map((pair) => {
      const score = dot(pair.features, this.#weights);
      const fluency = this.scorer.run(NgramScorer.NO_HISTORY, pair.words);
      return { pair, score, estimate: score + this.#weights[LANGUAGE_MODEL] * fluency };
    });
    return options.sort((a, b) => b.estimate - a.estimate).slice(0, MOST_OPTIONS);
  }
}

const LITERAL = new RegExp(`[\\d${PLACEHOLDER}&_*=<>{}()[\\]#@\\\\|~"]|(?<!\\S)'(?!\\S)`, 'g');
const literalsIn = (text: string): string =>
  text.match(LITERAL)?.join('').replaceAll("'", '"').split('').sort().join('') ?? '';
