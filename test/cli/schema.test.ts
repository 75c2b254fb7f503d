import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { configurationJsonSchema } from '../../server/src/analysis/project/configurationSchema.ts';

const committed = JSON.parse(readFileSync('schemas/translationese.schema.json', 'utf8'));

test('the committed schema is current (`npx tsx server/rebuild/schema.ts` writes it)', () => {
  expect(committed).toEqual(configurationJsonSchema());
});

test('the schema takes a sound configuration and refuses a misspelt one', () => {
  const validate = new Ajv().compile(committed);
  expect(validate({ version: 1, cues: { calque: 'off' }, overrides: [{ files: ['it/**'], language: 'it' }] })).toBe(
    true,
  );
  expect(validate({ cues: { calc: 'off' } })).toBe(false);
  expect(validate({ overrides: [{ language: 'it' }] })).toBe(false);
});
