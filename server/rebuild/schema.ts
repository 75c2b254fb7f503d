// Writes the JSON schemas: `npx tsx server/rebuild/schema.ts`.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { JSON_SCHEMAS } from './jsonSchemas.ts';

for (const [path, schema] of Object.entries(JSON_SCHEMAS)) writeFileSync(path, JSON.stringify(schema, null, 2));
execSync('npx biome format --write schemas');
