import { capitalised } from '../text/typography.ts';
import type { PartOfSpeech, Tag } from './taggedText.ts';
import { posIndex, type TaggerModel } from './taggerModel.ts';
import { applyRewrite, parseRewrite, type Rewrite } from './tagging/lemmaRewrite.ts';
import { Lexicon } from './tagging/lexicon.ts';
import type { WordType } from './tagging/wordType.ts';

export interface Inflection {
  /** In lower case, unless the lemma has a capital. */
  readonly form: string;
  readonly tag: Tag;
  /** A treebank or a conjugation table lists it; or it has the right ending and occurs in text; or it only has the ending. */
  readonly evidence: 'listed' | 'attested' | 'guessed';
}

export interface Inflector {
  /** Every form that contradicts none of the features, likeliest first: "il", "lo" and "l'". */
  forms(lemma: string, pos: PartOfSpeech, features: Tag['features']): Inflection[];
  /** Every tag that a form of a lemma is known to have. */
  readings(form: string, lemma: string, pos: PartOfSpeech): Tag[];
}

/** A way from a lemma to a form, and how many words take it. */
interface Derivation {
  readonly analysis: number;
  readonly rewrite: Rewrite;
  readonly tag: Tag;
  readonly words: number;
}

const EVIDENCE_SCORES = { listed: 9, attested: 5, guessed: 0 };
const PER_FEATURE = 3;
const PER_LETTER = 0.7;
/** A rewrite that fewer words take is an irregular word's own. */
const FEWEST_WORDS = 3;
const LONGEST_PARTICLE = 8;

/** Runs the tagger's lemmatiser backwards: it makes every form that could have the lemma, and keeps those read so. */
export function createInflector({ analyses, lexicon: data, usage }: TaggerModel): Inflector {
  const lexicon = new Lexicon(analyses, data, usage);
  const wordCounts = new Uint32Array(analyses.tagOf.length);
  for (const { offsets, items } of [data.words, usage]) {
    for (let word = 1; word < offsets.length; word++) {
      for (let at = offsets[word - 1] + 2; at < offsets[word]; at++) wordCounts[items[at]]++;
    }
  }
  const rewrites = analyses.rewrites.map(parseRewrite);
  const derivations = Map.groupBy(
    Array.from(analyses.tagOf, (tag, analysis) => ({
      analysis,
      rewrite: rewrites[analyses.rewriteOf[analysis]],
      tag: analyses.tags[tag],
      words: wordCounts[analysis],
    })).filter(({ tag, words }) => tag.fused.length === 0 && words > 0),
    ({ tag }) => tag.pos,
  );

  function evidenceFor(word: WordType, { analysis, tag, words }: Derivation): Inflection['evidence'] | undefined {
    if (data.words.items.subarray(word.seenFrom, word.seenTo).includes(analysis)) return 'listed';
    if (usage.items.subarray(word.conjugatedFrom, word.conjugatedTo).includes(analysis)) return 'listed';
    const isReadSo =
      isAttested(word) && lexicon.readings(word, posIndex(tag.pos)).some((it) => it.analysis === analysis);
    // Among the many forms tried, one may share its hash with a real word.
    if (isReadSo && words >= FEWEST_WORDS) return 'attested';
    return words >= FEWEST_WORDS ? 'guessed' : undefined;
  }

  function likelihoodOf(word: WordType, { analysis, rewrite, words }: Derivation, isListed: boolean): number {
    if (!isListed)
      return Math.log(words) - 6 + PER_LETTER * Math.min(3, rewrite.append.length) + (isAttested(word) ? 2 : 0);
    const seen = data.words.items.subarray(word.seenFrom, word.seenTo);
    // A treebank's slip, such as "e" for "è", must not profit from the count of the other word.
    const isOwnCount = analyses.rewriteOf[seen[0]] === analyses.rewriteOf[analysis] && !word.form.startsWith("'");
    const rank = Math.max(0, seen.indexOf(analysis));
    return (isOwnCount ? Math.log(1 + word.count) / 2 : 0) + Math.log(words) / 6 - Math.min(rank, 2) / 3;
  }

  function forms(lemma: string, pos: PartOfSpeech, features: Tag['features']): Inflection[] {
    const base = lemma.toLowerCase();
    const scored: (Inflection & { score: number })[] = [];
    for (const derivation of derivations.get(pos) ?? []) {
      const { rewrite, tag } = derivation;
      const shared = base.endsWith(rewrite.append) ? sharedFeatures(tag.features, features) : -1;
      if (shared < 0) continue;
      for (const form of formsOf(base, rewrite)) {
        const word = lexicon.describe(form);
        const evidence = evidenceFor(word, derivation);
        if (!evidence) continue;
        const likelihood = likelihoodOf(word, derivation, evidence === 'listed');
        const unasked = Object.keys(tag.features).length - shared;
        const score = EVIDENCE_SCORES[evidence] + PER_FEATURE * (shared - unasked / 6) + likelihood;
        scored.push({ form: base === lemma ? form : withCapitalsOf(lemma, form), tag, evidence, score });
      }
    }
    const ranked = scored.sort((a, b) => b.score - a.score);
    return [...Map.groupBy(ranked, ({ form }) => form).values()].map(([{ form, tag, evidence }]) => ({
      form,
      tag,
      evidence,
    }));
  }

  function readings(form: string, lemma: string, pos: PartOfSpeech): Tag[] {
    const word = lexicon.describe(form);
    return (derivations.get(pos) ?? [])
      .filter(
        (it) =>
          applyRewrite(it.rewrite, form) === lemma.toLowerCase() && (evidenceFor(word, it) ?? 'guessed') !== 'guessed',
      )
      .map(({ tag }) => tag);
  }

  return { forms, readings };
}

const isAttested = (word: WordType): boolean => word.count > 0 || word.conjugatedTo > 0;

/** How many of the wanted features a tag has, or -1 where it contradicts one. */
function sharedFeatures(features: Tag['features'], wanted: Tag['features']): number {
  let shared = 0;
  for (const name in wanted) {
    if (wanted[name] === undefined || features[name] === undefined) continue;
    if (!features[name].split(',').includes(wanted[name]) && features[name] !== wanted[name]) return -1;
    shared++;
  }
  return shared;
}

/** An infix goes at the start, or after a particle: "gebaut", "aufgebaut". */
function formsOf(lemma: string, { infix, strip, append }: Rewrite): string[] {
  const form = lemma.slice(0, lemma.length - append.length) + strip;
  if (!infix) return form ? [form] : [];
  const places = Math.min(LONGEST_PARTICLE, form.length - 2);
  return Array.from({ length: places }, (_, at) => form.slice(0, at) + infix + form.slice(at));
}

function withCapitalsOf(lemma: string, form: string): string {
  let shared = 1;
  while (shared < form.length && lemma[shared]?.toLowerCase() === form[shared]) shared++;
  return lemma[0].toLowerCase() === form[0] ? lemma.slice(0, shared) + form.slice(shared) : capitalised(form);
}
