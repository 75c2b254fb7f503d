import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from 'vscode-languageserver';
import type { ConfigurationError, DocumentStatus, Notifications } from '../../protocol/requests.ts';
import { cappedProblem } from '../../protocol/wording.ts';
import { reasonOf } from '../../storage/files/failure.ts';
import { locateProblem } from '../../storage/files/located.ts';
import type { Editor } from '../editor.ts';
import { pathOf, uriOf } from '../workspace/uris.ts';
import { configurationDiagnostic, findingDiagnostic, problemDiagnostic } from './diagnostics.ts';
import type { LiveDocument } from './liveDocument.ts';

const STATUS = 'translationese/status' satisfies keyof Notifications;

/** Sends diagnostics and status. What our status bar would say becomes a diagnostic or a message in other editors. */
export class Publisher {
  readonly #editor: Editor;
  /** By the document that they bear on. */
  readonly #errors = new Map<string, readonly ConfigurationError[]>();
  #faultyFiles: string[] = [];

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  publish(document: LiveDocument): void {
    if (!document.settings) return;
    const { connection, options } = this.#editor;
    const { uri, version } = document.lines;
    const configurationErrors = document.settings.faults.map(({ path, ...fault }) => ({ ...fault, uri: uriOf(path) }));
    const { underlines, ...outcome } = outcomeOf(document);
    const status: DocumentStatus = { ...outcome, uri, version, configurationErrors };
    const problems = options.showsStatus
      ? status.problems.filter(({ range }) => range)
      : [
          ...status.problems,
          ...(status.capped > 0 ? [cappedProblem(status.findings - status.capped, status.capped, 'underlined')] : []),
        ];
    void connection.sendDiagnostics({ uri, version, diagnostics: [...problems.map(problemDiagnostic), ...underlines] });
    if (options.showsStatus) void connection.sendNotification(STATUS, status);
    this.#publishErrors(uri, configurationErrors);
  }

  withdraw(uri: string): void {
    void this.#editor.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.#publishErrors(uri, []);
    this.#errors.delete(uri);
  }

  #publishErrors(document: string, errors: readonly ConfigurationError[]): void {
    if (isDeepStrictEqual(errors, this.#errors.get(document) ?? [])) return;
    this.#errors.set(document, errors);
    const all = [...new Map([...this.#errors.values()].flat().map((error) => [JSON.stringify(error), error])).values()];
    const faultyFiles = all.map(({ uri }) => uri);
    for (const uri of new Set([...this.#faultyFiles, ...faultyFiles])) {
      const diagnostics = all.filter((error) => error.uri === uri).map(configurationDiagnostic);
      void this.#editor.connection.sendDiagnostics({ uri, diagnostics });
    }
    this.#faultyFiles = faultyFiles;
    if (this.#editor.options.showsStatus) return;
    for (const { uri, message } of errors) this.#editor.warnOnce(`${pathOf(uri)}: ${message}`);
  }
}

type Outcome = Omit<DocumentStatus, 'uri' | 'version' | 'configurationErrors'> & { underlines: Diagnostic[] };

const NOTHING: Outcome = { words: 0, skipped: {}, findings: 0, capped: 0, ignored: 0, problems: [], underlines: [] };

function outcomeOf(document: LiveDocument): Outcome {
  try {
    const analysis = document.analyse();
    if (!analysis) return { ...NOTHING, unchecked: document.unchecked };
    const { result, settings, lines } = analysis;
    const shown = result.findings.slice(0, settings.maxFindings);
    return {
      ...result,
      findings: result.findings.length,
      capped: result.findings.length - shown.length,
      problems: result.problems.map((problem) => locateProblem(lines, problem)),
      underlines: shown.map((finding) => findingDiagnostic(analysis, finding)),
    };
  } catch (error) {
    console.error(error);
    return { ...NOTHING, problems: [{ kind: 'failed', message: `This file was not checked. ${reasonOf(error)}` }] };
  }
}
