import type { SegmentAlignment, Side, WordPair } from '../../../../server/src/protocol/alignment.ts';

export interface Word {
  readonly side: Side;
  readonly place: number;
}

export const SIDES: readonly Side[] = ['source', 'target'];

export const otherSide = (side: Side): Side => (side === 'source' ? 'target' : 'source');

export const placeIn = (pair: WordPair, side: Side): number => pair[side === 'source' ? 0 : 1];

/** Marks one word, with its links and their other ends, wherever the page draws them. */
export class Spotlight {
  /** The aligner's links, then those that are only inferred. */
  readonly links: readonly WordPair[];
  readonly #cursor: Word | undefined;
  readonly #parts: { node: Element; isLit: (word: Word) => boolean }[] = [];

  constructor({ links, chunks, cursor }: SegmentAlignment) {
    const known = new Set(links.map(String));
    this.links = [
      ...links,
      ...chunks.flatMap(({ inferred }) => (inferred && !known.has(`${inferred}`) ? [inferred] : [])),
    ];
    this.#cursor = cursor;
  }

  partnersOf({ side, place }: Word): number[] {
    return this.links.filter((link) => placeIn(link, side) === place).map((link) => placeIn(link, otherSide(side)));
  }

  addWord(node: HTMLElement, word: Word): void {
    const partners = this.partnersOf(word);
    const isLit = ({ side, place }: Word) => (side === word.side ? place === word.place : partners.includes(place));
    this.#parts.push({ node, isLit });
    for (const event of ['pointerenter', 'focus']) node.addEventListener(event, () => this.turnTo(word));
    for (const event of ['pointerleave', 'blur']) node.addEventListener(event, () => this.turnTo(undefined));
  }

  addLink(node: Element, link: WordPair): void {
    this.#parts.push({ node, isLit: ({ side, place }) => placeIn(link, side) === place });
  }

  /** With no word, it goes back to the one at the editor's cursor. */
  turnTo(word: Word | undefined = this.#cursor): void {
    for (const { node, isLit } of this.#parts) node.classList.toggle('lit', word !== undefined && isLit(word));
  }
}
