import type { Listener } from '../../studies/lab.ts';

export interface Follower {
  /** Hears each warning once, as it arises: those on the corpus before any experiment starts. */
  readonly onWarning?: (message: string) => void;
  /** Hears how much is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

/** Each call of `steps` begins the next of `stages` equal shares of the progress. */
export function listen({ onWarning, onProgress }: Follower, stages: number): Listener & { warnings: Set<string> } {
  const warnings = new Set<string>();
  let begun = 0;
  return {
    warnings,
    warn(message) {
      if (!warnings.has(message)) onWarning?.(message);
      warnings.add(message);
    },
    steps(total) {
      const stage = begun++;
      let done = 0;
      return (more) => {
        done += more;
        onProgress?.(Math.min((stage + done / total) / stages, 1));
      };
    },
  };
}
