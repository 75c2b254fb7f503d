import { CUES, type CueName, type Genre, type Sensitivity } from '../../protocol/findings.ts';
import type { Severity } from '../../protocol/requests.ts';

export const CUE_NAMES = Object.keys(CUES) as CueName[];
export const LANGUAGE_SETTING = /^(auto|[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*)$/;

/** What a configuration file, the editor or the command line may say about a file. */
export interface Settings {
  readonly language?: string;
  readonly genre?: Genre | 'auto';
  readonly sensitivity?: Sensitivity;
  readonly severity?: Severity;
  readonly cues?: Readonly<Partial<Record<CueName, Severity | 'off'>>>;
  readonly reference?: string;
  readonly model?: string;
  readonly calques?: readonly string[];
  readonly glossaries?: readonly string[];
  readonly dictionaries?: readonly string[];
  readonly memories?: readonly string[];
}

/** A later layer wins, but cues merge one by one and lists add up. */
export function mergeSettings(layers: readonly (Settings | undefined)[]): Settings {
  const last = <Key extends keyof Settings>(key: Key) => layers.findLast((layer) => layer?.[key])?.[key];
  const all = (key: 'calques' | 'glossaries' | 'dictionaries' | 'memories') => [
    ...new Set(layers.flatMap((layer) => layer?.[key] ?? [])),
  ];
  return {
    language: last('language'),
    genre: last('genre'),
    sensitivity: last('sensitivity'),
    severity: last('severity'),
    reference: last('reference'),
    model: last('model'),
    cues: Object.assign({}, ...layers.map((layer) => layer?.cues)),
    calques: all('calques'),
    glossaries: all('glossaries'),
    dictionaries: all('dictionaries'),
    memories: all('memories'),
  };
}

export function severityOf(settings: Pick<Settings, 'severity' | 'cues'>, cue: CueName): Severity {
  const own = settings.cues?.[cue];
  return own && own !== 'off' ? own : (settings.severity ?? 'information');
}
