// Parts a message into the prose that is translated and the markup that is carried over.
import { fileSpan, type MappedText, TextBuilder, verbatim } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { maskPlaceholders } from '../placeholders.ts';
import { pluralForms } from '../plurals.ts';
import { BREAK } from '../prose.ts';
import { type Filling, type Message, partsOf } from './slot.ts';

export interface Tag {
  /** Its place in the prose. */
  readonly at: number;
  readonly raw: Filling;
  readonly role: 'opens' | 'closes' | 'alone';
  /** The two halves of a pair have the same. */
  readonly family: string;
  /** The start or end of one of the file's own elements, which nothing may overlap. */
  readonly isStrict?: boolean;
}

export interface MarkedProse {
  /** With a placeholder for each variable, and a break wherever the message has one, or the syntax of a plural. */
  readonly text: string;
  /** What each placeholder and break stands for, by its place. */
  readonly standIns: ReadonlyMap<number, Filling>;
  /** What takes no room, in order. */
  readonly tags: readonly Tag[];
  /** How the message writes the characters that it escapes, such as `%%`. */
  readonly escapes: ReadonlyMap<string, string>;
}

const ONE_TAG = /<(?:"[^"<]*"|'[^'<]*'|[^<>{}"'])*>|<[\w^]+\}|\{[\w^]+>|./gsu;

export function proseOf(message: Message): MarkedProse {
  const masked = maskPlaceholders(withPluralsApart(withCodesRead(message)));
  const standIns = new Map<number, Filling>();
  const tags: Tag[] = [];
  const escapes = new Map<string, string>();
  function addTags(at: number, start: number, end: number): void {
    for (const { 0: tag, index } of message.text.slice(start, end).matchAll(ONE_TAG)) {
      const code = message.codes.get(start + index);
      tags.push({
        at,
        raw: partsOf(message, start + index, start + index + tag.length),
        ...(code ? kindOfCode(code.raw) : kindOfTag(tag)),
      });
    }
  }

  const text = masked.text.replace(/[\n\r\t]/g, BREAK);
  let reached = 0;
  for (let at = 0; at < text.length; at++) {
    const { start, end } = fileSpan(masked, { start: at, end: at + 1 });
    if (start > reached) addTags(at, reached, start);
    if (text[at] === PLACEHOLDER || text[at] === BREAK) standIns.set(at, partsOf(message, start, end));
    else if (end - start > 1) escapes.set(text[at], message.text.slice(start, end));
    reached = Math.max(reached, end);
  }
  addTags(text.length, reached, message.text.length);
  return { text, standIns, tags, escapes };
}

type Kind = Omit<Tag, 'at' | 'raw'>;

function kindOfCode(raw: string): Kind {
  const [, slash, name = ''] = /^<(\/?)(?:[\w-]+:)?(\w+)/.exec(raw) ?? [];
  const isWhole = raw.endsWith('/>') || raw.lastIndexOf('<') > 0;
  if (!isWhole) return { role: slash ? 'closes' : 'opens', family: name, isStrict: true };
  // Angular writes the two ends of an element as placeholders, and names them so.
  const opens = /^(?:bpt|bx|sc|sm)$/.test(name) || /^[^>]*\bid="START_/.test(raw);
  const closes = /^(?:ept|ex|ec|em)$/.test(name) || /^[^>]*\bid="CLOSE_/.test(raw);
  return { role: opens ? 'opens' : closes ? 'closes' : 'alone', family: `code ${name.slice(1)}` };
}

/** HTML in the text, or Phrase's `{b>` and `<b}`. */
function kindOfTag(tag: string): Kind {
  const closes = tag.startsWith('</') || (tag.length > 1 && tag.endsWith('}'));
  const opens = tag.length > 1 && !tag.endsWith('/>');
  return { role: closes ? 'closes' : opens ? 'opens' : 'alone', family: `tag ${/\w+/.exec(tag)?.[0].toLowerCase()}` };
}

function withCodesRead({ text, codes }: Message): MappedText {
  const builder = new TextBuilder(0);
  const whole = verbatim(text, 0);
  let reached = 0;
  for (const { 0: found, index } of text.matchAll(/\uFFFC|&amp;/g)) {
    builder.copy(whole, reached, index);
    reached = index + found.length;
    builder.add(found === '&amp;' ? '&' : (codes.get(index)?.reading ?? found), index, reached);
  }
  builder.copy(whole, reached);
  return builder.build();
}

/** The syntax around plural forms becomes breaks, so that each form is translated alone and stays in its place. */
function withPluralsApart(message: MappedText): MappedText {
  const forms = pluralForms(verbatim(message.text, 0));
  if (!forms) return message;
  const readings = new Array<string | undefined>(message.text.length);
  for (const form of forms.values()) {
    for (let at = 0; at < form.text.length; at++) {
      const { start } = fileSpan(form, { start: at, end: at + 1 });
      // A choice with no `other` branch reads as a placeholder, but its brace is syntax.
      if (message.text[start] !== '{' || form.text[at] === '{') readings[start] = form.text[at];
    }
  }
  const builder = new TextBuilder(0);
  for (let at = 0; at < readings.length; at++) builder.substitute(readings[at] ?? BREAK, message, at, at + 1);
  return builder.build();
}
