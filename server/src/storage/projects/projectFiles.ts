// Readers of the files that make up a project. They and their libraries load only where such a file exists.

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Term } from '../../analysis/options.ts';
import { failingExamples } from '../../analysis/project/calqueExamples.ts';
import { parseCalqueList } from '../../analysis/project/calqueList.ts';
import type { CheckedJson } from '../../analysis/project/checkedJson.ts';
import { parseConfiguration } from '../../analysis/project/configuration.ts';
import { parseIgnoreList } from '../../analysis/project/ignoreFormat.ts';
import type { CalqueList } from '../../cues/rule.ts';
import { read } from '../../formats/formats.ts';
import { MAX_SETTINGS_BYTES } from '../../formats/limits.ts';
import { glossaryTerms } from '../../formats/readers/tbx.ts';
import type { Reading } from '../../formats/segment.ts';
import type { Range } from '../../protocol/requests.ts';
import { InputError } from '../../text/inputError.ts';
import { readBytes } from '../files/bytes.ts';
import { decodeDocument, readDocumentFile } from '../files/documents.ts';
import { documentsIn } from '../files/findFiles.ts';
import { rangeOf } from '../files/located.ts';
import { bundledLibrary } from '../models/library.ts';
import { readOwnModel } from '../models/ownModel.ts';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly faults: readonly { readonly message: string; readonly range?: Range }[];
}

/** A dictionary or a memory is read only when it is needed. The time tells whether it must be read again. */
export interface StampedFile {
  readonly path: string;
  readonly modified: number;
}

export const readText = (path: string): string => decodeDocument(readBytes(path, MAX_SETTINGS_BYTES), 'text');

function readJson<Value>(path: string, parse: (text: string) => CheckedJson<Value>): Loaded<Value> {
  const lines = TextDocument.create(path, 'jsonc', 0, readText(path));
  const { value, faults } = parse(lines.getText());
  return { value, faults: faults.map(({ message, span }) => ({ message, range: rangeOf(lines, span) })) };
}

const liveTargets = ({ segments }: Reading): string[] =>
  segments.filter(({ skipped }) => !skipped).map(({ target }) => target.text);

const stamped = (path: string): Loaded<StampedFile> => ({
  value: { path, modified: statSync(path).ctimeMs },
  faults: [],
});

export const READERS = {
  configuration: (path: string) => readJson(path, parseConfiguration),
  model: (path: string) => ({ value: readOwnModel(path), faults: [] }),
  ignores: (path: string) => readJson(path, parseIgnoreList),

  calques(path: string): Loaded<CalqueList> {
    const value = parseCalqueList(readText(path), basename(path));
    return { value, faults: failingExamples(value, bundledLibrary()).map((message) => ({ message })) };
  },

  glossaries(path: string): Loaded<Term[]> {
    const terms = [...glossaryTerms(readDocumentFile(path, 'tbx').text)];
    if (terms.length === 0) throw new InputError('It holds no TBX terms.');
    return { value: terms.flatMap(([language, texts]) => texts.map((text) => ({ text, language }))), faults: [] };
  },

  dictionaries: stamped,
  memories: stamped,

  reference(folder: string): Loaded<string[]> {
    const texts = documentsIn(folder, { followLinks: false }).map((path) => {
      const { text, format } = readDocumentFile(path);
      return liveTargets(read(text, format)).join('\n\n');
    });
    if (!texts.some(Boolean)) throw new InputError('The folder holds no text.');
    return { value: texts, faults: [] };
  },
};
