import { existsSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Reader } from '../../protocol/study.ts';
import { writeAtomically } from '../files/atomicWrite.ts';
import { readStrictly } from './studyFile.ts';

const answersSchema = z.strictObject({
  version: z.literal(1),
  readers: z.array(
    z.strictObject({
      name: z.string(),
      translator: z.optional(z.boolean()),
      judgements: z.record(z.string(), z.enum(['original', 'translated'])),
      comments: z.optional(z.record(z.string(), z.string())),
    }),
  ),
});

/** The readers of a blind test; none before the first has begun. */
export const readAnswers = (path: string): Reader[] =>
  existsSync(path) ? readStrictly(path, answersSchema).readers : [];

/** Adds to what the reader of that name has already said. */
export function recordAnswers(path: string, reader: Reader): void {
  const readers = readAnswers(path);
  const known = readers.find(({ name }) => name === reader.name);
  const merged = {
    ...reader,
    judgements: { ...known?.judgements, ...reader.judgements },
    comments: { ...known?.comments, ...reader.comments },
  };
  const all = known ? readers.map((other) => (other === known ? merged : other)) : [...readers, merged];
  writeAtomically(path, `${JSON.stringify({ version: 1, readers: all }, null, 2)}\n`);
}
