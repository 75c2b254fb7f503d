import type { Tag } from '../grammar/taggedText.ts';
import { groupBy } from '../learning/groupBy.ts';
import { sumOf } from '../learning/statistics.ts';
import type { Attestation } from '../protocol/suggestions.ts';
import type { Edit } from '../text/span.ts';
import type { Paraphrase } from './equivalents/paraphrases.ts';
import type { Phrasebook } from './phrasebook.ts';
import { formsAt, isVerb, type Place, placeIn, spanAt } from './place.ts';
import { partsOf } from './rewriting/rewriter.ts';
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

/** Ranks a place's rewrites and the wordings listed for its cue together with its paraphrases from the corpus. */
export function alternativesAt(
  { place, book, test, rewriters }: Workbench,
  written: readonly string[],
  paraphrases: readonly Paraphrase[],
  standard: Standard,
): Wording[] {
  const found = paraphrases.flatMap((paraphrase) => {
    const words = fittedParaphrase(place, paraphrase.phrase, book);
    return words ? { ...paraphrase, words, rank: undefined } : [];
  });
  const listed = written.flatMap((wording, rank) => {
    const words = fittedWording(place, wording, book);
    return words ? { words, rank, probability: 0, attestation: undefined } : [];
  });
  const rewritten = rewriters
    .flatMap((rewrite) => rewrite(place))
    .filter(({ place: { from, to }, words }) => from === place.from && to === place.to && words.length > 0)
    .map(({ words, rank }) => ({ words, rank, probability: 0, attestation: undefined }));
  const mass = sumOf(found, ({ probability }) => probability);
  const hasVerb = isVerb(place.tags[place.from]);
  const { pos, features } = place.tags[place.from];
  const isSlippery = standard.isWary && (hasVerb || pos === 'PRON' || pos === 'DET' || pos === 'SCONJ');
  // A reflexive verb cannot be swapped alone, and a participle is often no verb at all.
  const isReflexive = hasVerb && place.tags.slice(Math.max(0, place.from - 2), place.to + 1).some(isClitic);
  const isOpen = !standard.isWary || !(isReflexive || features.VerbForm === 'Part');

  const options = groupBy(
    [...found.sort((a, b) => b.probability - a.probability), ...listed, ...rewritten],
    ({ words }) => shown(words),
  );
  return [...options]
    .flatMap(([text, same]) => {
      const [{ words, attestation }] = same;
      const rank = same.at(-1)?.rank;
      const probability = sumOf(same, (it) => it.probability);
      const isLikely = probability >= Math.max(standard.probability, standard.share * mass);
      const isListed = rank !== undefined;
      const isBorneOut = isSlippery
        ? isListed && probability > 0 && probability >= (standard.share * mass) / 3
        : isListed || isLikely;
      const isSure = rewritten.some((it) => shown(it.words) === text);
      const trial = isSure || (isOpen && isBorneOut) ? test({ place, words }) : undefined;
      if (!trial || (!isSure && trial.fit < standard.fit)) return [];
      const merit = meritOf(probability + (rank === undefined ? 0 : writtenProbability(rank)), trial);
      return { text, attestation, edit: trial.edit, merit };
    })
    .sort((a, b) => b.merit - a.merit)
    .filter(({ merit }, _, [best]) => merit >= best.merit - standard.lag)
    .map(({ merit, ...wording }) => wording);
}

const isClitic = ({ features }: Tag): boolean => features.Clitic === 'Yes' || features.Reflex === 'Yes';

export const shown = (words: readonly string[]): string =>
  words.join(' ').replace(/(?<=\p{L}{1,6}(?<!po)') | (?=,)/gu, '');

/** A written wording gives its verb in the infinitive. Undefined where it is no drop-in text for the place. */
function fittedWording(place: Place, wording: string, book: Phrasebook): string[] | undefined {
  const words = partsOf(wording);
  if (words.length === 0 || wording.includes('…') || /^-|-$/.test(wording)) return undefined;
  const startsWithVerb = book.inflector.readings(words[0], words[0], 'VERB').length > 0;
  if (!isVerb(place.tags[place.from])) {
    return !startsWithVerb && roleOf(tryIn(place, words, book)) === roleOf(place) ? words : undefined;
  }
  const verb = startsWithVerb ? book.agree(place, words[0]) : undefined;
  return verb ? [verb, ...words.slice(1)] : undefined;
}

/** Undefined for a paraphrase that plays another part in the sentence, or is only a variant of the old words. */
function fittedParaphrase(place: Place, phrase: string, book: Phrasebook): string[] | undefined {
  const parts = phrase.split(' ');
  // The old words' article, if they end in one, is carried over in its place.
  const words = [...parts.slice(0, -1), book.joiner.split(parts[parts.length - 1])[0]];
  const tried = tryIn(place, words, book);
  const old = lemmasAt(place);
  const fresh = lemmasAt(tried);
  const isVariant = fresh.every((lemma) => old.includes(lemma))
    ? tried.tags.slice(tried.from, tried.to).some(isContent) || fresh.length === old.length
    : old.every((lemma) => fresh.includes(lemma));
  if (isVariant || tried.to - tried.from !== words.length || roleOf(tried) !== roleOf(place)) return undefined;
  const [like, own] = [place.tags[place.from], tried.tags[tried.from]];
  if (!isVerb(like) && like.pos !== 'ADJ' && like.pos !== 'NOUN') return words;
  // A noun of another gender would need its articles and adjectives changed too.
  if (own.fused.length > 0 || (like.pos === 'NOUN' && like.features.Gender !== own.features.Gender)) return undefined;
  const head = book.agree(place, tried.tagged.lemmas[tried.from].text);
  return head ? [head, ...words.slice(1)] : undefined;
}

/** The words in their new sentence, with nothing mended. */
function tryIn(place: Place, words: readonly string[], { tagger }: Phrasebook): Place {
  const { start, end } = spanAt(place);
  const { text } = place.tagged;
  const put = words.join(' ');
  return placeIn(
    `${text.slice(0, start)} ${put} ${text.slice(end)}`,
    { start: start + 1, end: start + 1 + put.length },
    tagger,
  );
}

const lemmasAt = ({ tagged, from, to }: Place): string[] =>
  tagged.lemmas.slice(from, to).map(({ text }) => text.toLowerCase());

const isContent = ({ pos }: Tag): boolean => pos === 'NOUN' || pos === 'VERB' || pos === 'ADJ' || pos === 'ADV';

/** What part some words play, as far as their two ends show. Words can stand for others only in the same part. */
function roleOf(place: Place): string {
  const tags = place.tags.slice(place.from, place.to);
  const [first, last] = [tags[0], tags[tags.length - 1]];
  const opens = last.pos === 'ADP' || last.pos === 'PART' ? 'phrase' : last.pos === 'SCONJ' ? 'clause' : '';
  if (isVerb(first)) return `verb ${opens} ${tags.length > 1 && !opens ? last.pos : ''}`;
  if (tags.some(isVerb)) return `clause ${formsAt(place).length}`;
  if (opens) return `link ${opens}`;
  if (last.pos === 'DET' && tags.length > 1) return 'fragment';
  return first.pos === 'ADV' || first.pos === 'ADP' ? 'adverbial' : `${first.pos} ${last.pos}`;
}
