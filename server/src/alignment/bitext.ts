import { lineAt } from '../formats/lines.ts';
import type { Segment } from '../formats/segment.ts';
import { segmentsOf } from '../formats/translation.ts';
import { baseLanguage } from '../text/languageTag.ts';
import { verbatim } from '../text/mappedText.ts';
import type { Sides } from './corpus.ts';

export interface TextPair extends Sides<string> {
  /** Why the pair is left out. It keeps its place. */
  readonly skipped?: string;
}

/** Base languages, such as `pt`, where they are known. */
export type Languages = Sides<string | undefined>;

export const flip = <Value>({ source, target }: Sides<Value>): Sides<Value> => ({ source: target, target: source });

export const SEPARATOR = '|||';

/** A pair for each line of `source ||| target`. */
export function* pairsOfLines(text: string): Generator<TextPair> {
  for (let line = lineAt(text, 0); line; line = lineAt(text, line.next)) {
    const [source, target = '', ...more] = line.text.split(SEPARATOR).map((side) => side.trim());
    if (line.text && !line.text.includes(SEPARATOR)) yield { source, target, skipped: `no ${SEPARATOR}` };
    else if (more.length > 0) yield { source, target, skipped: `more than one ${SEPARATOR}` };
    else yield { source, target, skipped: source.includes(' ') ? undefined : keyReason(source) };
  }
}

const keyReason = (source: string) =>
  segmentsOf({ id: '', source: verbatim(source, 0), target: verbatim('', 0) })[0].unaligned;

/** The languages wanted, completed by those that the segments declare. */
export function languagesOf(segments: readonly Segment[], wanted: Languages): Languages {
  for (const segment of segments) {
    const declared = declaredLanguages(segment);
    const fitting = [declared, flip(declared)].find((languages) => agree(languages, wanted));
    if (fitting?.source && fitting.target) return fitting;
  }
  const first = segments.length > 0 ? declaredLanguages(segments[0]) : wanted;
  const partial = [first, flip(first)].find((languages) => agree(languages, wanted));
  return { source: wanted.source ?? partial?.source, target: wanted.target ?? partial?.target };
}

/** A pair for each segment, turned round where it declares the opposite direction. */
export function pairOfSegment(segment: Segment, languages: Languages): TextPair {
  const declared = declaredLanguages(segment);
  const texts = { source: segment.source?.text ?? '', target: segment.target.text };
  // A locked segment is not the user's to change, but is a translation all the same.
  const skipped = (segment.skipped === 'locked' ? undefined : segment.skipped) ?? segment.unaligned;
  if (agree(declared, languages)) return { ...texts, skipped };
  return { ...flip(texts), skipped: agree(flip(declared), languages) ? skipped : 'other languages' };
}

const declaredLanguages = ({ sourceLang, targetLang }: Segment): Languages => ({
  source: sourceLang && baseLanguage(sourceLang),
  target: targetLang && baseLanguage(targetLang),
});

export const agree = (a: Languages, b: Languages): boolean =>
  (!a.source || !b.source || a.source === b.source) && (!a.target || !b.target || a.target === b.target);
