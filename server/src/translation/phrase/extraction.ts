// Finds what a source phrase was translated by, as Koehn, Och and Marcu 2003 do: no link may leave a pair.
import { hashPair } from '../../collections/hash.ts';
import { APART, MONOTONE, SWAPPED, TOWARDS_NEXT } from './features.ts';
import { type LinkedSide, type Links, UNLINKED } from './linkedText.ts';
import { BOUNDARY } from './phraseIndex.ts';

/** A translation of the phrase, with the place of one occurrence. */
export interface Extracted {
  readonly source: number;
  readonly target: number;
  readonly length: number;
  count: number;
  /** How often it was the whole translation of a whole sentence. */
  wholes: number;
  /** How often it had each orientation. */
  readonly orientations: number[];
}

/** How many unlinked words a translation may take in at either end. */
const MOST_LOOSE = 2;
const MOST_EXTRA_WORDS = 6;

/** `coherent` counts the places that gave any translation. */
export function extract({ source, target }: Links, places: Int32Array, length: number) {
  const found = new Map<number, Extracted>();
  let coherent = 0;
  const isLoose = (at: number) => target.firsts[at] === UNLINKED && target.text[at] !== BOUNDARY;
  for (const start of places) {
    const end = start + length;
    let low = target.text.length;
    let high = UNLINKED;
    for (let at = start; at < end; at++) {
      if (source.firsts[at] === UNLINKED) continue;
      low = Math.min(low, source.firsts[at]);
      high = Math.max(high, source.lasts[at]);
    }
    const isWhole = source.text[start - 1] === BOUNDARY && source.text[end] === BOUNDARY;
    const isTooLong = !isWhole && high - low >= 2 * length + MOST_EXTRA_WORDS;
    if (high === UNLINKED || isTooLong || !staysWithin(target, low, high, start, end)) continue;
    coherent++;
    let [earliest, latest] = [low, high];
    while (isLoose(earliest - 1) && (isWhole || low - earliest < MOST_LOOSE)) earliest--;
    while (isLoose(latest + 1) && (isWhole || latest - high < MOST_LOOSE)) latest++;
    // A whole sentence has just its whole translation.
    if (isWhole) [low, high] = [earliest, latest];
    const before = orientation(source, target, earliest - 1, start - 1, end, -1);
    const after = orientation(source, target, latest + 1, end, start - 1, 1);
    for (let first = earliest; first <= low; first++) {
      for (let last = high; last <= latest; last++) {
        const pair = entryOf(found, target.text, start, first, last - first + 1);
        pair.count++;
        if (isWhole) pair.wholes++;
        pair.orientations[before]++;
        pair.orientations[TOWARDS_NEXT + after]++;
      }
    }
  }
  return { pairs: [...found.values()], coherent };
}

function staysWithin({ firsts, lasts }: LinkedSide, low: number, high: number, start: number, end: number): boolean {
  for (let at = low; at <= high; at++) {
    if (firsts[at] !== UNLINKED && (firsts[at] < start || lasts[at] >= end)) return false;
  }
  return true;
}

/** Where the source of the neighbouring target word lies. Unlinked source words are passed over. */
function orientation(
  source: LinkedSide,
  target: LinkedSide,
  neighbour: number,
  ahead: number,
  behind: number,
  step: number,
) {
  const linkedFrom = (from: number, by: number) => {
    let at = from;
    while (source.firsts[at] === UNLINKED && source.text[at] !== BOUNDARY) at += by;
    return at;
  };
  const next = linkedFrom(ahead, step);
  if (target.text[neighbour] === BOUNDARY) return source.text[next] === BOUNDARY ? MONOTONE : APART;
  const touches = (at: number) => target.firsts[neighbour] === at || target.lasts[neighbour] === at;
  return touches(next) ? MONOTONE : touches(linkedFrom(behind, -step)) ? SWAPPED : APART;
}

function entryOf(found: Map<number, Extracted>, text: Int32Array, source: number, target: number, length: number) {
  let key = length;
  for (let i = 0; i < length; i++) key = hashPair(key, text[target + i]);
  for (key >>= 2; ; key++) {
    const known = found.get(key);
    if (!known) break;
    let same = 0;
    while (same < length && text[known.target + same] === text[target + same]) same++;
    if (same === length && known.length === length) return known;
  }
  const pair: Extracted = { source, target, length, count: 0, wholes: 0, orientations: [0, 0, 0, 0, 0, 0] };
  found.set(key, pair);
  return pair;
}
