import { applyEdits, modify } from 'jsonc-parser';
import * as z from 'zod/mini';
import { InputError } from '../../text/inputError.ts';
import { type CheckedJson, parseChecked } from './checkedJson.ts';
import type { IgnoreEntry, IgnoreList } from './ignoreList.ts';
import { CUE_NAMES } from './settings.ts';

const VERSION = 1;
const listOf = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item), []);

const schema = z.strictObject({
  version: z.literal(VERSION),
  cues: listOf(z.enum(CUE_NAMES)),
  phrases: listOf(z.string()),
  findings: listOf(
    z.strictObject({
      file: z.string(),
      before: z.string(),
      phrase: z.string(),
      after: z.string(),
      repeat: z.optional(z.number()),
    }),
  ),
});

export const parseIgnoreList = (text: string): CheckedJson<IgnoreList> => parseChecked(text, schema);

/** The file's text with one more entry. Its comments and line ends are kept, and a faulty file is refused. */
export function withEntry(text: string, { list, item }: IgnoreEntry): string {
  const { value, faults } = parseIgnoreList(text);
  if (faults.length > 0) throw new InputError(faults[0].message);
  if (value?.[list].some((other) => JSON.stringify(other) === JSON.stringify(item))) return text;
  const base = value ? text : `${text}{\n  "version": ${VERSION}\n}\n`;
  return applyEdits(base, modify(base, [list, -1], item, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}
