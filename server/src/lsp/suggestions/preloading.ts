// Loads the models of suggestions while the user reads the findings, so that the first hover need not wait for them.
import { setTimeout } from 'node:timers/promises';
import { preloadingSteps } from '../../analysis/suggestions/preloading.ts';
import { remembered } from '../../collections/remembered.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { Session } from '../session.ts';

/** Each step waits for a pause in typing that is this long. */
const PAUSE_MS = 250;

const loadedIn = remembered((_: Session) => new Set<string>());

export async function preload(session: Session): Promise<void> {
  for (const { lines } of session.documents.all) {
    const steps = await session.documents.answer(lines.uri, ({ opened, result: { findings } }) => {
      const context = findings.length > 0 && opened.contextOf(findings[0].segment);
      const languages = context && `${context.sourceLanguage} ${context.language}`;
      if (!languages || loadedIn(session).has(languages)) return [];
      loadedIn(session).add(languages);
      return preloadingSteps(context, findings[0]);
    });
    for (const step of steps ?? []) {
      await pauseInTyping(session);
      step();
    }
  }
}

async function pauseInTyping({ documents }: Session): Promise<void> {
  const edits = () => sumOf(documents.all, ({ lines }) => lines.version);
  for (let seen: number | undefined; seen !== edits(); await setTimeout(PAUSE_MS, undefined, { ref: false })) {
    seen = edits();
  }
}
