import { dirname, resolve } from 'node:path';
import { LSPErrorCodes, ResponseError, type WorkspaceFolder } from 'vscode-languageserver';
import type { IgnoreEntry, IgnoreList } from '../../analysis/project/ignoreList.ts';
import type { EditorSettings } from '../../protocol/editorSettings.ts';
import { IGNORE_FILE, SOURCE } from '../../protocol/requests.ts';
import { reasonOf } from '../../storage/files/failure.ts';
import { isWithin, portablePath, staysWithin } from '../../storage/files/paths.ts';
import { PathWatcher } from '../../storage/files/pathWatcher.ts';
import { type FileSettings, type Placement, Projects } from '../../storage/projects/projects.ts';
import type { Editor } from '../editor.ts';
import { readEditorSettings } from './editorSettings.ts';
import { pathOf, uriOf } from './uris.ts';

export const MAX_FINDINGS = 1000;
/** One save is several events, and between them the file may be empty. */
const SETTLING_MS = 30;

export interface DocumentSettings extends FileSettings {
  readonly enabled: boolean;
  readonly maxFindings: number;
}

/** Gathers a document's settings from the editor, the project's files and the user's own choices. */
export class Workspace {
  /** Called when any document's settings may have changed. */
  onChange: () => Promise<void> = async () => {};
  readonly #editor: Editor;
  readonly #watcher = new PathWatcher((path) => this.#fileChanged(path));
  readonly #projects = new Projects((path) => this.#watcher.add(path));
  readonly #folders = new Set<string>();
  readonly #editorSettings = new Map<string | undefined, Promise<EditorSettings>>();
  readonly #languages = new Map<string, string | undefined>();
  /** Entries that have no file to go to. That of a finding has the document's URI as its `file`. */
  readonly #unsavedIgnores: IgnoreEntry[] = [];
  #pushedSettings: unknown;
  #trusted: boolean;
  #settling: NodeJS.Timeout | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#trusted = editor.options.trusted === true;
    this.#pushedSettings = editor.options.settings;
  }

  get folders(): string[] {
    return [...this.#folders];
  }

  get trusted(): boolean {
    return this.#trusted;
  }

  async placementOf(uri: string): Promise<Placement & { readonly defaults: EditorSettings }> {
    const file = pathOf(uri);
    const holding = this.folders.filter((folder) => file && isWithin(folder, file));
    const folder = file ? holding.sort((a, b) => b.length - a.length)[0] : this.folders[0];
    const settings = this.#editorSettings.get(folder) ?? this.#fetchSettings(folder);
    this.#editorSettings.set(folder, settings);
    const overrides = { language: this.#languages.get(uri) };
    const unsaved = <List extends keyof IgnoreList>(list: List) =>
      this.#unsavedIgnores.flatMap((entry) =>
        entry.list === list && appliesTo(entry, uri) ? [entry.item] : [],
      ) as IgnoreList[List];
    const defaults = await settings;
    const unsavedIgnores = { cues: unsaved('cues'), phrases: unsaved('phrases'), findings: unsaved('findings') };
    return { file, folder, trusted: this.#trusted, defaults, overrides, unsavedIgnores };
  }

  async settingsFor(uri: string): Promise<DocumentSettings> {
    const placement = await this.placementOf(uri);
    const { enable = true, maxFindings = MAX_FINDINGS } = placement.defaults;
    return { ...(await this.#projects.settingsFor(placement)), enabled: enable, maxFindings };
  }

  /** Where the files of a document's project go: beside its ignore file. */
  async projectFolderOf(uri: string): Promise<string | undefined> {
    const ignoreFile = this.#projects.ignoreFileFor(await this.placementOf(uri));
    return ignoreFile && dirname(ignoreFile);
  }

  /** For a file of the project that the user did not pick, and which an untrusted workspace may have made a link. */
  refuseLinkOut(path: string): void {
    if (this.#trusted || staysWithin(dirname(path), path)) return;
    throw new ResponseError(
      LSPErrorCodes.RequestFailed,
      `${path} leads out of its folder, and the workspace is not trusted.`,
    );
  }

  /** `entryFor` is given the name that the document has in the ignore file. */
  async ignore(uri: string, entryFor: (file: string) => IgnoreEntry): Promise<void> {
    const placement = await this.placementOf(uri);
    try {
      const path = this.#projects.ignoreFileFor(placement);
      const entry = entryFor(path && placement.file ? portablePath(dirname(path), placement.file) : uri);
      if (path && (placement.file || entry.list !== 'findings')) {
        await (await import('../../storage/projects/ignoreFile.ts')).addToIgnoreFile(path, entry);
        this.#projects.forget(path);
      } else {
        this.#unsavedIgnores.push(entry);
        this.#editor.warnOnce(
          'This document is not a saved file, so what you ignore in it is kept for this session only.',
        );
      }
    } catch (error) {
      throw new ResponseError(LSPErrorCodes.RequestFailed, `${IGNORE_FILE} was not changed. ${reasonOf(error)}`);
    }
    await this.onChange();
  }

  changeFolders(added: readonly Pick<WorkspaceFolder, 'uri'>[], removed: readonly WorkspaceFolder[] = []) {
    const paths = (folders: typeof added) => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
    for (const path of paths(removed)) this.#folders.delete(path);
    for (const path of paths(added)) this.#folders.add(path);
    return this.onChange();
  }

  /** `pushed` is what came with the notification; most editors send nothing, and are asked again. */
  changeSettings(pushed: unknown): Promise<void> {
    this.#pushedSettings = Object(pushed)[SOURCE] ?? this.#editor.options.settings;
    this.#editorSettings.clear();
    return this.onChange();
  }

  setLanguage(uri: string, language: string | undefined): Promise<void> {
    this.#languages.set(uri, language);
    return this.onChange();
  }

  grantTrust(): Promise<void> {
    this.#trusted = true;
    return this.onChange();
  }

  async #fetchSettings(folder: string | undefined): Promise<EditorSettings> {
    const { capabilities, connection } = this.#editor;
    const item = { section: SOURCE, scopeUri: folder && uriOf(folder) };
    const pulled = capabilities.workspace?.configuration
      ? await connection.workspace.getConfiguration(item).catch(() => null)
      : null;
    const settings = readEditorSettings(pulled ?? this.#pushedSettings, (message) => this.#editor.warnOnce(message));
    return { ...settings, memories: settings.memories?.map((path) => resolve(folder ?? '', path)) };
  }

  #fileChanged(path: string): void {
    this.#projects.forget(path);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.onChange(), SETTLING_MS);
  }
}

const appliesTo = (entry: IgnoreEntry, uri: string): boolean => entry.list !== 'findings' || entry.item.file === uri;
