/** Text for one line of a terminal, with no character that could move the cursor, recolour it or turn it round. */
export const printable = (text: string): string =>
  text
    .replace(/\t/g, '    ')
    .replace(/[\r\n]+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
