import { Parser } from 'htmlparser2';
import { InputError } from '../../text/inputError.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { inMegabytes, MAX_EXPANDED_BYTES, MAX_NESTING } from '../limits.ts';

const PARTS = ['document', 'footnotes', 'endnotes', 'header', 'footer'];
const PART = new RegExp(`^word/(${PARTS.join('|')})\\d*\\.xml$`);
/** Deleted and moved-away text, the second copy of a text box, earlier formatting, and phonetic guides. */
const DEAD = /^(?:del|moveFrom|Fallback|[rp]PrChange|rt|tabs)$/;
const CHARACTERS: Record<string, string> = {
  tab: '\t',
  br: ' ',
  cr: ' ',
  noBreakHyphen: '-',
  sym: PLACEHOLDER,
  oMath: PLACEHOLDER,
};

/** A Word document's live, visible text, a paragraph a line: the body, then notes, headers and footers. */
export function docxText(bytes: Uint8Array): string {
  const parts = unzipParts(bytes);
  const rank = (name: string) => PARTS.indexOf(PART.exec(name)?.[1] ?? '');
  const names = Object.keys(parts).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en'));
  if (rank(names[0] ?? '') !== 0) throw new InputError('This archive holds no Word document.');
  return names.map((name) => paragraphsOf(new TextDecoder().decode(parts[name]), name)).join('');
}

function unzipParts(bytes: Uint8Array) {
  // Loaded on first use, to keep start-up quick.
  const { unzipSync }: typeof import('fflate') = require('fflate');
  let expanded = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!PART.test(name)) return false;
        expanded += originalSize;
        if (expanded <= MAX_EXPANDED_BYTES) return true;
        throw new InputError(`The document expands to over the limit of ${inMegabytes(MAX_EXPANDED_BYTES)}.`);
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'This is no readable DOCX file: it is damaged, has a password, or is in the older DOC format.',
    );
  }
}

function paragraphsOf(xml: string, part: string): string {
  const lines: string[] = [];
  const path: string[] = [];
  /** A text box puts paragraphs inside another. */
  const open: { text: string; joinsNext: boolean }[] = [];
  let carried = '';
  let dead = 0;
  let isHidden = false;
  const add = (text: string) => {
    if (dead === 0 && !isHidden && open.length > 0) open[open.length - 1].text += text;
  };

  const parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        const isOfParagraphMark = path.at(-2) === 'pPr';
        if (path.push(name) > MAX_NESTING) throw new InputError(`Elements nest over ${MAX_NESTING} deep in ${part}.`);
        if (name === 'p') {
          open.push({ text: carried, joinsNext: false });
          carried = '';
        } else if (name === 'r') isHidden = false;
        else if (name === 'vanish' && dead === 0 && !isOfParagraphMark) {
          isHidden = !/^(?:0|false|off)$/.test(Object.values(attributes)[0] ?? '');
        } else if (name === 'del' && isOfParagraphMark && open.length > 0) open[open.length - 1].joinsNext = true;
        else if (Object.hasOwn(CHARACTERS, name)) add(CHARACTERS[name]);
        if (DEAD.test(name) || name === 'oMath') dead++;
      },
      ontext(text) {
        if (path.at(-1) === 't') add(text.replace(/[\r\n]/g, ' '));
      },
      onclosetag() {
        const name = path.pop() as string;
        if (DEAD.test(name) || name === 'oMath') dead--;
        if (name === 'r') isHidden = false;
        const paragraph = name === 'p' ? open.pop() : undefined;
        if (paragraph?.joinsNext) carried = paragraph.text;
        else if (paragraph) lines.push(`${paragraph.text}\n`);
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (path.length > 0) throw new InputError(`The document is damaged: ${part} is cut short.`);
  return lines.join('') + (carried && `${carried}\n`);
}
