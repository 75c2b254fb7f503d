import type { Problem } from '../protocol/findings.ts';
import type { MappedText } from '../text/mappedText.ts';
import type { Span } from '../text/span.ts';

/** A paragraph, or a translation with its source. */
export interface Segment {
  /** The file's own name for it, or else the number of its paragraph or unit. It need not be unique. */
  id: string;
  readonly target: MappedText;
  readonly source?: MappedText;
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** Why the target is not live, translated text. */
  readonly skipped?: SkipReason;
  /** Why the pair is no evidence of how the source translates, though the target is checked. */
  readonly unaligned?: 'source is a key' | 'fuzzy';
  /** Another plural or gender form of the segment before it: checked, but not to be counted again. */
  readonly alternative?: true;
  /** Why it is not to be reworded lightly: its words are another's, make a link's anchor, or passed a review. */
  readonly standing?: 'quotation' | 'heading' | 'approved';
}

export type SkipReason =
  | 'not translated'
  | 'copy of the source'
  | 'marked as not to translate'
  | 'locked'
  | 'deleted revision'
  | 'match candidate'
  | 'obsolete'
  | 'too long';

/** A Markdown or HTML comment. The span holds its delimiters and the text does not. */
export interface Comment extends Span {
  readonly text: string;
}

export interface Reading {
  readonly segments: readonly Segment[];
  readonly problems: readonly Problem[];
  readonly comments: readonly Comment[];
}

export interface ReadOptions {
  /** The target wanted of a multilingual file. Without it, every language but the source's is a target. */
  readonly language?: string;
}
