import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Sides } from '../../alignment/corpus.ts';
import { InputError } from '../../text/inputError.ts';
import type { Translator } from '../../translation/translator.ts';
import { readDocumentFile } from '../files/documents.ts';
import { staysWithin } from '../files/paths.ts';
import { openTranslator, readTranslator } from './translatorFile.ts';

interface Opened {
  readonly translator: Translator;
  readonly languages: Sides<string>;
}

const FILE_NAME = /^([a-z]{2,3})-([a-z]{2,3})\.translator$/;
/** The source of nearly every file that names none. */
const USUAL_SOURCE = 'en';

/** Translators are large, so only the last one used stays open. */
let last: { readonly key: string; readonly opened: Promise<Opened> } | undefined;

/** The folder's `FROM-TO.translator`, with the rules of `FROM-TO.rules` if that is there. */
export function projectTranslator(folder: string, wanted: { from?: string; to?: string }, isTrusted: boolean) {
  const fitting = readdirSync(folder).filter((name) => {
    const [, from, to] = FILE_NAME.exec(name) ?? [];
    return from && from === (wanted.from ?? from) && to === (wanted.to ?? to);
  });
  const names = fitting.length > 1 ? fitting.filter((name) => name.startsWith(`${USUAL_SOURCE}-`)) : fitting;
  if (fitting.length === 0) return undefined;
  if (names.length !== 1) {
    throw new InputError(
      `This file does not name its languages, so any of these might be meant: ${fitting.join(', ')}.`,
    );
  }
  const path = join(folder, names[0]);
  const rulesPath = path.replace(/translator$/, 'rules');
  if (!isTrusted && ![path, rulesPath].every((it) => staysWithin(folder, it))) {
    throw new InputError(`${names[0]} or its rules lie outside the workspace, which is not trusted.`);
  }
  const [model, rules] = [path, rulesPath].map((it) => statSync(it, { throwIfNoEntry: false }));
  const key = [path, model?.mtimeMs, model?.size, rules?.mtimeMs].join();
  if (last?.key !== key) last = { key, opened: open(path, rules && rulesPath) };
  return last.opened;
}

async function open(path: string, rulesPath: string | undefined): Promise<Opened> {
  const stored = await readTranslator(path);
  const translator = await openTranslator(stored, rulesPath && readDocumentFile(rulesPath).text);
  return { translator, languages: stored.languages };
}
