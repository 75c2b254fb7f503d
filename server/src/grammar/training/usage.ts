import { hashText } from '../../text/hash.ts';
import { findSentenceEnds } from '../../text/sentences.ts';
import type { TokenRules } from '../../text/tokenRules.ts';
import { tokenise } from '../../text/tokens.ts';
import { normaliseTypography } from '../../text/typography.ts';
import type { Tagger } from '../tagger.ts';
import { posIndex } from '../taggerModel.ts';
import { TypeTable } from '../typeTable.ts';
import { addTo, signatureOf, type Tally } from './buildLexicon.ts';
import { induceWordClasses } from './wordClasses.ts';

const MOST_WORDS = 60_000;

/** By a form's hash: its word class, how often it has a capital, and the signature of its usual parts of speech. */
export type Usage = Map<number, [wordClass: number, casing: number, usualPos: number]>;

interface Counts {
  readonly hash: number;
  all: number;
  inside: number;
  capitalsInside: number;
  rank: number;
}

/** What untagged text shows of each word, with no parts of speech yet. */
export function observeUsage(texts: readonly string[], rules: TokenRules): Usage {
  const countsOf = new Map<string, Counts>();
  const countsFor = (form: string): Counts => {
    if (!countsOf.has(form))
      countsOf.set(form, { hash: hashText(form), all: 0, inside: 0, capitalsInside: 0, rank: 0 });
    return countsOf.get(form) as Counts;
  };
  const types = new TypeTable((raw) => {
    const spelling = normaliseTypography(raw);
    const form = spelling.toLowerCase();
    return { raw, counts: countsFor(form), hasCapital: form[0] !== spelling[0] };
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
  return new Map(kept.map((counts) => [counts.hash, [classes[counts.rank], casingOf(counts), 0]]));
}

function casingOf({ inside, capitalsInside }: Counts): number {
  if (inside === 0) return 1;
  const share = capitalsInside / inside;
  return 2 + [0.05, 0.4, 0.9].filter((step) => share > step).length;
}

/** Adds the parts of speech that a first tagger gives each word, over all the places where it stands. */
export function addUsualPos(usage: Usage, texts: readonly string[], tagger: Tagger): void {
  const posOfTag = tagger.tags.map((tag) => posIndex(tag.pos));
  const tallies = new Map<number, Tally>();
  for (const text of texts) {
    const { length, words, tags } = tagger.tag(text);
    for (let i = 0; i < length; i++) addTo(tallies, words[i].hash, posOfTag[tags[i]]);
  }
  for (const [hash, entry] of usage) {
    const tally = tallies.get(hash);
    if (tally) entry[2] = signatureOf(tally);
  }
}
