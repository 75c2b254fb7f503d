import { proseOf } from '../formats/drafting/prose.ts';
import type { Filling, Message } from '../formats/drafting/slot.ts';
import { BREAK } from '../formats/prose.ts';
import { sumOf } from '../learning/statistics.ts';
import type { SentenceExplanation } from '../protocol/translation.ts';
import { keepsArgumentOrder, withMarkup } from './markup.ts';
import type { Translator } from './translator.ts';

/** A draft of a unit's messages. */
export interface UnitDraft {
  /** One for each message, with its markup. */
  readonly fillings: readonly Filling[];
  readonly score: number;
  /** The words alone. */
  readonly prose: string;
  explain(): SentenceExplanation[];
}

/** How many drafts are looked through for one that leaves `%s` and `%d` in their order. */
const DRAFTS_FOR_ORDER = 20;
const NEAR_EQUAL = 1;
const HOPELESS = 5;

/** Gives from one to `count` drafts, the best first. */
export function draftMessages(
  messages: readonly Message[],
  translate: Translator['translate'],
  count = 1,
): UnitDraft[] {
  const lists = messages.map(proseOf).map((prose) => {
    const isSafe = (draft: Parameters<typeof keepsArgumentOrder>[0]) => keepsArgumentOrder(draft, prose);
    let drafts = translate(prose.text, count);
    if (!drafts.every(isSafe)) {
      const safe = translate(prose.text, Math.max(count, DRAFTS_FOR_ORDER)).filter(isSafe);
      if (safe.length > 0) drafts = safe.slice(0, count);
    }
    return drafts.map((draft) => ({ ...draft, filling: withMarkup(draft, prose) }));
  });
  return Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, rank) => {
    const drafts = lists.map((list) => list[rank] ?? list[0]);
    return {
      fillings: drafts.map(({ filling }) => filling),
      score: sumOf(drafts, ({ score }) => score),
      prose: drafts.map(({ text }) => text.replaceAll(BREAK, ' ')).join(' '),
      explain: () => drafts.flatMap((draft) => draft.explain()),
    };
  });
}

/** Puts the least translated-sounding first among those nearly as good as the best, and drops those far worse. */
export function mostNativeFirst(drafts: readonly UnitDraft[], translatedness: (prose: string) => number): UnitDraft[] {
  const isNear = ({ score }: UnitDraft) => score >= drafts[0].score - NEAR_EQUAL;
  const isFair = ({ score }: UnitDraft) => score >= drafts[0].score - HOPELESS;
  const near = drafts.filter(isNear).map((draft) => ({ draft, sound: translatedness(draft.prose) }));
  return [
    ...near.sort((a, b) => a.sound - b.sound).map(({ draft }) => draft),
    ...drafts.filter((it) => !isNear(it) && isFair(it)),
  ];
}
