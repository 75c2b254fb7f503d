// What the bundled languages' tokens.json says by hand, read off a treebank.

import type { TreebankSentence, TreebankToken } from '../../grammar/conllu.ts';
import type { TokenData } from '../../text/tokenRules.ts';
import { wordForm } from '../../text/typography.ts';

interface Occurrence {
  readonly token: TreebankToken;
  readonly previous?: TreebankToken;
  readonly next?: TreebankToken;
}

const FUNCTION_WORDS = ['ADP', 'AUX', 'CCONJ', 'DET', 'PRON', 'SCONJ'];
const STARTERS = 30;
const FEWEST_ORDINALS = 3;

export function tokenDataOf(sentences: readonly TreebankSentence[]): TokenData {
  const occurrences = sentences.flatMap(({ tokens }) =>
    tokens.map((token, i): Occurrence => ({ token, previous: tokens[i - 1], next: tokens[i + 1] })),
  );
  const byForm = Map.groupBy(occurrences, ({ token }) => wordForm(token.form));
  const count = (form: string, test: (it: Occurrence) => unknown = () => true) =>
    byForm.get(form)?.filter(test).length ?? 0;
  const formsLike = (shape: RegExp) => [...byForm.keys()].filter((form) => shape.test(form));
  const mostly = (test: (it: Occurrence) => unknown) => (form: string) => 2 * count(form, test) > count(form);

  // "no." is a word and a full stop more often than an abbreviation. Initials need no list.
  const dotted = formsLike(/^\p{L}[\p{L}.-]*\p{L}\.$/u).filter(
    (form) => count(form) >= count(form.slice(0, -1), isStopped),
  );
  const beforeNumbers = formsLike(/^\p{L}+\.$/u).filter(mostly(({ next }) => /^\d/.test(next?.form ?? '')));
  const abbreviations = dotted.filter((form) => !beforeNumbers.includes(form));
  const isFinal = (form: string) => count(form, ({ next }) => !next || next.form === '.') > 0;
  const starts = Map.groupBy(
    occurrences.filter(({ token, previous }) => !previous && FUNCTION_WORDS.includes(token.words[0].pos)),
    ({ token }) => wordForm(token.form),
  );
  const starters = [...starts].sort(([, a], [, b]) => b.length - a.length).map(([form]) => form);
  return {
    abbreviations: abbreviations.filter((form) => !isFinal(form)).join(' '),
    finalAbbreviations: abbreviations.filter(isFinal).join(' '),
    numberAbbreviations: beforeNumbers.join(' '),
    starters: starters
      .filter((form) => /^\p{L}{2,}$/u.test(form))
      .slice(0, STARTERS)
      .join(' '),
    elisions: formsLike(/^\p{L}+'$/u).join(' '),
    enclitics: formsLike(/^['-]\p{L}[\p{L}-]*$/u)
      .filter(mostly(({ previous }) => previous && !previous.spaceAfter))
      .join(' '),
    dottedOrdinals: formsLike(/^\d{1,2}\.$/).filter(mostly(({ previous }) => previous)).length >= FEWEST_ORDINALS,
  };
}

const isStopped = ({ next }: Occurrence): boolean => next?.form === '.';
