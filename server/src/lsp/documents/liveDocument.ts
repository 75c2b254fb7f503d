import { isDeepStrictEqual } from 'node:util';
import type { TextDocument, TextDocumentContentChangeEvent } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Analyser, OpenDocument } from '../../analysis/analyser.ts';
import { type Reviewed, withoutIgnored } from '../../analysis/project/review.ts';
import { type Change, type FormatName, formatOf } from '../../formats/formats.ts';
import type { CheckResult } from '../../protocol/findings.ts';
import type { DocumentStatus } from '../../protocol/requests.ts';
import type { DocumentSettings } from '../workspace/workspace.ts';
import { applyChanges, joinChanges } from './changes.ts';

/** One version of a document, analysed. It holds until the next edit. */
export interface Analysis {
  readonly lines: TextDocument;
  readonly format: FormatName;
  readonly settings: DocumentSettings;
  readonly opened: OpenDocument;
  /** With the ignored findings. */
  readonly unfiltered: CheckResult;
  readonly result: Reviewed;
}

/** A document that is open in the editor. Edits only pile up; they are analysed when a result is asked for. */
export class LiveDocument {
  readonly lines: TextDocument;
  readonly format: FormatName | undefined;
  /** Settles when the latest settings have been applied. */
  configured: Promise<void> = Promise.resolve();
  readonly #analyser: Analyser;
  readonly #fileName: string;
  #settings: DocumentSettings | undefined;
  #opened: OpenDocument | undefined;
  #change: Change | undefined;
  #analysis: Analysis | undefined;

  constructor(lines: TextDocument, analyser: Analyser) {
    this.lines = lines;
    this.#analyser = analyser;
    this.#fileName = URI.parse(lines.uri).path;
    this.format = formatOf(this.#fileName, lines.languageId);
  }

  get settings(): DocumentSettings | undefined {
    return this.#settings;
  }

  get unchecked(): DocumentStatus['unchecked'] {
    if (!this.format || this.format === 'docx' || this.format === 'tbx') return 'unsupported-format';
    if (!this.#settings?.enabled) return 'disabled';
    return this.#settings.excluded ? 'excluded' : undefined;
  }

  /** Says whether anything changed. */
  configure(settings: DocumentSettings): boolean {
    if (isDeepStrictEqual(settings, this.#settings)) return false;
    const sameOptions = isDeepStrictEqual(settings.options, this.#settings?.options);
    this.#settings = settings;
    this.#analysis = undefined;
    if (!sameOptions || this.unchecked) this.#opened = undefined;
    return true;
  }

  edit(changes: readonly TextDocumentContentChangeEvent[], version: number): void {
    this.#change = applyChanges(this.lines, changes, version).reduce(joinChanges, this.#change);
    this.#analysis = undefined;
  }

  /** Undefined where the document is not checked. */
  analyse(): Analysis | undefined {
    const { lines, format, settings } = this;
    if (!format || !settings || this.unchecked) return undefined;
    if (this.#analysis) return this.#analysis;

    const text = lines.getText();
    const [previous, change] = [this.#opened, this.#change];
    // Should the analysis throw, the next attempt starts afresh.
    this.#opened = this.#change = undefined;
    if (change) previous?.update(text, change);
    const opened = previous ?? this.#analyser.open(text, { ...settings.options, format, fileName: this.#fileName });
    const unfiltered = opened.check();
    const result = withoutIgnored(unfiltered, text, opened.reading, settings.ignores);
    this.#opened = opened;
    this.#analysis = { lines, format, settings, opened, unfiltered, result };
    return this.#analysis;
  }
}
