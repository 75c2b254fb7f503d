/** A queue that gives the item of the highest priority first. */
export class Heap<Item extends { readonly priority: number }> {
  readonly #items: Item[] = [];

  get top(): Item | undefined {
    return this.#items[0];
  }

  push(item: Item): void {
    const items = this.#items;
    let at = items.length;
    for (; at > 0 && items[(at - 1) >> 1].priority < item.priority; at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const last = items.pop();
    if (!last || items.length === 0) return last;
    const top = items[0];
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1].priority > items[child].priority) child++;
      if (items[child].priority <= last.priority) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top;
  }
}
