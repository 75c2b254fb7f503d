import type { Edit, Span } from '../../text/span.ts';
import type { FormatName } from '../formats.ts';
import { resumptionAt } from '../reading.ts';
import type { Reading } from '../segment.ts';
import { isKey } from '../translation.ts';
import { poSlotReader } from './poSlots.ts';
import type { Slot } from './slot.ts';
import { targetLanguageEdits, xliffSlotReader } from './xliffSlots.ts';

export type DraftedFormat = 'xliff' | 'po';

export const takesDrafts = (format: FormatName | undefined): format is DraftedFormat =>
  format === 'xliff' || format === 'po';

/**
 * The slots that touch a span, at the cost of those units alone. A unit has none where it is malformed, locked or not
 * to be translated, or where its source is a key or has no words.
 */
export function* slotsIn(text: string, format: DraftedFormat, reading: Reading, span: Span): Generator<Slot> {
  const found: Slot[] = [];
  const reader = (format === 'po' ? poSlotReader : xliffSlotReader)(text, (slot) => found.push(slot));
  const { end: from, state } = resumptionAt(reading, span.start);
  for (const { end, problems } of reader.units(text, from, state as never)) {
    const slots = found.splice(0).filter((slot) => slot.start <= span.end && span.start <= slot.end && hasProse(slot));
    if (!problems?.length) yield* slots;
    if (end > span.end) return;
  }
}

const hasProse = ({ messages }: Slot) => messages.some(({ text }) => /\p{L}/u.test(text) && !isKey(text));

/** What a file needs once, whichever of its slots are filled. */
export const preparingEdits = (text: string, format: FormatName, language: string): Edit[] =>
  format === 'xliff' ? targetLanguageEdits(text, language) : [];
