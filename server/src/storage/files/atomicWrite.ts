/** Replaces a file whole or not at all, and makes its folder. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  // Loading the library takes over Ctrl+C, which then waits for whatever is being computed; so it loads only to write.
  const { writeFileSync }: typeof import('atomically') = require('atomically');
  writeFileSync(path, content);
}
