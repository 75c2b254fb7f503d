import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Problem } from '../../protocol/findings.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { type MappedText, verbatim } from '../../text/mappedText.ts';
import { PLACEHOLDER } from '../../text/placeholder.ts';
import { BLOCK_TAGS, OPAQUE_TAGS, VOID_TAGS } from '../htmlTags.ts';
import { MAX_NESTING, tooDeep } from '../limits.ts';
import { maskPlaceholders } from '../placeholders.ts';
import { malformed } from '../problems.ts';
import { BREAK, decodeEntities, hasWords, joinPieces, type Piece, standIn, tidy } from '../prose.ts';
import type { Reader, Unit } from '../reader.ts';
import type { Comment, Segment, SkipReason } from '../segment.ts';
import { declaredLanguage } from '../translation.ts';

/** An open element, with what it passes on to its text. The outermost stands for the document. */
interface Scope {
  readonly name: string;
  readonly depth: number;
  readonly lang: string | undefined;
  readonly content: 'prose' | 'frozen' | 'deleted' | 'code';
  readonly isQuoted?: boolean;
  readonly parent?: Scope;
}

type Text = Piece & Pick<Scope, 'lang' | 'isQuoted'>;

const CODE_TAGS = /^(?:script|style|pre|rt|rp)$/;
const OPTIONAL_END_TAG = /^(?:p|li|d[dt]|t[dhr]|option)$/;
const TEMPLATE_CODE = /\{[{%]|<[?%]/;
const TEMPLATE_REACH = 1000;
const PROSE_ATTRIBUTES = ['alt', 'title', 'placeholder', 'aria-label'];

export const documentScope = (lang?: string): Scope => ({ name: '', depth: 0, lang, content: 'prose' });

/** A unit runs from one block-level tag to the next. */
export const html: Reader<Scope> = {
  start: () => documentScope(),
  *units(text, from, scope) {
    const scanner = new Scanner(text.slice(from), from, scope);
    for (let unit = scanner.next(); unit; unit = scanner.next()) yield unit;
  },
};

class Scanner implements TokenizerCallbacks {
  readonly #tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: true }, this);
  readonly #html: string;
  readonly #offset: number;
  readonly #finished: Unit<Scope>[] = [];
  #scope: Scope;
  #unitStart = 0;
  #tag: { name: string; start: number; attributes: Map<string, MappedText> } | undefined;
  #attribute = '';
  #texts: Text[] = [];
  #deleted: Piece[] = [];
  #asides: Segment[] = [];
  #comments: Comment[] = [];
  #problem: Problem | undefined;

  constructor(html: string, offset: number, scope: Scope) {
    this.#html = html;
    this.#offset = offset;
    this.#scope = scope;
    this.#tokenizer.write(html);
  }

  next(): Unit<Scope> | undefined {
    if (this.#finished.length === 0) this.#tokenizer.resume();
    if (this.#finished.length === 0 && this.#unitStart < this.#html.length) this.#tokenizer.end();
    return this.#finished.shift();
  }

  onopentagname(start: number, end: number): void {
    const name = this.#html.slice(start, end).toLowerCase();
    if (BLOCK_TAGS.has(name)) this.#endUnit(start - 1);
    this.#tag = { name, start: this.#offset + start - 1, attributes: new Map() };
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#html.slice(start, end).toLowerCase();
    if (/[<"]/.test(this.#attribute) && !this.#isTemplated(end + 1)) this.#unfinished();
  }

  onattribdata(start: number, end: number): void {
    this.#tag?.attributes.set(this.#attribute, verbatim(this.#html.slice(start, end), this.#offset + start));
  }

  onopentagend(end: number): void {
    const scope = this.#enter(end);
    if (VOID_TAGS.has(scope.name)) return;
    if (scope.depth <= MAX_NESTING) this.#scope = scope;
    else this.#problem ??= tooDeep(this.#offset + end);
  }

  onselfclosingtag(end: number): void {
    this.#enter(end);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#html.slice(start, end).toLowerCase();
    if (BLOCK_TAGS.has(name) && this.#html[start - 1] === '/') this.#endUnit(start - 2);
    let closed: Scope | undefined = this.#scope;
    while (closed && closed.name !== name) closed = closed.parent;
    this.#scope = closed?.parent ?? this.#scope;
  }

  ontext(start: number, end: number): void {
    if (start >= 0)
      this.#add(decodeEntities(verbatim(this.#html.slice(start, end), this.#offset + start)), this.#scope);
  }

  oncomment(start: number, end: number, delimiter: number): void {
    if (!this.#html.startsWith('<!--', start - 4)) return;
    const from = this.#offset + start - 4;
    if (end >= this.#html.length) this.#problem ??= malformed('This comment is never closed.', from, from + 4);
    else
      this.#comments.push({ start: from, end: this.#offset + end + 1, text: this.#html.slice(start, end - delimiter) });
  }

  onend(): void {
    this.#unfinished();
    if (this.#scope.content === 'code') {
      const end = this.#offset + this.#html.length;
      this.#problem ??= malformed(
        `<${this.#scope.name}> is never closed, so the text after it is not checked.`,
        end - 1,
        end,
      );
    }
    this.#endUnit(this.#html.length);
  }

  onattribend(): void {}
  onattribentity(): void {}
  oncdata(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  /** Takes in the start tag that ends here, and gives the scope that it would open. */
  #enter(end: number): Scope {
    const { name, start, attributes } = this.#tag as {
      name: string;
      start: number;
      attributes: Map<string, MappedText>;
    };
    this.#tag = undefined;
    this.#scope = afterImpliedEnds(this.#scope, name);
    const scope = scopeOf(name, attributes, this.#scope);
    const reading = name === 'br' ? BREAK : OPAQUE_TAGS.has(name) ? PLACEHOLDER : '';
    if (reading) this.#add(standIn(reading, start, this.#offset + end + 1), this.#scope);
    const isDescription = name === 'meta' && attributes.get('name')?.text === 'description';
    for (const key of isDescription ? ['content'] : PROSE_ATTRIBUTES) {
      const value = attributes.get(key);
      if (value && this.#scope.content === 'prose') this.#asides.push(...segmentOf(decodeEntities(value), scope.lang));
    }
    return scope;
  }

  #add(text: MappedText, { content, lang, isQuoted }: Scope): void {
    if (content === 'deleted') this.#deleted.push({ text, frozen: false });
    else if (content !== 'code') this.#texts.push({ text, lang, isQuoted, frozen: content === 'frozen' });
  }

  /** A template's code may put quotes and brackets anywhere in a tag. */
  #isTemplated(end: number): boolean {
    const start = Math.max((this.#tag?.start ?? 0) - this.#offset, end - TEMPLATE_REACH);
    return TEMPLATE_CODE.test(this.#html.slice(start, end));
  }

  #unfinished(): void {
    const tag = this.#tag;
    if (tag) this.#problem ??= malformed(`The tag <${tag.name}> is not finished.`, tag.start, tag.start + 1);
  }

  #endUnit(end: number): void {
    if (end <= this.#unitStart) return;
    const segments = [
      ...paragraphOf(this.#texts),
      ...this.#asides,
      ...segmentOf(joinPieces(this.#deleted, 0).text, this.#scope.lang, 'deleted revision'),
    ];
    const problems = this.#problem && [this.#problem];
    const comments = this.#comments.length > 0 ? this.#comments : undefined;
    this.#finished.push({ end: this.#offset + end, state: this.#scope, segments, numbered: true, problems, comments });
    this.#unitStart = end;
    this.#texts = [];
    this.#deleted = [];
    this.#asides = [];
    this.#comments = [];
    this.#problem = undefined;
    this.#tokenizer.pause();
  }
}

function afterImpliedEnds(scope: Scope, name: string): Scope {
  for (let open = scope; open.parent && OPTIONAL_END_TAG.test(open.name); open = open.parent) {
    if (open.name === name) return open.parent;
  }
  return scope.name === 'p' && BLOCK_TAGS.has(name) ? (scope.parent ?? scope) : scope;
}

function scopeOf(name: string, attributes: ReadonlyMap<string, MappedText>, parent: Scope): Scope {
  const value = (key: string) => attributes.get(key)?.text.toLowerCase();
  const translate = value('class')?.split(/\s/).includes('notranslate') ? 'no' : value('translate');
  let { content } = parent;
  if (content === 'code' || CODE_TAGS.test(name) || OPAQUE_TAGS.has(name)) content = 'code';
  else if (content === 'deleted' || name === 'del') content = 'deleted';
  else if (translate) content = translate === 'no' ? 'frozen' : 'prose';
  const lang = declaredLanguage(value('lang') ?? value('xml:lang')) ?? parent.lang;
  const isQuoted = parent.isQuoted || name === 'blockquote' || name === 'q';
  return { name, depth: parent.depth + 1, lang, content, isQuoted, parent };
}

/** The paragraph is in the language of its longest text, and a phrase marked as in another is a placeholder. */
function paragraphOf(texts: readonly Text[]): Segment[] {
  if (texts.length === 0) return [];
  const { lang } = texts.reduce((a, b) => (b.text.text.trim().length > a.text.text.trim().length ? b : a));
  const isForeign = (other?: string) => other !== lang && baseLanguage(other ?? '') !== baseLanguage(lang ?? '');
  const pieces = texts.map((it) => ({ text: it.text, frozen: it.frozen || isForeign(it.lang) }));
  const { text, frozen } = joinPieces(pieces, 0);
  const segments = segmentOf(text, lang, frozen ? 'marked as not to translate' : undefined);
  return texts.some((it) => it.isQuoted) ? segments.map((it) => ({ ...it, standing: 'quotation' })) : segments;
}

function segmentOf(text: MappedText, targetLang: string | undefined, skipped?: SkipReason): Segment[] {
  const target = tidy(maskPlaceholders(text));
  return hasWords(target) ? [{ id: '', target, targetLang, skipped }] : [];
}
