import type { EngineName } from '../../protocol/translation.ts';
import { InputError } from '../../text/inputError.ts';
import type { Engine } from '../../translation/engine.ts';

/** An engine is loaded only when asked for, and is handed here the bundled models that it needs. */
const ENGINES: Partial<Record<EngineName, () => Promise<Engine>>> = {
  phrase: async () => (await import('../../translation/phrase/engine.ts')).PHRASE_ENGINE,
};

export function loadEngine(name: EngineName): Promise<Engine> {
  const load = ENGINES[name];
  if (!load) throw new InputError(`This release has no engine "${name}".`);
  return load();
}
