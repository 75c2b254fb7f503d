import type { TextAligner } from '../../alignment/aligner.ts';
import type { Languages } from '../../alignment/bitext.ts';
import { onBothSides, type SideName, type Sides } from '../../alignment/corpus.ts';
import { alignedTo } from '../../alignment/counterpart.ts';
import { partitionPoint } from '../../collections/partitionPoint.ts';
import type { Concordance, MemoryUnit, Precedent } from '../../protocol/suggestions.ts';
import type { Span } from '../../text/span.ts';
import { type Shelf, textOf, unitsWith, wordsIn } from './memory.ts';

/** The memories, and how to search them on behalf of one segment. */
export interface Memories {
  readonly shelves: readonly Shelf[];
  aligner(languages: Languages): TextAligner;
  /** Whether a unit is the segment at hand, which is no precedent for itself. */
  isOwn?(file: string, texts: Sides<string>): boolean;
}

interface Hit {
  readonly shelf: Shelf;
  readonly side: SideName;
  readonly texts: Sides<string>;
  readonly span: Span;
}

/** The units that hold a phrase, whatever its case and punctuation. The last in a file are taken for the newest, and come first. */
function* hitsIn(shelf: Shelf, side: SideName, phrase: string): Generator<Hit> {
  const words = wordsIn(phrase.normalize());
  const [rarest = [], ...others] = words
    .map((word) => unitsWith(shelf[side], word))
    .sort((a, b) => a.length - b.length);
  const letter = '[\\p{L}\\p{M}\\p{N}]';
  const pattern = new RegExp(`(?<!${letter})${words.join('[^\\p{L}\\p{M}\\p{N}]+')}(?!${letter})`, 'iu');
  for (let at = rarest.length - 1; at >= 0; at--) {
    const unit = rarest[at];
    if (!others.every((units) => units[partitionPoint(units.length, (i) => units[i] < unit)] === unit)) continue;
    const match = pattern.exec(textOf(shelf[side], unit));
    if (!match) continue;
    const span = { start: match.index, end: match.index + match[0].length };
    yield { shelf, side, span, texts: onBothSides((name) => textOf(shelf[name], unit)) };
  }
}

/** Takes a hit from each shelf and side in turn, so that a large memory does not crowd out the others. */
function firstHits({ shelves, isOwn }: Memories, sides: readonly SideName[], phrase: string, most: number): Hit[] {
  const searches = shelves.flatMap((shelf) => sides.map((side) => hitsIn(shelf, side, phrase)));
  const hits: Hit[] = [];
  for (let search = searches.shift(); search && hits.length < most; search = searches.shift()) {
    const { done, value: hit } = search.next();
    if (done) continue;
    if (!isOwn?.(hit.shelf.file, hit.texts)) hits.push(hit);
    searches.push(search);
  }
  return hits;
}

function unitOf({ shelf, side, texts, span }: Hit, { aligner }: Memories): MemoryUnit {
  const opposite = alignedTo(aligner(onBothSides((name) => shelf[name].language)), texts, side, span);
  const marksOf = (name: SideName) =>
    name === side ? [span] : opposite ? [{ start: opposite.start, end: opposite.end }] : [];
  return {
    file: shelf.file,
    original: shelf.original,
    ...onBothSides((name) => ({ text: texts[name], marks: marksOf(name) })),
  };
}

const CONCORDANCE_UNITS = 40;

export function concordanceOf(memories: Memories, phrase: string, most = CONCORDANCE_UNITS): Concordance {
  const hits = firstHits(memories, ['source', 'target'], phrase, most + 1);
  return { units: hits.slice(0, most).map((hit) => unitOf(hit, memories)), hasMore: hits.length > most };
}

const UNITS_COUNTED = 30;
/** A rendering this much longer than its phrase is a slip of the aligner. */
const MOST_EXTRA_WORDS = 3;
/** An original counts for this many translations. */
const ORIGINAL_WEIGHT = 3;

/** What stands opposite a phrase of one side, the commonest first. */
export function renderingsOf(memories: Memories, side: SideName, phrase: string): Precedent[] {
  const other = side === 'source' ? 'target' : 'source';
  const units = firstHits(memories, [side], phrase, UNITS_COUNTED).map((hit) => unitOf(hit, memories));
  const renderingIn = ({ [other]: { text, marks } }: MemoryUnit) =>
    marks.map(({ start, end }) => text.slice(start, end)).join();
  const longest = wordsIn(phrase).length + MOST_EXTRA_WORDS;
  return [...Map.groupBy(units, (unit) => wordsIn(renderingIn(unit)).join(' '))]
    .filter(([words]) => words !== '' && words.split(' ').length <= longest)
    .map(([, same]) => {
      const originals = same.filter(({ original }) => original === other);
      // Within a sentence, words have only the capitals that are their own.
      const within = same.find((unit) => unit[other].marks[0].start > 0);
      const text = within
        ? renderingIn(within)
        : renderingIn(same[0]).replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
      return {
        text,
        count: same.length,
        total: units.length,
        originals: originals.length,
        example: originals[0] ?? same[0],
      };
    })
    .sort((a, b) => b.count - a.count + (ORIGINAL_WEIGHT - 1) * (b.originals - a.originals));
}
