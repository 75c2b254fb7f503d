import { type Plot, type PlotOptions, plot } from '@observablehq/plot';
import { element } from './dom.ts';

/** An Observable Plot as wide as its place. `onDraw` gets each new drawing, to read its scales. */
export function chart(options: PlotOptions & { height: number }, onDraw?: (drawing: Plot) => void): HTMLElement {
  const holder = element('div', { class: 'chart', style: `height: ${options.height}px` });
  const observer = new ResizeObserver(() => {
    if (!holder.isConnected) return observer.disconnect();
    const drawing = plot({ ...options, width: holder.clientWidth });
    // The content security policy forbids Plot's inline styles; panel.css stands in for them.
    for (const style of drawing.querySelectorAll('style')) style.remove();
    holder.replaceChildren(drawing);
    onDraw?.(drawing);
  });
  observer.observe(holder);
  return holder;
}
