export const SHIFT = 0;
/** The top of the stack depends on the next token. */
export const LEFT = 1;
/** The top of the stack depends on the token under it. */
export const RIGHT = 2;

/** The state of an arc-hybrid parse. Token `length` is the root, and `none` stands for a token that is not there. */
export class Configuration {
  readonly length: number;
  readonly none: number;
  readonly stack: number[] = [];
  next = 0;
  readonly heads: number[];
  readonly relations: number[];
  /** Each token's outermost daughters so far. */
  readonly leftmost: number[];
  readonly rightmost: number[];
  /** The sister that was outermost before each token. */
  readonly inner: number[];
  /** A bit for each relation among a token's daughters. */
  readonly leftSets: number[];
  readonly rightSets: number[];
  /** The first token of each token's subtree. */
  readonly firsts: number[];

  constructor(length: number) {
    const filled = (value: number) => new Array<number>(length + 2).fill(value);
    this.length = length;
    this.none = length + 1;
    this.heads = filled(-1);
    this.relations = filled(0);
    this.leftmost = filled(this.none);
    this.rightmost = filled(this.none);
    this.inner = filled(this.none);
    this.leftSets = filled(0);
    this.rightSets = filled(0);
    this.firsts = this.heads.map((_, token) => token);
  }

  get isFinal(): boolean {
    return this.next === this.length && this.stack.length === 0;
  }

  /** Undefined where there is a choice. */
  get onlyMove(): number | undefined {
    if (this.stack.length === 0) return SHIFT;
    if (this.next < this.length) return undefined;
    return this.stack.length === 1 ? LEFT : RIGHT;
  }

  /** Of a configuration that has a choice. */
  allows(move: number): boolean {
    return move !== RIGHT || this.stack.length > 1;
  }

  fromTop(depth: number): number {
    return depth < this.stack.length ? this.stack[this.stack.length - 1 - depth] : this.none;
  }

  headFor(move: number): number {
    return move === LEFT ? this.next : this.fromTop(1);
  }

  needsRelation(move: number): boolean {
    return move !== SHIFT && this.headFor(move) !== this.length;
  }

  apply(move: number, relation: number): void {
    if (move === SHIFT) {
      this.stack.push(this.next++);
      return;
    }
    const head = this.headFor(move);
    const daughter = this.stack.pop() as number;
    const outermost = move === LEFT ? this.leftmost : this.rightmost;
    this.heads[daughter] = head;
    this.relations[daughter] = relation;
    this.inner[daughter] = outermost[head];
    outermost[head] = daughter;
    (move === LEFT ? this.leftSets : this.rightSets)[head] |= 1 << Math.min(relation, 30);
    if (move === LEFT) this.firsts[head] = this.firsts[daughter];
  }
}
