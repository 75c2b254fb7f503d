import type { FromPage, ToPage } from '../panels/messages.ts';
import { type Child, element, present } from './dom.ts';

export type Send<Action> = (action: Action) => void;

/** Draws the page afresh from each state that its `Panel` sends, keeping the scroll position and the focus. */
export function runPage<State, Action>(draw: (state: State, send: Send<Action>) => Child[]): void {
  const editor = acquireVsCodeApi<{ scrollY: number }>();
  const post = (message: FromPage<Action>) => editor.postMessage(message);
  const main = document.querySelector('main') as HTMLElement;
  let shown = '';

  window.addEventListener('message', ({ data }: MessageEvent<ToPage<State>>) => {
    // Drawing the same again would only swallow a click under way.
    const content = JSON.stringify(data);
    if (content === shown) return;
    const top = shown ? window.scrollY : (editor.getState()?.scrollY ?? 0);
    shown = content;

    const focused = document.hasFocus() && document.activeElement?.id;
    const children =
      'error' in data
        ? [element('p', { class: 'notice', role: 'alert' }, data.error)]
        : draw(data.state, (action) => post({ action }));
    main.replaceChildren(...present(children));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    window.scrollTo({ top });
  });
  // The editor unloads a page that is out of sight.
  window.addEventListener('scrollend', () => editor.setState({ scrollY: window.scrollY }));
  post('ready');
}
