import { URI } from 'vscode-uri';

/** Undefined for a document that is no file. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath : undefined;
}

export const uriOf = (path: string): string => URI.file(path).toString();
