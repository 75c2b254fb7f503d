import { escapeUTF8 } from 'entities/escape';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

/** For text and attributes alike. A character that XML cannot hold becomes a space. */
export const escaped = (text: string): string =>
  escapeUTF8(text.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, ' '));

/** Quotation marks stay as they are, for text between tags is easier to revise so. */
export const escapedText = (text: string): string => text.replace(/[^"']+/g, escaped);
