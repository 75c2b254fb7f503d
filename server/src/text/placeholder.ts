/** Stands in prose for anything opaque: a variable, inline code, a protected span. It is a token but never a word. */
export const PLACEHOLDER = '\uFFFC';
