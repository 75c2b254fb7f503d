// Writes the configuration file's JSON schema: `npx tsx server/rebuild/schema.ts`.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { configurationJsonSchema } from '../src/analysis/project/configurationSchema.ts';

const PATH = 'schemas/translationese.schema.json';

writeFileSync(PATH, JSON.stringify(configurationJsonSchema(), null, 2));
execSync(`npx biome format --write ${PATH}`);
