import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import type { Problem } from '../../protocol/findings.ts';
import { MAX_NESTING, tooDeep } from '../limits.ts';
import { malformed } from '../problems.ts';
import type { Element } from './element.ts';

/** What sets one XML format apart. `Scope` is what its units inherit from the elements around them. */
export interface Grammar<Scope> {
  readonly roots: readonly string[];
  readonly units: readonly string[];
  enter(scope: Scope, element: Element): Scope;
}

/** An open element outside the units; the outermost stands for the document and has no name. */
export interface Ancestor<Scope> {
  readonly name: string;
  readonly depth: number;
  readonly scope: Scope;
  readonly parent?: Ancestor<Scope>;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: XML forbids them.
const FORBIDDEN = /[\0-\x08\v\f\x0E-\x1F]|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w+;)?/;
const NOT_IN_A_NAME = /["'<]/;

/**
 * Parses a stretch of XML that holds one unit at most, so that nothing broken in it reaches the next.
 * It notes the first fault, and reads on as well as it can. Declarations, and so DTDs, are passed over.
 */
export class ChunkParser<Scope> implements TokenizerCallbacks {
  ancestor: Ancestor<Scope>;
  unit: Element | undefined;
  problem: Problem | undefined;
  readonly #grammar: Grammar<Scope>;
  readonly #prefixes: readonly string[];
  readonly #tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, this);
  /** The unit and the open elements inside it. */
  readonly #open: Element[] = [];
  #chunk = '';
  #offset = 0;
  #isSuspect = false;
  #tag: Element | undefined;
  #value = '';

  constructor(grammar: Grammar<Scope>, prefixes: readonly string[], ancestor: Ancestor<Scope>) {
    this.#grammar = grammar;
    this.#prefixes = prefixes;
    this.ancestor = ancestor;
  }

  parse(chunk: string, offset: number): void {
    this.#chunk = chunk;
    this.#offset = offset;
    this.#isSuspect = FORBIDDEN.test(chunk);
    this.unit = this.problem = this.#tag = undefined;
    this.#value = '';
    this.#tokenizer.reset();
    this.#tokenizer.write(chunk);
    this.#tokenizer.end();
  }

  onopentagname(start: number, end: number): void {
    const at = this.#offset + start - 1;
    this.#tag = { name: this.#name(start, end), attributes: [], children: [], start: at, end: this.#offset + end };
  }

  onattribname(start: number, end: number): void {
    const name = this.#chunk.slice(start, end);
    if (this.#tag && NOT_IN_A_NAME.test(name)) this.#unfinished(this.#tag);
    this.#tag?.attributes.push(name);
  }

  onattribdata(start: number, end: number): void {
    this.#value = this.#chunk.slice(start, end);
    if (this.#isSuspect) this.#checkCharacters(start, end);
  }

  onattribend(quote: QuoteType): void {
    const tag = this.#tag as Element;
    if (quote === QuoteType.NoValue || quote === QuoteType.Unquoted || this.#value.includes('<')) this.#unfinished(tag);
    tag.attributes.push(this.#value);
    this.#value = '';
  }

  onopentagend(end: number): void {
    const element = this.#place(end);
    const { ancestor } = this;
    if (ancestor.depth + this.#open.length >= MAX_NESTING) this.problem ??= tooDeep(element.start);
    else if (this.#open.length > 0 || element === this.unit) this.#open.push(element);
    else {
      const scope = this.#grammar.enter(ancestor.scope, element);
      this.ancestor = { name: element.name, depth: ancestor.depth + 1, scope, parent: ancestor };
    }
  }

  onselfclosingtag(end: number): void {
    this.#place(end);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#name(start, end);
    const open = this.#open;
    const [from, to] = [this.#offset + start - 2, this.#offset + end + 1];
    if (this.#chunk[end] !== '>' && !/^\s*>/.test(this.#chunk.slice(end))) {
      this.#fault(`The tag </${name}> is not finished.`, from, to - 1);
    }
    let depth = open.length - 1;
    while (depth >= 0 && open[depth].name !== name) depth--;
    if (depth >= 0) {
      this.#closeTo(depth + 1);
      (open.pop() as Element).end = to;
      return;
    }
    let closed: Ancestor<Scope> | undefined = this.ancestor;
    while (closed && closed.name !== name) closed = closed.parent;
    if (!closed?.parent) {
      this.#fault(`</${name}> has no start tag.`, from, to);
      return;
    }
    this.#closeTo(0);
    if (closed !== this.ancestor) this.#fault(`<${this.ancestor.name}> is not closed before </${name}>.`, from, to);
    this.ancestor = closed.parent;
  }

  ontext(start: number, end: number): void {
    // At the end of a chunk, the tokenizer gives what is left of a broken tag as text from nowhere.
    if (start < 0) return;
    const at = this.#offset + start;
    if (this.#chunk[start] === '<') this.#fault('A bare “<” must be written “&lt;”.', at, at + 1);
    if (this.#isSuspect) this.#checkCharacters(start, end);
    this.#open.at(-1)?.children.push({ name: '#text', raw: this.#chunk.slice(start, end), start: at });
  }

  oncdata(start: number, end: number, delimiter: number): void {
    const raw = this.#chunk.slice(start, end - delimiter);
    this.#open.at(-1)?.children.push({ name: '#cdata', raw, start: this.#offset + start });
  }

  onend(): void {
    if (this.#tag) this.#unfinished(this.#tag);
    this.#closeTo(0);
  }

  onattribentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  #name(start: number, end: number): string {
    const name = this.#chunk.slice(start, end);
    for (const prefix of this.#prefixes) if (name.startsWith(prefix)) return name.slice(prefix.length);
    return name.startsWith('#') ? `&${name}` : name;
  }

  #place(end: number): Element {
    const element = this.#tag as Element;
    const { roots, units } = this.#grammar;
    this.#tag = undefined;
    element.end = this.#offset + end + 1;
    if (this.#open.length > 0) this.#open[this.#open.length - 1].children.push(element);
    else if (units.includes(element.name)) this.unit ??= element;
    if (this.ancestor.depth === 0 && this.#open.length === 0 && !roots.includes(element.name)) {
      this.#fault(`Expected <${roots[0]}> around <${element.name}>.`, element.start, element.end);
    }
    return element;
  }

  #closeTo(depth: number): void {
    while (this.#open.length > depth) {
      const { name, start, end } = this.#open.pop() as Element;
      this.#fault(`<${name}> is never closed.`, start, end);
    }
  }

  #unfinished({ name, start }: Element): void {
    const message = `The tag <${name}> is not finished, or an attribute lacks its quotes.`;
    this.#fault(message, start, start + name.length + 1);
  }

  #checkCharacters(start: number, end: number): void {
    const match = FORBIDDEN.exec(this.#chunk.slice(start, end));
    if (!match) return;
    const at = this.#offset + start + match.index;
    this.#fault(whyForbidden(match[0]), at, at + match[0].length);
  }

  #fault(message: string, start: number, end: number): void {
    this.problem ??= malformed(message, start, Math.min(end, this.#offset + this.#chunk.length));
  }
}

function whyForbidden(found: string): string {
  if (found === '&') return 'A bare “&” must be written “&amp;”.';
  if (found.length > 1) return `The entity ${found} is not one of XML’s own, and DTDs are never read.`;
  return `XML does not allow the control character U+${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}.`;
}
