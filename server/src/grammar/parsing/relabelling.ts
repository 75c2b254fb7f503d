// The parser names a relation before it has seen the daughter's later sisters, and in Dutch those tell a subject from an
// object. So the relations are judged again in the finished tree.
import { hashPair, hashText } from '../../collections/hash.ts';
import type { Tag, TaggedText } from '../taggedText.ts';
import { row } from '../tagging/featureRows.ts';

const NOMINALS = ['NOUN', 'PROPN', 'PRON', 'NUM'];
const MARKERS = ['ADP', 'SCONJ', 'CCONJ'];
/** Stands for a token that is not there. */
const NONE = -1;

/** Gives each token's rows of the weight table; the root has none. */
export function treeFeatures(allTags: readonly Tag[]) {
  const partsOfSpeech = allTags.map(({ pos }) => hashText(pos));
  const classes = allTags.map(({ pos, features: it }) => hashText([pos, it.VerbForm, it.PronType, it.Poss].join()));
  const wholeTags = allTags.map(({ pos, features }) => hashText(JSON.stringify([pos, features])));

  return ({ words, lemmas, tags }: TaggedText, heads: readonly number[]): (Int32Array | undefined)[] => {
    const daughters = heads.map((): number[] => []);
    for (const [token, head] of heads.entries()) daughters[head]?.push(token);
    // Word, lemma, part of speech, class and whole tag.
    const w = (token: number) => words[token]?.hash ?? 0;
    const m = (token: number) => lemmas[token]?.hash ?? 0;
    const [p, c, t] = [partsOfSpeech, classes, wholeTags].map((of) => (token: number) => of[tags[token]] ?? 0);
    const daughterAmong = (kinds: readonly string[], token: number) =>
      daughters[token].find((it) => kinds.includes(allTags[tags[it]].pos)) ?? NONE;
    const isBare = heads.map((_, it) => NOMINALS.includes(allTags[tags[it]].pos) && daughterAmong(MARKERS, it) < 0);
    const firstOf = (token: number): number => (daughters[token][0] < token ? firstOf(daughters[token][0]) : token);
    const setOf = (token: number) => [...new Set(daughters[token].map(p))].reduce((sum, pos) => (sum + pos) | 0, 0);

    return heads.map((h, d) => {
      if (h < 0) return undefined;
      const sisters = daughters[h];
      const [last = NONE, next = NONE] = [-1, 1].map((step) => sisters[sisters.indexOf(d) + step]);
      const rivals = sisters.filter((it) => it !== d && isBare[it]);
      const [rival = NONE] = rivals;
      const before = rivals.filter((it) => it < d).length;
      const crowd = 3 * Math.min(2, before) + Math.min(2, rivals.length - before);
      const aux = daughterAmong(['AUX'], h);
      const finite = aux < 0 ? h : aux;
      const [side, bare, rivalSide] = [d < h, isBare[d], rival < d].map(Number);
      const marker = w(daughterAmong(MARKERS, d));
      // biome-ignore format: a line for each kind of evidence
      const templates = [
        [w(d), side], [m(d), p(h)], [t(d), side], [t(d), t(h), side], [m(d), m(h)], [w(d), c(h)],
        [c(d), c(h), side, Math.min(6, Math.abs(d - h))], [hashText(words[d].form.slice(-3)), p(d), p(h)],
        [marker, p(d), p(h), side], [marker, m(h)], [marker, m(d)], [marker, c(d), c(h), m(aux)],
        [m(h), p(d), side, bare], [m(d), bare, side, p(h)], [m(d), m(aux), c(h)], [m(daughterAmong(['AUX'], d)), c(d), p(h), side],
        [crowd, bare, p(d), c(h), side], [crowd, bare, m(h)], [crowd, w(d)], [crowd, bare, c(h), m(aux)],
        [t(d), t(finite), Number(d < finite), bare, crowd], [w(rival), rivalSide, bare, p(d)], [t(rival), t(finite), rivalSide, bare],
        [c(last), c(d), c(h), side], [c(next), c(d), c(h), side], [w(last), c(d)], [w(next), c(d)],
        [setOf(d), c(d), p(h)], [setOf(h), c(h), p(d), side], [c(heads[h]), c(h), c(d), side],
        [w(firstOf(d)), c(d), p(h)], [w(firstOf(d) - 1), c(d), side], [w(firstOf(h)), c(d), crowd], [w(d - 1), c(d)], [w(d + 1), c(d)],
      ];
      return Int32Array.from(templates, (facts, i) =>
        row(
          0,
          facts.reduce((key, fact) => hashPair(key, fact), i + 1),
        ),
      );
    });
  };
}
