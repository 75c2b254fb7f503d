import { hashPair, hashText } from '../../collections/hash.ts';
import { packLists } from '../../collections/hashedLists.ts';
import { hasFeatures, type Tag } from '../taggedText.ts';
import { type Analyses, type LexiconData, PARTS_OF_SPEECH, posIndex } from '../taggerModel.ts';
import { endingKey, LONGEST_ENDING } from '../tagging/guesser.ts';
import { applyRewrite, parseRewrite } from '../tagging/lemmaRewrite.ts';

/** How often each of some numbered things was seen. */
export type Tally = Map<number, number>;

export function addTo<Key>(tallies: Map<Key, Tally>, key: Key, item: number, amount = 1): void {
  const tally = tallies.get(key) ?? new Map();
  tallies.set(key, tally.set(item, (tally.get(item) ?? 0) + amount));
}

const ranked = (tally: Tally): [item: number, count: number][] => [...tally].sort((a, b) => b[1] - a[1]);
const totalOf = (counts: Iterable<[number, number]>): number => [...counts].reduce((sum, [, count]) => sum + count, 0);

/** Packs a word's commonest part of speech (plus one) in five bits, the next in five more, then how far the first leads. */
function signatureOf(partsOfSpeech: Tally): number {
  const total = totalOf(partsOfSpeech);
  const [first, second] = ranked(partsOfSpeech);
  if (!second || second[1] < total * 0.03) return first[0] + 1;
  return (first[0] + 1) | ((second[0] + 1) << 5) | (first[1] > total * 0.8 ? 1 << 10 : 0);
}

const RARE = 10;
/** An analysis with less than this share of a word's uses is taken for a slip. */
const NOISE = 0.004;
const CONJUGATED_WEIGHT = 0.4;
const FULLER_SHARE = 0.1;
const ALWAYS_OPEN = (1 << posIndex('NOUN')) | (1 << posIndex('VERB'));
const ANALYSES_PER_ENDING = 6;

/** `forms` gives each form's analyses with their counts; `conjugated` forms only teach endings and lemmas. */
export function buildLexicon(
  forms: ReadonlyMap<string, Tally>,
  conjugated: ReadonlyMap<string, readonly number[]>,
  analyses: Analyses,
  capitalised: number,
): LexiconData {
  const posOf = Array.from(analyses.tagOf, (tag) => posIndex(analyses.tags[tag].pos));
  const rewrites = analyses.rewrites.map(parseRewrite);
  const words = new Map<number, number[]>();
  const endings = new Map<number, Tally>();
  const lemmas = new Set<number>();
  const newWords = PARTS_OF_SPEECH.map(() => 0);

  function generalise(form: string, analysis: number, weight: number): void {
    const rewrite = rewrites[analyses.rewriteOf[analysis]];
    lemmas.add(hashPair(hashText(applyRewrite(rewrite, form) ?? form), posOf[analysis]));
    for (let length = rewrite.strip.length; length <= Math.min(LONGEST_ENDING, form.length); length++) {
      addTo(endings, endingKey(form, length, posOf[analysis]), analysis, weight);
    }
  }

  for (const [form, all] of conjugated)
    for (const analysis of all) generalise(form, analysis, CONJUGATED_WEIGHT / all.length);
  for (const [form, tally] of forms) {
    const total = totalOf(tally);
    const kept = trustedAnalyses(tally, conjugated.get(form) ?? [], analyses).filter(
      ([, count]) => count >= total * NOISE,
    );
    const partsOfSpeech: Tally = new Map();
    for (const [analysis, count] of kept) {
      const pos = posOf[analysis];
      partsOfSpeech.set(pos, (partsOfSpeech.get(pos) ?? 0) + count);
      if (total <= RARE) newWords[pos]++;
      generalise(form, analysis, Math.sqrt(count / total) * Math.min(1, count));
    }
    const count = Math.min(Math.ceil(total), 255);
    words.set(hashText(form), [count, signatureOf(partsOfSpeech), ...kept.map(([analysis]) => analysis)]);
  }
  const allNew = newWords.reduce((sum, count) => sum + count);
  return {
    words: packLists(words),
    endings: packLists(likelyAnalyses(endings)),
    lemmas: Int32Array.from(lemmas).sort(),
    openClasses: newWords.reduce(
      (mask, count, pos) => (count >= allNew * NOISE && count > 0 ? mask | (1 << pos) : mask),
      ALWAYS_OPEN,
    ),
    capitalised,
  };
}

/** One analysis for each tag, commonest first. Where annotation is patchy, the fuller tag takes the barer one's count. */
function trustedAnalyses(
  tally: Tally,
  conjugated: readonly number[],
  { tags, tagOf }: Analyses,
): [analysis: number, count: number][] {
  const byTag = new Map<number, [number, number]>();
  for (const [seen, count] of ranked(tally)) {
    const analysis =
      conjugated.find(
        (other) => tags[tagOf[seen]].features.VerbForm === 'Fin' && isFuller(tags[tagOf[other]], tags[tagOf[seen]]),
      ) ?? seen;
    const entry = byTag.get(tagOf[analysis]) ?? [analysis, 0];
    entry[1] += count;
    byTag.set(tagOf[analysis], entry);
  }
  const entries = [...byTag.values()].sort((a, b) => b[1] - a[1]);
  for (const bare of entries) {
    const tag = tags[tagOf[bare[0]]];
    // Some treebanks leave every contraction unsplit, so there a few splits are enough.
    const least = bare[1] * (tag.pos === 'ADP' ? NOISE : FULLER_SHARE);
    const full = entries.find(([other, count]) => count >= least && count > 0 && isFuller(tags[tagOf[other]], tag));
    if (full) [full[1], bare[1]] = [full[1] + bare[1], 0];
  }
  return entries.filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
}

/** Whether `full` says all that `bare` does, and more. */
export function isFuller(full: Tag, bare: Tag): boolean {
  if (full === bare || full.pos !== bare.pos || bare.fused.some((pos, i) => full.fused[i] !== pos)) return false;
  return hasFeatures(full.features, bare.features);
}

function likelyAnalyses(endings: ReadonlyMap<number, Tally>): Map<number, number[]> {
  const lists = new Map<number, number[]>();
  for (const [key, tally] of endings) {
    const total = totalOf(tally);
    if (total <= 1) continue;
    const likely = ranked(tally)
      .slice(0, ANALYSES_PER_ENDING)
      .filter(([, count]) => count >= total * 0.02);
    lists.set(
      key,
      likely.flatMap(([analysis, count]) => [analysis, Math.ceil((100 * count) / (total + 3))]),
    );
  }
  return lists;
}
