import { MAX_TOKENS } from '../corpus.ts';
import { inferLinks } from './hmm.ts';
import { countOf, findCandidates } from './pairTable.ts';
import { likeness, SPELLING_SIZE, WHOLE } from './spelling.ts';
import type { Statistics } from './statistics.ts';
import { WeighedSentence } from './weighedSentence.ts';

/** The source word's place, then the target word's. */
export type Link = readonly [source: number, target: number];

/** Every source word against every target word of one pair. It is reused from pair to pair. */
export class Grid {
  readonly source = new WeighedSentence();
  readonly target = new WeighedSentence();
  /** A row for each source word: the probability that it picks each target word. */
  picksTarget = new Float64Array(0);
  /** A row for each target word. */
  picksSource = new Float64Array(0);
  /** A row for each source word. */
  lifts = new Float64Array(0);
  #transposedLifts = new Float64Array(0);
  /** Each cell's part in the statistics; all 0 between pairs. */
  #ownLinks = new Float64Array(0);
  readonly #candidates = new Int32Array(MAX_TOKENS);

  /** To be called once both sentences are loaded. */
  makeRoom(): void {
    const cells = this.source.length * this.target.length;
    if (cells <= this.lifts.length) return;
    this.picksTarget = new Float64Array(2 * cells);
    this.picksSource = new Float64Array(2 * cells);
    this.lifts = new Float64Array(2 * cells);
    this.#transposedLifts = new Float64Array(2 * cells);
    this.#ownLinks = new Float64Array(2 * cells);
  }

  /** Names a link of this pair that the statistics hold. */
  leaveOut(i: number, j: number, weight: number): void {
    this.#ownLinks[i * this.target.length + j] = weight;
    this.source.ownLinks[i] += weight;
    this.target.ownLinks[j] += weight;
  }

  /** `ownOccurrences` is 1 where the statistics count this very pair, and else 0. */
  weigh(statistics: Statistics, ownOccurrences: number): void {
    this.source.weigh(statistics.source, ownOccurrences);
    this.target.weigh(statistics.target, ownOccurrences);
    this.#startLifts();
    this.#addCounts(statistics);
    this.#addCognates();
    this.#ownLinks.fill(0, 0, this.source.length * this.target.length);
  }

  infer(): void {
    inferLinks(this.source, this.target.length, this.lifts, this.picksTarget);
    inferLinks(this.target, this.source.length, this.#transposedLifts, this.picksSource);
  }

  #startLifts(): void {
    const { source, target } = this;
    const { chance, length: columns } = target;
    const { spellings } = target.facts;
    const rows = source.length;
    const lifts = this.lifts;
    const transposed = this.#transposedLifts;
    for (let i = 0, cell = 0; i < rows; i++) {
      const whole = source.facts.spellings[i * SPELLING_SIZE + WHOLE];
      const rowChance = source.chance[i];
      for (let j = 0; j < columns; j++, cell++) {
        let lift = rowChance * chance[j];
        if (spellings[j * SPELLING_SIZE + WHOLE] === whole) lift += source.bySpelling[i] * target.bySpelling[j];
        lifts[cell] = transposed[j * rows + i] = lift;
      }
    }
  }

  #addCounts({ forms, stems }: Statistics): void {
    const { source, target } = this;
    const { byStem, byForm, length: columns } = target;
    const { stems: targetStems, forms: targetForms } = target.facts;
    const rows = source.length;
    const lifts = this.lifts;
    const transposed = this.#transposedLifts;
    const ownLinks = this.#ownLinks;
    const candidates = this.#candidates;
    for (let i = 0; i < rows; i++) {
      const stem = source.facts.stems[i];
      const form = source.facts.forms[i];
      const count = findCandidates(stems, stem, targetStems, columns, candidates);
      for (let k = 0; k < count; k++) {
        const j = candidates[k];
        const cell = i * columns + j;
        const stemCount = atLeastZero(countOf(stems, stem, targetStems[j]) - ownLinks[cell]);
        const formCount = atLeastZero(countOf(forms, form, targetForms[j]) - ownLinks[cell]);
        lifts[cell] += stemCount * source.byStem[i] * byStem[j] + formCount * source.byForm[i] * byForm[j];
        transposed[j * rows + i] = lifts[cell];
      }
    }
  }

  #addCognates(): void {
    const { source, target } = this;
    const { longWords, longWordCount } = target;
    const sourceSpellings = source.facts.spellings;
    const targetSpellings = target.facts.spellings;
    for (let a = 0; a < source.longWordCount; a++) {
      const i = source.longWords[a];
      for (let b = 0; b < longWordCount; b++) {
        const j = longWords[b];
        const alike = likeness(sourceSpellings, i * SPELLING_SIZE, targetSpellings, j * SPELLING_SIZE);
        if (alike === 0) continue;
        const lift = alike * source.bySpelling[i] * target.bySpelling[j];
        this.lifts[i * target.length + j] += lift;
        this.#transposedLifts[j * source.length + i] += lift;
      }
    }
  }
}

/** Without a branch, which `Math.max` has. */
const atLeastZero = (value: number): number => 0.5 * (value + Math.abs(value));
