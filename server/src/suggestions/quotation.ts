const DOUBLE_MARK = /["“”„«»]/g;
/** An apostrophe looks the same, so these count only in pairs. Dutch “'s”, “'t” and “'n” open nothing. */
const SINGLE_PAIR = /(?<![\p{L}\p{N}])['‘‚‹](?![stn][ -]).{1,500}?['’‘›](?![\p{L}\p{N}])/gsu;

/** Whether an offset is within quotation marks. The quotation may start before the text, or end after it. */
export function isQuoted(text: string, at: number): boolean {
  for (const { 0: pair, index } of text.matchAll(SINGLE_PAIR)) if (index < at && at < index + pair.length) return true;
  const opened: number[] = [];
  for (const { index } of text.matchAll(DOUBLE_MARK)) {
    if (opens(text, index, opened.length > 0)) opened.push(index);
    else {
      const isInches = opened.length === 0 && /\d/.test(text.charAt(index - 1));
      if (!isInches && (opened.pop() ?? -1) < at && at < index) return true;
    }
  }
  return opened.some((index) => index < at);
}

/** By the side on which it touches words, for languages turn the same marks different ways. */
function opens(text: string, at: number, isWithin: boolean): boolean {
  const isFreeBefore = /^[\s([—–]?$/.test(text.charAt(at - 1));
  const isFreeAfter = /^[\s)\],.;:!?]?$/.test(text.charAt(at + 1));
  if (isFreeBefore !== isFreeAfter) return isFreeBefore || (text[at] === '«' && /['’]/.test(text[at - 1]));
  return text[at] === '«' || (text[at] !== '»' && !isWithin);
}
