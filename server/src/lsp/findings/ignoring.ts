import { ErrorCodes, type ExecuteCommandParams, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { describeFinding } from '../../analysis/project/ignoreList.ts';
import { CUE_NAMES } from '../../analysis/project/settings.ts';
import type { Commands } from '../../protocol/requests.ts';
import { spanOf } from '../../storage/files/located.ts';
import { type Analysis, LiveDocument } from '../documents/liveDocument.ts';
import type { Session } from '../session.ts';
import { pathOf } from '../workspace/uris.ts';

const COMMANDS: { [Name in keyof Commands]: (argument: Commands[Name], session: Session) => Promise<void> } = {
  async 'translationese.ignoreFinding'({ uri, range }, session) {
    const describe = ({ lines, opened, unfiltered: { findings } }: Analysis) => {
      const span = spanOf(lines, range);
      const finding = findings.find(({ start, end }) => start === span.start && end === span.end);
      return finding && describeFinding(finding, findings, opened.reading);
    };
    const fromDisk = session.documents.isOpen(uri) ? undefined : await analyseFromDisk(uri, session);
    const words = fromDisk ? describe(fromDisk) : await session.documents.answer(uri, describe);
    if (!words)
      throw new ResponseError(LSPErrorCodes.RequestFailed, 'The text has changed, and no finding is there now.');
    await session.workspace.ignore(uri, (file) => ({ list: 'findings', item: { file, ...words } }));
  },

  async 'translationese.ignorePhrase'({ uri, phrase }, { workspace }) {
    if (typeof phrase !== 'string') throw new ResponseError(ErrorCodes.InvalidParams, '"phrase" must be text.');
    await workspace.ignore(uri, () => ({ list: 'phrases', item: phrase }));
  },

  async 'translationese.disableCue'({ uri, cue }, { workspace }) {
    if (!CUE_NAMES.includes(cue)) throw new ResponseError(ErrorCodes.InvalidParams, `"${cue}" is not a cue.`);
    await workspace.ignore(uri, () => ({ list: 'cues', item: cue }));
  },
};

export const COMMAND_NAMES = Object.keys(COMMANDS);

export async function executeCommand({ command, arguments: [argument] = [] }: ExecuteCommandParams, session: Session) {
  if (!COMMAND_NAMES.includes(command) || typeof argument?.uri !== 'string') {
    throw new ResponseError(ErrorCodes.InvalidParams, `"${command}" is not a command, or was given no document.`);
  }
  await COMMANDS[command as keyof Commands](argument, session);
}

/** A list of the workspace's findings lets the user ignore one in a file that is not open. */
async function analyseFromDisk(uri: string, { workspace, analyser }: Session): Promise<Analysis | undefined> {
  const path = pathOf(uri);
  if (!path) return undefined;
  const { readDocumentFile } = await import('../../storage/files/documents.ts');
  const document = new LiveDocument(TextDocument.create(uri, '', 0, readDocumentFile(path).text), analyser);
  document.configure(await workspace.settingsFor(uri));
  return document.analyse();
}
