import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { JSON_SCHEMAS } from '../../server/rebuild/jsonSchemas.ts';

const committed = (path) => JSON.parse(readFileSync(path, 'utf8'));

test.each(Object.entries(JSON_SCHEMAS))(
  '%s is current (`npx tsx server/rebuild/schema.ts` writes it)',
  (path, schema) => {
    expect(committed(path)).toEqual(schema);
  },
);

test('the schema takes a sound configuration and refuses a misspelt one', () => {
  const validate = new Ajv().compile(committed('schemas/translationese.schema.json'));
  expect(validate({ version: 1, cues: { calque: 'off' }, overrides: [{ files: ['it/**'], language: 'it' }] })).toBe(
    true,
  );
  expect(validate({ cues: { calc: 'off' } })).toBe(false);
  expect(validate({ overrides: [{ language: 'it' }] })).toBe(false);
});
