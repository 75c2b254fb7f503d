import type { Slot } from '../../formats/drafting/slot.ts';
import { slotsIn, takesDrafts } from '../../formats/drafting/slots.ts';
import type { Range } from '../../protocol/requests.ts';
import { spanOf } from '../../storage/files/located.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import type { Analysis } from '../documents/liveDocument.ts';

/** A long selection is not searched to its end. */
const MOST_UNITS = 200;

/** The first empty unit that the range's lines touch, or else the first unit. */
export function slotAt({ lines, format, opened }: Analysis, { start, end }: Range): Slot | undefined {
  if (!takesDrafts(format)) return undefined;
  const wholeLines = { start: { ...start, character: 0 }, end: { ...end, character: Number.MAX_SAFE_INTEGER } };
  // A whole file may be one line, so the range itself goes first.
  for (const range of [{ start, end }, wholeLines]) {
    let first: Slot | undefined;
    let seen = 0;
    for (const slot of slotsIn(lines.getText(), format, opened.reading, spanOf(lines, range))) {
      if (slot.isEmpty) return slot;
      first ??= slot;
      if (++seen === MOST_UNITS) break;
    }
    if (first) return first;
  }
  return undefined;
}

/** Base languages, as far as the settings, the file or its other translations tell them. */
export function languagesIn({ settings, opened, result }: Analysis, slot?: Slot): { from?: string; to?: string } {
  const { sourceLang, targetLang } = slot ?? opened.reading.segments[0] ?? {};
  const target = settings.options.language ?? targetLang ?? result.language;
  return { from: sourceLang && baseLanguage(sourceLang), to: target && baseLanguage(target) };
}
