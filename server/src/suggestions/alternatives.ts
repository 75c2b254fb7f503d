import type { Tag } from '../grammar/taggedText.ts';
import { sumOf } from '../learning/statistics.ts';
import type { Attestation } from '../protocol/suggestions.ts';
import type { Edit } from '../text/span.ts';
import type { Paraphrase } from './equivalents/paraphrases.ts';
import { holdsPhrase } from './equivalents/table.ts';
import { fittedParaphrase, fittedWording } from './fitting.ts';
import { formsAt, isVerb, type Place } from './place.ts';
import { type Proposal, shown } from './rewriting/rewriter.ts';
import { meritOf, type Workbench, writtenProbability } from './trial.ts';

export interface Wording {
  readonly text: string;
  readonly attestation?: Attestation;
  /** Of the sentence. */
  readonly edit: Edit;
}

/** What a wording must reach to be offered. */
export interface Standard {
  /** For one from the corpus alone: its probability, and its share of those of all the wordings that could stand here. */
  readonly probability: number;
  readonly share: number;
  /** Words that suit their neighbours much worse than the old ones are taken to be of another sense. */
  readonly fit: number;
  /** Verbs and grammatical words have many senses. To be wary is to ask both the cue and the corpus to speak for one. */
  readonly isWary: boolean;
  /** How far it may fall behind the best. */
  readonly lag: number;
}

/** What is shown unasked must be right more often than what is picked from a list. */
export const STANDARDS = {
  hover: { probability: 0.1, share: 0.35, fit: -1, isWary: true, lag: 1 },
  selection: { probability: 0.02, share: 0.05, fit: -5, isWary: false, lag: Number.POSITIVE_INFINITY },
} satisfies Record<string, Standard>;

/** Each is tagged in its sentence, which takes time. */
const MOST_PARAPHRASES = 20;

/** What may stand at a place, besides its rewrites. */
export interface Sources {
  /** The wordings listed for its cue, the best first. */
  readonly listed: readonly string[];
  readonly paraphrases: readonly Paraphrase[];
}

/** One source's word for a wording. */
interface Voice extends Proposal, Partial<Omit<Paraphrase, 'phrase'>> {
  /** Its place in a written list. */
  readonly rank?: number;
  /** It was written for this very context. */
  readonly isRewrite?: boolean;
}

/** Ranks a place's rewrites together with the wordings of its other sources. */
export function alternativesAt(workbench: Workbench, sources: Sources, standard: Standard): Wording[] {
  const { place, book, test, rewriters } = workbench;
  const isHere = (other: Place) => other.from === place.from && other.to === place.to;
  const rewrites = [
    ...rewriters.flatMap((rewrite) => rewrite(place)).filter((it) => isHere(it.place) && it.words.length > 0),
    ...book.advice(place),
  ];
  const loose = looseVoices(workbench, sources, standard);
  const mass = sumOf(loose, ({ probability = 0 }) => probability);
  const voices: Voice[] = [...loose, ...rewrites.map((rewrite) => ({ ...rewrite, isRewrite: true }))];

  return [...Map.groupBy(voices, ({ words }) => shown(words))]
    .flatMap(([text, same]) => {
      const last = same[same.length - 1];
      const { rank, isRewrite } = last;
      const probability = sumOf(same, (it) => it.probability ?? 0);
      const isOffered = isRewrite || isBorneOut(place, { probability, mass, isListed: rank !== undefined }, standard);
      const trial = isOffered ? test(last) : undefined;
      if (!trial || (!isRewrite && trial.fit < standard.fit)) return [];
      if (!isHere(trial.place) && trial.silenced.length === 0) return [];
      const merit = meritOf(probability + (rank === undefined ? 0 : writtenProbability(rank)), trial);
      return { text, attestation: same[0].attestation, edit: trial.edit, merit };
    })
    .sort((a, b) => b.merit - a.merit)
    .filter(({ merit }, _, [best]) => merit >= best.merit - standard.lag)
    .map(({ merit, ...wording }) => wording);
}

/** The wordings that know nothing of the sentence, in the forms that it needs. The likeliest paraphrase is first. */
function looseVoices({ place, book }: Workbench, { listed, paraphrases }: Sources, { isWary }: Standard): Voice[] {
  const isClear = (wording: string) => !isWary || !book.ambiguous.includes(wording);
  // An aligner often links only a part of a phrase, such as "luego" of "desde luego".
  const wholes = [formsAt(place).join(' '), ...paraphrases.map(({ phrase }) => phrase)];
  const isPart = (phrase: string) =>
    isWary && !listed.includes(phrase) && wholes.some((whole) => whole !== phrase && holdsPhrase(whole, phrase));
  return [
    ...paraphrases
      .toSorted((a, b) => b.probability - a.probability)
      .slice(0, MOST_PARAPHRASES)
      .flatMap(({ phrase, ...figures }) => {
        const words = isClear(phrase) && !isPart(phrase) && fittedParaphrase(place, phrase, book);
        return words ? { ...figures, place, words } : [];
      }),
    ...listed.flatMap((wording, rank) => {
      const words = isClear(wording) && fittedWording(place, wording, book);
      return words ? { place, words, rank } : [];
    }),
  ];
}

/** `mass` is the probability of all the paraphrases that could stand at the place. */
function isBorneOut(
  { tags, from, to }: Place,
  { probability, mass, isListed }: { probability: number; mass: number; isListed: boolean },
  standard: Standard,
): boolean {
  const first = tags[from];
  // A reflexive verb cannot be swapped alone, and a participle is often no verb at all.
  const isReflexive = isVerb(first) && tags.slice(Math.max(0, from - 2), to + 1).some(isClitic);
  if (standard.isWary && (isReflexive || first.features.VerbForm === 'Part')) return false;
  const isSlippery = standard.isWary && (isVerb(first) || ['PRON', 'DET', 'SCONJ'].includes(first.pos));
  return isSlippery
    ? isListed && probability > 0 && probability >= (standard.share * mass) / 3
    : isListed || probability >= Math.max(standard.probability, standard.share * mass);
}

const isClitic = ({ features }: Tag): boolean => features.Clitic === 'Yes' || features.Reflex === 'Yes';
