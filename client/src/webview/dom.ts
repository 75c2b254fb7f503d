/** Strings become text nodes, never markup. False, undefined and empty strings are left out. */
export type Child = Node | string | false | undefined;

type Attribute = string | number | undefined;

/** Builds an element. `style` goes through the CSS object model, as the content security policy demands. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { style, ...attributes }: { style?: string } & Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (style) node.style.cssText = style;
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(name, `${value}`);
  node.append(...present(children));
  return node;
}

/** An `id` among the attributes keeps the keyboard's focus on the button when the page is drawn again. */
export function button(attributes: Record<string, Attribute>, onClick: () => void, ...children: Child[]): HTMLElement {
  const node = element('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

export const section = (title: string, explanation: string, ...children: Child[]): HTMLElement =>
  element(
    'section',
    { 'aria-label': title },
    element('h2', {}, title),
    element('p', { class: 'muted' }, explanation),
    ...children,
  );

export const present = (children: readonly Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));
