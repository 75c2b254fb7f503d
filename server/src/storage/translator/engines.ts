import { existsSync, readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { Sides } from '../../alignment/corpus.ts';
import type { EngineName } from '../../protocol/translation.ts';
import { InputError } from '../../text/inputError.ts';
import type { Engine } from '../../translation/engine.ts';
import { bundledPath } from '../models/bundled.ts';
import { loadInflector, loadTagger } from '../models/grammarModels.ts';
import { loadParser } from '../models/parserModels.ts';

/** An engine is loaded only when asked for, and is handed here the bundled models that it needs. */
const ENGINES: Partial<Record<EngineName, () => Promise<Engine>>> = {
  phrase: async () => (await import('../../translation/phrase/engine.ts')).PHRASE_ENGINE,
  paco: async () => (await import('../../translation/paco/engine.ts')).createPaco({ loadTagger, loadParser }),
  metis: async () =>
    (await import('../../translation/metis/engine.ts')).createMetis({ loadTagger, loadInflector, loadRules }),
};

function loadRules({ source, target }: Sides<string>): string | undefined {
  const path = bundledPath('server', 'languages', source, `metis-${target}.rules`);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

export function loadEngine(name: EngineName): Promise<Engine> {
  const load = ENGINES[name];
  if (!load) throw new InputError(`This release has no engine "${name}".`);
  // V8 takes a search's short-lived objects for lasting ones, and then spends half its time collecting them.
  setFlagsFromString('--no-allocation-site-pretenuring');
  return load();
}
