// The rules that hold only where the source of a segment has certain words, aligned to the flagged ones.
import type { Figures } from './figures.ts';
import { type LanguageCues, type Rule, tryAdvice } from './rule.ts';

export interface FalseFriend {
  readonly pattern: string;
  /** By source language, the forms of the word that it looks like. */
  readonly twins: Readonly<Record<string, string | undefined>>;
  /** What it really means. */
  readonly means: string;
  /** What the twin means, in this language. */
  readonly use: readonly string[];
  /** A source and a translation in which it must be found, and a pair that must be left alone. */
  readonly flag: readonly [source: string, target: string];
  readonly allow: readonly [source: string, target: string];
}

/** A phrase that translators render word for word, where native speakers mostly build the thought otherwise. */
export interface LiteralRendering {
  readonly source: string;
  readonly target: string;
  readonly figures: Figures;
}

/** What is known of translating from one language into another. */
export interface PairData {
  readonly falseFriends: readonly FalseFriend[];
  /** The source language's subject pronouns and possessives, where it cannot do without them. */
  readonly pronouns?: string;
  readonly renderings: readonly LiteralRendering[];
}

/** `words` has a bar between choices, and a space between tokens. */
const twinOf = (words: string): RegExp =>
  new RegExp(
    `(?<![\\p{L}-])(?:${words.replace(/' ?/g, "['’]\\s*").replaceAll(' ', '\\s+')})(?!(?<=\\p{L})\\p{L})`,
    'giu',
  );

export function sourceRules(from: string, data: PairData, { rules, dropsSubjects }: LanguageCues): Rule[] {
  const falseFriends = data.falseFriends.flatMap(({ pattern, twins: { [from]: twin }, means, use }): Rule[] =>
    twin
      ? [
          {
            cue: 'false-friend',
            pattern,
            twin: twinOf(twin),
            advice: `It means ${means}. ${tryAdvice(use)}`,
            instead: use,
          },
        ]
      : [],
  );
  const pronouns = data.pronouns && twinOf(data.pronouns);
  const carried = rules
    .filter(({ cue }) => cue === 'possessive' || (cue === 'subject-pronoun' && dropsSubjects))
    .flatMap((rule): Rule[] =>
      pronouns ? [{ ...rule, cue: 'carried-over', subject: undefined, twin: pronouns, measuredAs: rule }] : [],
    );
  const literal = data.renderings.map(
    ({ source, target, figures }): Rule => ({
      cue: 'word-for-word',
      pattern: target,
      twin: twinOf(source),
      advice: `Native speakers mostly put “${source}” in fewer or other words.`,
      figures,
    }),
  );
  return [...falseFriends, ...carried, ...literal];
}
