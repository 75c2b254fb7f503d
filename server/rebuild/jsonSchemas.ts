import * as z from 'zod/mini';
import { calqueListSchema } from '../src/analysis/project/calqueList.ts';
import { configurationSchema } from '../src/analysis/project/configurationSchema.ts';
import { studySchema } from '../src/storage/studies/studySchema.ts';

/** The JSON schemas that editors validate with, by path. */
export const JSON_SCHEMAS = {
  'schemas/translationese.schema.json': z.toJSONSchema(configurationSchema, { target: 'draft-7' }),
  'schemas/calques.schema.json': z.toJSONSchema(calqueListSchema, { target: 'draft-7' }),
  'schemas/study.schema.json': z.toJSONSchema(studySchema, { target: 'draft-7' }),
};
