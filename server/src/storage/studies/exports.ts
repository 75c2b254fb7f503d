import { join } from 'node:path';
import { writeFileSync } from 'atomically';

/** Makes the folder where there is none. */
export function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}
