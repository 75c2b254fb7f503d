import { setFlagsFromString } from 'node:v8';

/** Since Node.js 24, and in VS Code's Electron, a quick compiler comes between the interpreter and the optimising one. */
const HAS_MIDDLE_TIER = 'electron' in process.versions || Number.parseInt(process.versions.node, 10) >= 24;

/**
 * V8 is tuned for programs that run long. Checking is judged by its first seconds, in which the optimising compiler took
 * more processor time than the analysis did. With less inlining it takes half, and its code is as fast.
 */
export function tuneForQuickStart(): void {
  setFlagsFromString('--max-inlined-bytecode-size=100');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  setFlagsFromString('--no-turbo-loop-peeling');
  if (HAS_MIDDLE_TIER) setFlagsFromString('--invocation-count-for-turbofan=50000');
}
