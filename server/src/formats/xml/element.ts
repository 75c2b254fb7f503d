import { decodeXML } from 'entities/decode';

export interface Element {
  /** Without the prefix of the format's own namespace. */
  readonly name: string;
  /** Names and undecoded values, in turn. */
  readonly attributes: string[];
  readonly children: (Element | Characters)[];
  readonly start: number;
  /** After the end tag; or after the start tag, where there is none. */
  end: number;
}

export interface Characters {
  readonly name: '#text' | '#cdata';
  /** As the file has it. */
  readonly raw: string;
  readonly start: number;
}

export const isElement = (node: Element | Characters): node is Element => node.name.charCodeAt(0) !== 0x23;

/** The value of the attribute with this name, or else of one that has it after any prefix. */
export function attribute({ attributes }: Element, name: string): string | undefined {
  let prefixed: string | undefined;
  for (let i = 0; i < attributes.length; i += 2) {
    const key = attributes[i];
    if (key === name) return decoded(attributes[i + 1]);
    if (key[key.length - name.length - 1] === ':' && key.endsWith(name)) prefixed ??= attributes[i + 1];
  }
  return prefixed && decoded(prefixed);
}

const decoded = (value: string) => (value.includes('&') ? decodeXML(value) : value);

export function child(parent: Element, name: string): Element | undefined {
  for (const node of parent.children) if (node.name === name) return node as Element;
  return undefined;
}

/** The outermost elements below `parent` whose name matches. */
export function descendants(parent: Element, name: RegExp, found: Element[] = []): Element[] {
  for (const node of parent.children) {
    if (!isElement(node)) continue;
    if (name.test(node.name)) found.push(node);
    else descendants(node, name, found);
  }
  return found;
}
