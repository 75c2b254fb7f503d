import { setFlagsFromString } from 'node:v8';

/** Since Node.js 24, and in VS Code's Electron, a quick compiler comes between the interpreter and the optimising one. */
const HAS_MIDDLE_TIER = 'electron' in process.versions || Number.parseInt(process.versions.node, 10) >= 24;

/**
 * Checking is judged by its first seconds, in which the optimising compiler would take as much processor time as the
 * analysis. The middle tier's code is nearly as fast, so the other can wait.
 */
export function tuneForQuickStart(): void {
  if (HAS_MIDDLE_TIER) setFlagsFromString('--invocation-count-for-turbofan=50000');
}
