// These run in the editor's page, so each must stand alone.

export function setValue(input, value) {
  input.value = value;
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

/** The editor draws underlines and selections as boxes apart from the text. */
export function wordsUnder(selector) {
  const characters = [];
  for (const line of document.querySelectorAll('.editor-instance .view-line')) {
    const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (let index = 0; index < node.length; index++) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        characters.push({ text: node.data[index], x: x + width / 2, y: y + height / 2 });
      }
    }
  }
  // A selection's rounded corners are boxes of the same class, lying outside it.
  return [...document.querySelectorAll(`.editor-instance :is(${selector})`)]
    .filter((box) => !box.nextElementSibling?.classList.contains('monaco-editor-background'))
    .map((box) => box.getBoundingClientRect())
    .sort((a, b) => a.top - b.top || a.left - b.left)
    .map(({ left, right, top, bottom }) =>
      characters
        .filter(({ x, y }) => left < x && x < right && top < y && y < bottom)
        .map(({ text }) => text.replace(/[\s·]/, ' '))
        .join('')
        .replaceAll('\u200c', '')
        .trim(),
    )
    .filter(Boolean);
}

export function placeOf(line, words) {
  let offset = line.textContent.replace(/\s/g, ' ').indexOf(words) + 1;
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && offset >= walker.currentNode.length) offset -= walker.currentNode.length;
  const range = new Range();
  range.setStart(walker.currentNode, offset);
  range.setEnd(walker.currentNode, offset + 1);
  const { x, y, height } = range.getBoundingClientRect();
  return { x, y: y + height / 2 };
}
