import { InputError } from '../../text/inputError.ts';
import type { Tag } from '../taggedText.ts';
import { type Analyses, PARTS_OF_SPEECH, type Split } from '../taggerModel.ts';
import { rewriteBetween, UNCHANGED } from '../tagging/lemmaRewrite.ts';
import type { LabelledToken } from './examples.ts';

/** Numbers distinct values in the order that they come. */
class Numbering<Value> {
  readonly values: Value[] = [];
  readonly #numbers = new Map<string, number>();

  of(value: Value, key = JSON.stringify(value)): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.values.push(value) - 1);
    return this.#numbers.get(key) as number;
  }
}

/** Gives each distinct analysis in a treebank its number. */
export class AnalysisTable {
  readonly #infixes: readonly string[];
  readonly #tags = new Numbering<Tag>();
  readonly #rewrites = new Numbering<string>();
  readonly #splits = new Numbering<Split>();
  readonly #analyses = new Numbering<[tag: number, rewrite: number, split: number]>();
  readonly #known = new Map<object, { form: string; analysis: number }>();

  constructor(infixes: readonly string[] = []) {
    this.#infixes = infixes;
    for (const pos of PARTS_OF_SPEECH) {
      this.#analyses.of([this.#tags.of({ pos, features: {}, fused: [] }), this.#rewrites.of(UNCHANGED), 0]);
    }
  }

  add({ form, words }: Pick<LabelledToken, 'form' | 'words'>): number {
    const [head, ...rest] = words;
    const known = rest.length === 0 ? this.#known.get(head) : undefined;
    if (known?.form === form) return known.analysis;
    const tag = this.#tags.of({ ...head.tag, fused: rest.map((word) => word.tag.pos) });
    const rewrite = this.#rewrites.of(rewriteBetween(form, head.lemma, head.tag.pos === 'VERB' ? this.#infixes : []));

    const split = { head: rewriteBetween(form, head.form), rest };
    // Later words that differ only in their features make one split.
    const splitKey = [split.head, ...rest.map((word) => `${word.form} ${word.tag.pos}`)].join();
    const analysis = this.#analyses.of([tag, rewrite, rest.length > 0 ? this.#splits.of(split, splitKey) + 1 : 0]);
    if (rest.length === 0) this.#known.set(head, { form, analysis });
    return analysis;
  }

  finish(): Analyses {
    const { values } = this.#analyses;
    if (values.length > 0xffff) throw new InputError('The treebank has more than 65,535 ways to inflect a word.');
    const column = (index: number) => Uint16Array.from(values, (analysis) => analysis[index]);
    return {
      tags: this.#tags.values,
      rewrites: this.#rewrites.values,
      splits: this.#splits.values,
      tagOf: column(0),
      rewriteOf: column(1),
      splitOf: column(2),
    };
  }
}
