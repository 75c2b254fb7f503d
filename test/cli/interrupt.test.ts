import { expect, test } from 'vitest';

// With a listener, Ctrl+C waits until the command has finished computing.
test('loading models leaves Ctrl+C to the system', async () => {
  const before = process.listenerCount('SIGINT');
  const { bundledLibrary } = await import('../../server/src/storage/models/library.ts');
  bundledLibrary().resources('en');
  expect(process.listenerCount('SIGINT')).toBe(before);
});
