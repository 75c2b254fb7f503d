import { setFlagsFromString } from 'node:v8';

/**
 * V8 is tuned for programs that run long. Checking is judged by its first seconds, in which the optimising compiler took
 * more processor time than the analysis did. With less inlining it takes half, and its code is as fast.
 */
export function tuneForQuickStart(): void {
  setFlagsFromString('--max-inlined-bytecode-size=100');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  setFlagsFromString('--no-turbo-loop-peeling');
  // Word types outlive the young generation, so it soon grows anyway; each small step would copy them again.
  setFlagsFromString('--semi-space-growth-factor=8');
}
