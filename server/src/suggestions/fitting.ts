// Gives a wording from a list or from the corpus the form that its place needs.
import type { Tag } from '../grammar/taggedText.ts';
import type { Phrasebook } from './phrasebook.ts';
import { formsAt, isVerb, type Place, withWords } from './place.ts';
import { partsOf } from './rewriting/rewriter.ts';

/** A written wording gives its verb in the infinitive. Undefined where it is no drop-in text for the place. */
export function fittedWording(place: Place, wording: string, book: Phrasebook): string[] | undefined {
  const words = partsOf(wording);
  if (words.length === 0 || wording.includes('…') || /^-|-$/.test(wording)) return undefined;
  const startsWithVerb = book.inflector.readings(words[0], words[0], 'VERB').length > 0;
  if (!isVerb(place.tags[place.from])) {
    return !startsWithVerb && roleOf(withWords(place, words, book.tagger)) === roleOf(place) ? words : undefined;
  }
  const verb = startsWithVerb ? book.agree(place, words[0]) : undefined;
  return verb ? [verb, ...words.slice(1)] : undefined;
}

/** Undefined for a paraphrase that plays another part in the sentence, or is only a variant of the old words. */
export function fittedParaphrase(place: Place, phrase: string, book: Phrasebook): string[] | undefined {
  const parts = phrase.split(' ');
  // The old words' article, if they end in one, is carried over in its place.
  const words = [...parts.slice(0, -1), book.joiner.split(parts[parts.length - 1])[0]];
  const tried = withWords(place, words, book.tagger);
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
