import { hashPair, hashText } from '../../collections/hash.ts';
import type { Tag, TaggedText } from '../taggedText.ts';
import { posIndex } from '../taggerModel.ts';
import { row } from '../tagging/featureRows.ts';
import type { Configuration } from './configuration.ts';

// A template joins facts, each written PLACE.PROPERTY. Places: a, b, c are the stack from its top; n, o, p the next
// tokens; v the next verb; al, ar the outermost daughters of a, ak and aq the ones inside them, af its first token, and
// likewise for b and n. For an arc, a is the daughter and n the head, and b and o are the tokens after each.
const PLACES = 'a b c n o p v al ak ar aq af bl br bf nl nk nr nf'.split(' ');
// Word, lemma, part of speech, class (with the verb form), whole tag, relation, the sets of relations to the left and
// right, and the distance from a.
const PROPERTIES = 'w m p c t r L R d'.split(' ');

const MOVE_TEMPLATES = `a.w a.t a.m+a.p b.w b.t n.w n.t n.m+n.p o.w o.t p.w
  a.w+n.w a.w+n.c a.c+n.w a.t+n.t a.c+n.c a.m+n.m a.m+b.m a.w+b.c a.c+b.w a.t+b.t n.w+o.w n.c+o.w+a.p n.w+o.c+a.p
  a.c+n.c+o.c a.c+b.c+n.c a.c+b.c+c.c a.p+n.p+o.p+p.p a.p+b.p+n.p+o.p a.p+b.p+c.p+n.p a.w+b.p+n.p a.p+b.w+n.p a.p+b.p+n.w
  a.c+n.c+n.d a.w+n.d n.w+n.d a.c+b.c+b.d a.w+b.d b.w+b.d
  a.c+a.L a.c+a.R a.m+a.L n.c+n.L b.c+b.L b.m+b.R b.c+b.R+a.c a.c+n.c+n.L a.c+a.L+n.c a.c+a.L+b.c a.c+b.c+b.L a.L+b.L+a.p+b.p
  a.L+n.L+a.p+n.p a.p+al.r+ak.r a.p+ar.r+aq.r n.p+nl.r+nk.r a.c+ar.c+n.c a.c+al.c+n.c a.c+nl.c+n.c a.c+b.c+br.c
  al.w+a.p+b.p al.w+b.m al.w+a.m al.w+n.m al.w+a.p+n.c nl.w+n.c+a.c nl.w+a.m ar.w+a.p+n.p bl.w+b.c+a.c br.w+b.p+a.p ak.w+a.p+b.p
  af.w+a.c+b.c nf.w+n.c+a.c bf.w+b.c+n.c af.w+bf.w af.c+a.c+n.c+b.p
  v.t+a.c+n.c v.c+v.d+a.c+b.c v.m+a.w v.c+b.w+a.p v.m+al.w v.c+n.w+a.c c.w+b.p+a.p c.c+v.c+b.c+a.p`;

const ARC_TEMPLATES = `n.d a.w a.m+n.p a.t n.m+a.p n.t+a.p a.c+n.c+n.d a.m+n.m a.w+n.c a.c+a.L a.c+a.R a.p+n.c+n.L a.p+n.c+n.R
  al.w+a.p+n.p ak.w+a.p al.w+n.m al.r+a.c+n.c af.w+a.c a.w+b.w a.c+b.c+n.c a.p+c.c+n.c a.p+c.w+n.p a.p+nl.w+n.c a.p+nr.r+n.p
  a.t+n.t a.w+n.L a.p+o.c+n.c a.w+p.c a.p+p.w a.p+b.w+n.p a.c+c.c+p.c+n.c`;

/** For each fact of a template, its place in a table of facts. */
const compile = (templates: string): number[][] =>
  templates.split(/\s+/).map((template) =>
    template.split('+').map((fact) => {
      const [place, property] = fact.split('.');
      return PLACES.indexOf(place) * PROPERTIES.length + PROPERTIES.indexOf(property);
    }),
  );

const MOVES = compile(MOVE_TEMPLATES);
const ARCS = compile(ARC_TEMPLATES);
export const MOST_TEMPLATES = Math.max(MOVES.length, ARCS.length);

const OWN_PROPERTIES = 5;
const DISTANCES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7];

/** Turns a configuration into rows of the weight table. */
export class ParserFeatures {
  readonly #tags: readonly (readonly number[])[];
  readonly #isVerb: readonly boolean[];
  readonly #facts = new Int32Array(PLACES.length * PROPERTIES.length);
  #tokens: number[] = [];
  #nextVerbs: number[] = [];

  constructor(tags: readonly Tag[]) {
    this.#isVerb = tags.map(({ pos }) => pos === 'VERB' || pos === 'AUX');
    this.#tags = tags.map(({ pos, features, fused }) => [
      posIndex(pos),
      hashText([pos, features.VerbForm, features.PronType, features.Poss, fused].join()),
      hashText(JSON.stringify([pos, features, fused])),
    ]);
  }

  /** `hides` picks the tokens to treat as words never seen, which training needs examples of. */
  begin({ length, words, lemmas, tags }: TaggedText, hides?: (token: number) => boolean): void {
    this.#tokens = [];
    for (let i = 0; i < length; i++) {
      const tag = this.#tags[tags[i]];
      const isHidden = hides?.(i);
      this.#tokens.push(isHidden ? 0 : words[i].hash, isHidden ? 0 : lemmas[i].hash, tag[0], tag[1], tag[2]);
    }
    for (let i = 0; i < 2 * OWN_PROPERTIES; i++) this.#tokens.push(i < OWN_PROPERTIES ? -1 : -2);
    this.#nextVerbs = new Array<number>(length + 2).fill(length + 1);
    for (let i = length - 1; i >= 0; i--) {
      if (this.#isVerb[tags[i]]) this.#nextVerbs[i] = i;
      else if (words[i].form !== ',') this.#nextVerbs[i] = this.#nextVerbs[i + 1];
    }
  }

  /** Returns how many rows it wrote. */
  ofMove(state: Configuration, rows: Int32Array): number {
    const { next, none } = state;
    const ahead = Math.min(next + 2, none);
    this.#describe(state, state.fromTop(0), state.fromTop(1), state.fromTop(2), next, next + 1, ahead);
    return this.#fill(MOVES, 0, rows);
  }

  ofArc(state: Configuration, move: number, rows: Int32Array): number {
    const [daughter, head] = [state.fromTop(0), state.headFor(move)];
    this.#describe(state, daughter, daughter + 1, state.fromTop(move), head, head + 1, state.next);
    return this.#fill(ARCS, MOVES.length + (move - 1) * ARCS.length, rows);
  }

  #describe(state: Configuration, a: number, b: number, c: number, n: number, o: number, p: number): void {
    const { leftmost, rightmost, inner, firsts } = state;
    // biome-ignore format: in the order of PLACES
    const places = [
      a, b, c, n, o, p, this.#nextVerbs[o],
      leftmost[a], inner[leftmost[a]], rightmost[a], inner[rightmost[a]], firsts[a],
      leftmost[b], rightmost[b], firsts[b], leftmost[n], inner[leftmost[n]], rightmost[n], firsts[n],
    ];
    const facts = this.#facts;
    const tokens = this.#tokens;
    let at = 0;
    for (const token of places) {
      for (let i = 0; i < OWN_PROPERTIES; i++) facts[at++] = tokens[token * OWN_PROPERTIES + i];
      facts[at++] = state.relations[token];
      facts[at++] = state.leftSets[token];
      facts[at++] = state.rightSets[token];
      facts[at++] = DISTANCES[Math.min(Math.abs(token - a), DISTANCES.length - 1)];
    }
  }

  #fill(templates: readonly (readonly number[])[], firstNumber: number, rows: Int32Array): number {
    const facts = this.#facts;
    for (let i = 0; i < templates.length; i++) {
      const template = templates[i];
      let value = firstNumber + i + 1;
      for (let k = 0; k < template.length; k++) value = hashPair(value, facts[template[k]]);
      rows[i] = row(0, value);
    }
    return templates.length;
  }
}
