// What an editor tells the server about itself and its user's choices.
import type { CueName, Genre, Sensitivity } from './findings.ts';
import type { Severity } from './requests.ts';

/** Where the project's configuration file sets the same thing, the file wins. Null counts as not set. */
export interface EditorSettings {
  readonly enable?: boolean;
  /** A language tag, or `auto`. */
  readonly language?: string;
  readonly genre?: Genre | 'auto';
  readonly sensitivity?: Sensitivity;
  readonly severity?: Severity;
  readonly cues?: Readonly<Partial<Record<CueName, Severity | 'off'>>>;
  /** Translation memories, beside those of the configuration file. Paths start from the workspace folder. */
  readonly memories?: readonly string[];
  /** Underlined and listed in one file; 1,000 by default. */
  readonly maxFindings?: number;
}

export interface InitializationOptions {
  /** The client shows the status notification, so the server need not say the same in messages and diagnostics. */
  readonly showsStatus?: boolean;
  /** When false, configuration reaches no file outside its workspace folder. Absent counts as false. */
  readonly trusted?: boolean;
  /** Used until the client answers `workspace/configuration` or sends `workspace/didChangeConfiguration`. */
  readonly settings?: EditorSettings;
}
