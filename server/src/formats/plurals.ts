import { type MappedText, sliceMapped, TextBuilder } from '../text/mappedText.ts';
import { PLACEHOLDER } from '../text/placeholder.ts';
import { MAX_NESTING } from './limits.ts';

/** A message's forms by name, the main one first. */
export type Forms = ReadonlyMap<string, MappedText>;

const CHOICE = /\{\s*[\w.\uFFFC]+\s*,\s*(plural|selectordinal|select)\s*,(?:\s*offset:\s*\d+)?/;
const SYNTAX = new RegExp(`${CHOICE.source}|[{}]|(?<!&)#`, 'g');
const BRANCH = /\s*([^\s{}]+)\s*\{|\s*\}/y;
const PIPE_BETWEEN_FORMS = /(?<=[\p{L}.!?…:)}%>\uFFFC] ?)\|(?= ?[\p{L}\d¿¡"«“<{%:[\]\uFFFC])/gu;

/** Undefined for a message that has one form only. */
export function pluralForms(message: MappedText): Forms | undefined {
  if (message.text.includes('{') && CHOICE.test(message.text)) return icuForms(message);
  return message.text.includes('|') ? pipeForms(message) : undefined;
}

/**
 * The main form is the whole message with its `other` branches; each other branch stands alone, so that no word is
 * read twice. Strict parsers reject a half-typed message, and take the apostrophe of `l'{name}` for quoting.
 */
function icuForms(message: MappedText): Forms {
  const { text, offset } = message;
  const main = new TextBuilder(offset);
  const forms = new Map([['', main]]);
  let at = 0;

  function readText(form: TextBuilder, path: string, depth: number, isCounted: boolean): void {
    for (let braces = 0; at < text.length;) {
      SYNTAX.lastIndex = at;
      const { 0: syntax, 1: kind, index } = SYNTAX.exec(text) ?? { 0: '', 1: '', index: text.length };
      form.copy(message, at, index);
      at = index + syntax.length;
      if (syntax === '}' && braces-- === 0 && depth > 0) return;
      if (syntax === '{') braces++;
      if (kind && depth < MAX_NESTING) readBranches(form, path, depth + 1, isCounted || kind !== 'select', index);
      else if (syntax === '#' && isCounted) form.substitute(PLACEHOLDER, message, index, at);
      else form.copy(message, index, at);
    }
  }

  function readBranches(form: TextBuilder, path: string, depth: number, isCounted: boolean, start: number): void {
    let hasOther = false;
    for (;;) {
      BRANCH.lastIndex = at;
      const [syntax = '', name] = BRANCH.exec(text) ?? [];
      at += syntax.length;
      if (!name) break;
      const isMain: boolean = name === 'other' && !hasOther;
      const branch = isMain ? form : new TextBuilder(offset);
      const key = forms.has(`${path}/${name}`) ? `${path}/${name}${forms.size}` : `${path}/${name}`;
      if (!isMain) forms.set(key, branch);
      hasOther ||= isMain;
      readText(branch, key, depth, isCounted);
    }
    if (!hasOther) form.substitute(PLACEHOLDER, message, start, start + 1);
  }

  readText(main, '', 0, false);
  return new Map(Array.from(forms, ([key, form]) => [key, form.build()]));
}

function pipeForms(message: MappedText): Forms | undefined {
  const { text } = message;
  // A pipe inside braces is a template's filter, and one between spaces with no variable about is punctuation.
  if (/\{[^{}]*\|/.test(text) || (text.includes(' | ') && !/[{%\uFFFC]/.test(text))) return undefined;
  const ends = [...Array.from(text.matchAll(PIPE_BETWEEN_FORMS), ({ index }) => index), text.length];
  if (ends.length === 1) return undefined;
  return new Map(ends.map((end, i) => [`${i}`, sliceMapped(message, i === 0 ? 0 : ends[i - 1] + 1, end)]));
}
