import * as vscode from 'vscode';
import type { Range } from '../../server/src/protocol/requests.ts';

export const toEditorRange = ({ start, end }: Range): vscode.Range =>
  new vscode.Range(start.line, start.character, end.line, end.character);

export const toProtocolRange = ({ start, end }: vscode.Range): Range => ({
  start: { line: start.line, character: start.character },
  end: { line: end.line, character: end.character },
});
