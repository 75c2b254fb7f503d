import type { TextAligner } from '../alignment/aligner.ts';
import type { Sides } from '../alignment/corpus.ts';
import { alignedTo } from '../alignment/counterpart.ts';
import { remembered } from '../collections/remembered.ts';
import type { Segment } from '../formats/segment.ts';
import type { LanguageIdentifier } from '../grammar/languageIdentifier.ts';
import { baseLanguage } from '../text/languageTag.ts';
import { overlaps, type Span } from '../text/span.ts';
import type { Candidate } from './examiner.ts';
import type { Library } from './library.ts';

const SAMPLED_SEGMENTS = 60;

const hasSource = ({ source, unaligned }: Segment) => source && unaligned !== 'source is a key';

/** The language that a file declares for the sources of some segments, or else that their text shows. */
export function sourceLanguageOf(segments: readonly Segment[], indexes: readonly number[], library: Library) {
  const sample = indexes.slice(0, SAMPLED_SEGMENTS).map((index) => segments[index]);
  const first = sample.find(hasSource);
  if (!first) return undefined;
  return first.sourceLang ? baseLanguage(first.sourceLang) : identifySource(sample, library.identifier());
}

export function identifySource(segments: readonly Segment[], identifier: LanguageIdentifier): string | undefined {
  const sample = segments.slice(0, SAMPLED_SEGMENTS).filter(hasSource);
  return identifier.identify(sample.map(({ source }) => source?.text).join(' '));
}

/** An edit leaves the other segments as the very same objects, so each is aligned once. */
const verdictsOf = remembered((_: Segment) => new WeakMap<Candidate, boolean>());

/** Whether a candidate stands opposite the words that its rule asks of the source, if it asks for any. */
export function facesTwin(candidate: Candidate, segment: Segment, aligner: () => TextAligner): boolean {
  const { twin } = candidate.rule;
  if (!twin) return true;
  const { source, target, unaligned } = segment;
  if (!source || unaligned) return false;
  const verdicts = verdictsOf(segment);
  let verdict = verdicts.get(candidate);
  if (verdict === undefined) {
    const twins = Array.from(source.text.matchAll(twin), ({ index, 0: words }) => ({
      start: index,
      end: index + words.length,
    }));
    verdict = twins.length > 0 && isAligned(aligner(), { source: source.text, target: target.text }, candidate, twins);
    verdicts.set(candidate, verdict);
  }
  return verdict;
}

function isAligned(aligner: TextAligner, texts: Sides<string>, candidate: Candidate, twins: readonly Span[]): boolean {
  const opposite = alignedTo(aligner, texts, 'target', candidate);
  if (opposite) return twins.some((twin) => overlaps(twin, opposite));
  // No dictionary pairs false friends, so the aligner may leave both of them over.
  return candidate.rule.cue === 'false-friend' && twins.some((twin) => !alignedTo(aligner, texts, 'source', twin));
}
