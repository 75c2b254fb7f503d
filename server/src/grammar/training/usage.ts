import { findSentenceEnds } from '../../text/sentences.ts';
import type { TokenRules } from '../../text/tokenRules.ts';
import { tokenise } from '../../text/tokens.ts';
import { spellingOf } from '../../text/typography.ts';
import { TypeTable } from '../tagging/typeTable.ts';
import { induceWordClasses } from './wordClasses.ts';

const MOST_WORDS = 60_000;

interface Counts {
  readonly form: string;
  all: number;
  inside: number;
  capitalsInside: number;
  rank: number;
}

/** For each form that untagged text has twice: its word class, and how often it has a capital inside a sentence. */
export function observeUsage(
  texts: readonly string[],
  rules: TokenRules,
): Map<string, [wordClass: number, casing: number]> {
  const countsOf = new Map<string, Counts>();
  const countsFor = (form: string): Counts => {
    if (!countsOf.has(form)) countsOf.set(form, { form, all: 0, inside: 0, capitalsInside: 0, rank: 0 });
    return countsOf.get(form) as Counts;
  };
  const types = new TypeTable((raw) => {
    const spelling = spellingOf(raw);
    const form = spelling.toLowerCase();
    return { counts: countsFor(form), hasCapital: form[0] !== spelling[0] };
  });
  const edge = countsFor('');
  const stream = [edge];
  for (const text of texts) {
    const tokens = tokenise(text, rules);
    let at = 0;
    for (const end of findSentenceEnds(text, tokens, rules)) {
      for (const first = at; at < end; at++) {
        const { counts, hasCapital } = types.at(text, tokens.starts[at], tokens.ends[at]);
        stream.push(counts);
        counts.all++;
        if (at > first) counts.inside++;
        if (at > first && hasCapital) counts.capitalsInside++;
      }
      stream.push(edge);
      edge.all++;
    }
  }
  const byFrequency = [...countsOf.values()].sort((a, b) => b.all - a.all);
  byFrequency.forEach((counts, rank) => {
    counts.rank = rank;
  });
  const kept = byFrequency.filter(({ all }) => all >= 2).slice(0, MOST_WORDS);
  const classes = induceWordClasses(
    Int32Array.from(stream, ({ rank }) => rank),
    kept.length,
  );
  return new Map(kept.map((counts) => [counts.form, [classes[counts.rank], casingOf(counts)]]));
}

function casingOf({ inside, capitalsInside }: Counts): number {
  if (inside === 0) return 1;
  const share = capitalsInside / inside;
  return 2 + [0.05, 0.4, 0.9].filter((step) => share > step).length;
}
