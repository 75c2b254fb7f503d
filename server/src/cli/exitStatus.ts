/** A `--fail-on` condition was met. */
export const FAILED = 1;
export const UNUSABLE_INPUT = 2;
