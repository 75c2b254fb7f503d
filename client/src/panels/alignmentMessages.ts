import type { SegmentAlignment } from '../../../server/src/protocol/alignment.ts';
import type { Range } from '../../../server/src/protocol/requests.ts';

export type AlignmentState =
  | { readonly uri: string; readonly fileName: string; readonly alignment: SegmentAlignment }
  | { readonly whyNoAlignment: string };

/** Selects a word in the text. */
export interface AlignmentAction {
  readonly uri: string;
  readonly range: Range;
}
