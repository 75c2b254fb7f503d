import { existsSync, readFileSync } from 'node:fs';
import type { Sides } from '../../alignment/corpus.ts';
import type { EngineName } from '../../protocol/translation.ts';
import type { Engine } from '../../translation/engine.ts';
import { bundledPath } from '../models/bundled.ts';
import { loadInflector, loadTagger } from '../models/grammarModels.ts';
import { loadParser } from '../models/parserModels.ts';

/** An engine is loaded only when asked for, and is handed here the bundled models that it needs. */
const ENGINES: Record<EngineName, () => Promise<Engine>> = {
  phrase: async () => (await import('../../translation/phrase/engine.ts')).PHRASE_ENGINE,
  paco: async () => (await import('../../translation/paco/engine.ts')).createPaco({ loadTagger, loadParser }),
  metis: async () =>
    (await import('../../translation/metis/engine.ts')).createMetis({ loadTagger, loadInflector, loadRules }),
};

function loadRules({ source, target }: Sides<string>): string | undefined {
  const path = bundledPath('server', 'languages', source, `metis-${target}.rules`);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

export const loadEngine = (name: EngineName): Promise<Engine> => ENGINES[name]();
