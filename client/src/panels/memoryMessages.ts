import type { Concordance, FuzzyMatch, MemoryStatus } from '../../../server/src/protocol/suggestions.ts';

export type MemoryState =
  | { readonly whyNothing: string; readonly canAdd?: boolean }
  | (MemoryStatus &
      Concordance & { readonly phrase: string; readonly source?: string; readonly matches: readonly FuzzyMatch[] });

export type MemoryAction = { readonly search: string } | { readonly copy: string } | 'add';
