import { hashText } from '../collections/hash.ts';
import { STUDY_REPRESENTATIONS, type Study, type StudyRepresentation } from '../protocol/study.ts';
import type { Ngrams, View } from './classification/ngrams.ts';
import type { Workers } from './classification/tasks.ts';
import { type Corpus, isTagged, type Side } from './corpus/corpus.ts';
import type { Fragment } from './corpus/fragments.ts';
import { unitsOf } from './corpus/units.ts';

export interface Listener {
  warn(message: string): void;
  /** Announces the next stage's work, and gives the function that reports some of it done. */
  steps(total: number): (done: number) => void;
}

/** All that an experiment works with. */
export interface Lab extends Listener {
  readonly study: Study;
  readonly seed: number;
  readonly corpus: Corpus;
  /** The labelled texts, once joined, cut and subsampled. */
  readonly texts: readonly Fragment[];
  readonly workers: Workers;
}

/** Those of an experiment's representations, or the study's own, that the sides allow. */
export function representationsFor(
  { study, corpus }: Lab,
  usual: readonly StudyRepresentation[] = STUDY_REPRESENTATIONS,
  sides: readonly Side[] = corpus.sides.slice(0, 1),
): readonly StudyRepresentation[] {
  return sides.every(isTagged) ? (study.representations ?? usual) : ['form'];
}

export const viewOf = (side: Side, representation: StudyRepresentation): View => ({
  tokens: side.tokens,
  pieceEnds: side.pieceEnds,
  units: new Int32Array(unitsOf(side, representation).map(hashText)),
});

/** Proper nouns are recoded, for they tell the topic. */
export function namelessViewOf(side: Side, representation: StudyRepresentation): View {
  const { tagOf, tags } = side.types;
  const hasNames = isTagged(side) && (representation === 'form' || representation === 'lemma');
  const names = hasNames ? Uint8Array.from(tagOf, (tag) => Number(tags[tag].pos === 'PROPN')) : undefined;
  return { ...viewOf(side, representation), names };
}

export const rowsOf = (fragments: readonly Fragment[]): Pick<Ngrams, 'from' | 'to'> => ({
  from: new Int32Array(fragments.length).map((_, row) => fragments[row].from),
  to: new Int32Array(fragments.length).map((_, row) => fragments[row].to),
});
