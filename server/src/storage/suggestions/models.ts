import { existsSync, readFileSync } from 'node:fs';
import type { TextAligner } from '../../alignment/aligner.ts';
import type { Languages } from '../../alignment/bitext.ts';
import type { PairData } from '../../cues/sourceRules.ts';
import type { EquivalentTable } from '../../suggestions/equivalents/table.ts';
import type { WordingResources } from '../../suggestions/phrasebook.ts';
import { loadAligner } from '../alignment/aligners.ts';
import { bundledPath } from '../models/bundled.ts';
import { bundledLanguages, loadInflector } from '../models/grammarModels.ts';
import { type ModelFormat, readModel } from '../models/modelFile.ts';

export const EQUIVALENTS_FORMAT: ModelFormat = { kind: 'equivalents', version: 2 };
export const LITERAL_FORMAT: ModelFormat = { kind: 'word-for-word', version: 1 };
export const FLUENCY_FORMAT: ModelFormat = { kind: 'native language', version: 1 };

const modelPath = (name: string): string => bundledPath('server', 'models', `${name}.model`);
export const equivalentsPath = (from: string, to: string): string => modelPath(`${from}-${to}.equivalents`);
export const literalPath = (from: string, to: string): string => modelPath(`${from}-${to}.literal`);
export const fluencyPath = (language: string): string => modelPath(`${language}.fluency`);

const isBundled = (language: string): boolean => bundledLanguages().includes(language);

export const readLanguageFile = (language: string, name: string) =>
  JSON.parse(readFileSync(bundledPath('server', 'languages', language, name), 'utf8'));

const loaded = new Map<string, unknown>();

function once<Value>(key: string, load: () => Value): Value {
  if (!loaded.has(key)) loaded.set(key, load());
  return loaded.get(key) as Value;
}

/** A language code comes from the user's file, so it is checked before it becomes part of a path. */
function pairModel<Data>(pathOf: typeof literalPath, format: ModelFormat, from: string, to: string): Data | undefined {
  const path = pathOf(from, to);
  return once(path, () =>
    isBundled(from) && isBundled(to) && existsSync(path) ? readModel<Data>(path, format) : undefined,
  );
}

export const loadEquivalents = (from: string, to: string): EquivalentTable | undefined =>
  pairModel(equivalentsPath, EQUIVALENTS_FORMAT, from, to);

export const sharedAligner = (languages: Languages): TextAligner =>
  once(`aligner ${languages.source} ${languages.target}`, () => loadAligner(languages));

export function loadWording(language: string): WordingResources | undefined {
  if (!isBundled(language)) return undefined;
  return once(`wording ${language}`, () => ({
    ...readLanguageFile(language, 'rewrites.json'),
    inflector: loadInflector(language),
    fluency: readModel(fluencyPath(language), FLUENCY_FORMAT),
  }));
}

export function loadPairData(from: string, to: string): PairData | undefined {
  if (from === to || !isBundled(from) || !isBundled(to)) return undefined;
  return {
    falseFriends: readLanguageFile(to, 'source.json').falseFriends,
    pronouns: readLanguageFile(from, 'source.json').pronouns,
    renderings: pairModel<Pick<PairData, 'renderings'>>(literalPath, LITERAL_FORMAT, from, to)?.renderings ?? [],
  };
}
