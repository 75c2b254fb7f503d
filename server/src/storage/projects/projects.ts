import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { CheckOptions, Term } from '../../analysis/options.ts';
import { type IgnoreList, NO_IGNORES } from '../../analysis/project/ignoreList.ts';
import { CUE_NAMES, mergeSettings, type Settings } from '../../analysis/project/settings.ts';
import { remembered } from '../../collections/remembered.ts';
import { formatOf } from '../../formats/formats.ts';
import { CONFIGURATION_FILE, IGNORE_FILE, type Range } from '../../protocol/requests.ts';
import { InputError } from '../../text/inputError.ts';
import { reasonOf } from '../files/failure.ts';
import { isWithin, overlap, portablePath, staysWithin } from '../files/paths.ts';
import type { Loaded, READERS, StampedFile } from './projectFiles.ts';

/** Where a document stands, and what is said about it from outside its project. Paths are absolute. */
export interface Placement {
  /** Absent for a document that is not saved. */
  readonly file?: string;
  /** The editor's workspace folder. */
  readonly folder?: string;
  /** If not, nothing outside `folder` is touched; with no `folder`, nothing outside that of the project's own file. */
  readonly trusted: boolean;
  /** It was come upon in a folder, not asked for by name. */
  readonly isFound?: boolean;
  /** Give way to the configuration file. */
  readonly defaults?: Settings;
  /** Win over the configuration file. */
  readonly overrides?: Settings;
  /** What is ignored in the document beside its ignore file's entries. */
  readonly unsavedIgnores?: IgnoreList;
}

export interface ProjectFault {
  readonly path: string;
  readonly message: string;
  readonly range?: Range;
}

export interface FileSettings extends Pick<Settings, 'severity' | 'cues'> {
  readonly options: Omit<CheckOptions, 'format' | 'fileName'>;
  readonly excluded: boolean;
  readonly dictionaryFiles: readonly StampedFile[];
  readonly memoryFiles: readonly StampedFile[];
  /** Its findings are those of this file only. */
  readonly ignores: IgnoreList;
  readonly faults: readonly ProjectFault[];
}

type Kind = keyof typeof READERS;
type ValueOf<K extends Kind> = NonNullable<ReturnType<(typeof READERS)[K]>['value']>;

const NO_TERMS: readonly Term[] = [];
/** Files with the same glossaries get the very same list, so that the analyser indexes it once. */
const joined = remembered((all: readonly Term[]) => remembered((terms: readonly Term[]) => all.concat(terms)));

/** Finds and reads the configuration and ignore files that govern documents, each once. */
export class Projects {
  readonly #exists = new Map<string, boolean>();
  readonly #loaded = new Map<string, { path: string; result: Promise<Loaded<unknown>> }>();
  readonly #onConsult: (path: string) => void;

  /** `onConsult` hears of each path that an answer rests on, also where it does not exist. */
  constructor(onConsult: (path: string) => void = () => {}) {
    this.#onConsult = onConsult;
  }

  async settingsFor(placement: Placement): Promise<FileSettings> {
    const { file, folder, trusted, unsavedIgnores = NO_IGNORES } = placement;
    const faults: ProjectFault[] = [];
    /** `namedIn` is the configuration file that names the path, and so bears the blame for it. */
    const load = async <K extends Kind>(kind: K, path: string, namedIn?: string) => {
      const loaded = await this.#load(kind, path, trusted ? undefined : (folder ?? dirname(namedIn ?? path)));
      for (const { message, range } of loaded.faults) {
        const setting = namedIn && `"${kind}" names ${portablePath(dirname(namedIn), path)}: ${message}`;
        faults.push(setting ? { path: namedIn, message: setting } : { path, message, range });
      }
      return loaded.value;
    };

    const configurationFile = this.#nearest(CONFIGURATION_FILE, placement);
    const root = dirname(configurationFile ?? '');
    const name = file && portablePath(root, file);
    const configuration = configurationFile ? await load('configuration', configurationFile) : undefined;
    const settings = mergeSettings([placement.defaults, configuration?.settingsFor(name), placement.overrides]);
    const pathOf = (written: string) => resolve(root, written.replaceAll('\\', '/'));
    const loadAll = async <K extends 'calques' | 'glossaries' | 'dictionaries' | 'memories'>(kind: K) => {
      const values = await Promise.all(
        (settings[kind] ?? []).map((path) => load(kind, pathOf(path), configurationFile)),
      );
      return values.filter((value) => value !== undefined);
    };
    const ownReference = placement.overrides?.reference;
    const reference = ownReference
      ? await load('reference', ownReference)
      : settings.reference && (await load('reference', pathOf(settings.reference), configurationFile));

    const ignoreFile = this.#nearest(IGNORE_FILE, placement);
    const saved = (ignoreFile && (await load('ignores', ignoreFile))) || NO_IGNORES;
    const ignoredAs = file && ignoreFile && portablePath(dirname(ignoreFile), file).normalize();
    const ignores = {
      cues: [...saved.cues, ...unsavedIgnores.cues],
      phrases: [...saved.phrases, ...unsavedIgnores.phrases],
      findings: [...saved.findings.filter((entry) => entry.file.normalize() === ignoredAs), ...unsavedIgnores.findings],
    };
    const memoryFiles = await loadAll('memories');
    // A TMX memory is consulted, and is no part of the project's text. One in another format may be a live job too.
    const isMemory = (path: string) => formatOf(path) === 'tmx' && memoryFiles.some((it) => overlap(it.path, path));
    return {
      options: {
        language: settings.language === 'auto' ? undefined : settings.language,
        genre: settings.genre === 'auto' ? undefined : settings.genre,
        sensitivity: settings.sensitivity,
        disabledCues: CUE_NAMES.filter((cue) => settings.cues?.[cue] === 'off' || ignores.cues.includes(cue)),
        calqueLists: await loadAll('calques'),
        glossary: (await loadAll('glossaries')).reduce<readonly Term[]>((all, terms) => joined(all)(terms), NO_TERMS),
        reference: reference || undefined,
        model: settings.model ? await load('model', pathOf(settings.model), configurationFile) : undefined,
      },
      severity: settings.severity,
      cues: settings.cues,
      excluded: Boolean(name && (configuration?.excludes(name) || (placement.isFound && isMemory(file)))),
      dictionaryFiles: await loadAll('dictionaries'),
      memoryFiles,
      ignores,
      faults,
    };
  }

  /** Where a document's ignore entries go; nowhere for one that is not saved and has no workspace. */
  ignoreFileFor(placement: Placement): string | undefined {
    const { file, folder, trusted } = placement;
    const existing = this.#nearest(IGNORE_FILE, placement);
    if (existing) {
      confine(existing, trusted ? undefined : (folder ?? dirname(existing)));
      return existing;
    }
    const configurationFile = this.#nearest(CONFIGURATION_FILE, placement);
    const root = configurationFile ? dirname(configurationFile) : (folder ?? (file && dirname(file)));
    if (root) confine(root, trusted ? undefined : folder);
    return root && join(root, IGNORE_FILE);
  }

  /** Drops what was read from a path that has changed, or from a folder that holds it. */
  forget(changed: string): void {
    this.#exists.clear();
    for (const [key, { path }] of this.#loaded) {
      if (overlap(path, changed)) this.#loaded.delete(key);
    }
  }

  #nearest(name: string, { file, folder, trusted }: Placement): string | undefined {
    for (let at = file ? dirname(file) : folder; at; at = dirname(at)) {
      if (!trusted && folder && !isWithin(folder, at)) break;
      const path = join(at, name);
      if (!this.#exists.has(path)) {
        this.#onConsult(path);
        this.#exists.set(path, existsSync(path));
      }
      if (this.#exists.get(path)) return path;
      if (dirname(at) === at) break;
    }
    return undefined;
  }

  #load<K extends Kind>(kind: K, path: string, boundary: string | undefined): Promise<Loaded<ValueOf<K>>> {
    const key = JSON.stringify([kind, path, boundary]);
    const entry = this.#loaded.get(key) ?? { path, result: this.#read(kind, path, boundary) };
    this.#loaded.set(key, entry);
    return entry.result as Promise<Loaded<ValueOf<K>>>;
  }

  async #read(kind: Kind, path: string, boundary: string | undefined): Promise<Loaded<unknown>> {
    try {
      const { READERS } = await import('./projectFiles.ts');
      const found = asOnDisk(path, boundary);
      confine(found, boundary);
      this.#onConsult(found);
      const entry = statSync(found);
      // Reading a pipe might never end.
      if (kind !== 'reference' && !entry.isFile()) throw new InputError('It is not a file.');
      if (kind === 'reference' && !entry.isDirectory()) throw new InputError('It is not a folder.');
      return READERS[kind](found);
    } catch (error) {
      return { faults: [{ message: reasonOf(error, path) }] };
    }
  }
}

/** An accent is one character or two, as the system that made the name had it. Nothing outside is looked for. */
const asOnDisk = (path: string, boundary: string | undefined): string =>
  [path, path.normalize('NFC'), path.normalize('NFD')].find(
    (form) => (!boundary || isWithin(boundary, form)) && existsSync(form),
  ) ?? path;

/** With no boundary, the workspace is trusted. */
function confine(path: string, boundary: string | undefined): void {
  if (boundary && !staysWithin(boundary, path)) {
    throw new InputError('It lies outside the workspace, which is not trusted.');
  }
}
