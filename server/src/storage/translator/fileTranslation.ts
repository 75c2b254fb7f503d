import { plainMessage, written } from '../../formats/drafting/slot.ts';
import { takesDrafts } from '../../formats/drafting/slots.ts';
import { linesOf } from '../../formats/lines.ts';
import { counted } from '../../protocol/wording.ts';
import { InputError } from '../../text/inputError.ts';
import { draftMessages, type UnitDraft } from '../../translation/drafting.ts';
import type { Translator } from '../../translation/translator.ts';
import { readDocumentFile } from '../files/documents.ts';
import type { TaskProgress } from '../workers/workerTasks.ts';
import { describeExplanation } from './explanation.ts';
import { emptySlotsOf, filled } from './filling.ts';
import { openTranslator, readTranslator } from './translatorFile.ts';

export interface TranslationOrder {
  readonly path: string;
  readonly model: string;
  readonly rules?: string;
  readonly lines?: boolean;
  readonly explain?: boolean;
  readonly inPlace?: boolean;
}

export interface TranslatedFile {
  /** Undefined where the file is to be filled in place, and has nothing to fill. */
  readonly content: string | Uint8Array | undefined;
  readonly notes: readonly string[];
}

type OnProgress = (progress: TaskProgress) => void;

/** A long line that stops short of its sentence's end, before a line that is no item of a list. */
const HARD_WRAP = /(?<=[^\r\n]{50}[^\s.!?:…"”»)]) ?\r?\n[ \t]*(?![\s*•-]|\d+[.)]\s|$)/g;

/** Translates text line by line, and fills the empty targets of XLIFF and PO. */
export async function translateFile(order: TranslationOrder, onProgress: OnProgress): Promise<TranslatedFile> {
  const { path, lines, explain, inPlace } = order;
  const { text, format } = readDocumentFile(path);
  const isFilled = takesDrafts(format) && !lines;
  if (!isFilled && (inPlace || (format !== 'text' && !lines))) {
    throw new InputError(`${path}: Only XLIFF and PO files can be filled. Give anything else as plain text.`);
  }
  const stored = await readTranslator(order.model);
  const translator = await openTranslator(stored, order.rules && readDocumentFile(order.rules).text);
  if (!isFilled) return { content: translateText(text, translator, order, onProgress), notes: [] };

  const notes: string[] = [];
  const slots = emptySlotsOf({ path, text, format }, stored.languages, notes);
  const draftOf = (done: number) => {
    onProgress({ done, total: slots.length });
    return draftMessages(slots[done].messages, translator.translate)[0];
  };
  if (explain) return { content: slots.map((_, i) => explained(draftOf(i))).join(''), notes };
  const drafts = new Map(slots.map((slot, i) => [slot, draftOf(i).fillings]));
  return {
    content: inPlace && drafts.size === 0 ? undefined : filled({ path, text, format }, drafts, stored.languages.target),
    notes: [...notes, `${path}: Drafted ${counted(drafts.size, 'empty unit')}.`],
  };
}

function translateText(text: string, translator: Translator, order: TranslationOrder, onProgress: OnProgress): string {
  const translate = order.lines ? translator.translateSentence : translator.translate;
  const whole = order.lines ? text : text.replace(HARD_WRAP, ' ');
  let translation = '';
  let lineStart = 0;
  for (const line of linesOf(whole)) {
    onProgress({ done: lineStart, total: whole.length });
    const [draft] = draftMessages([plainMessage(line.text)], translate);
    const indentation = line.text && whole.slice(lineStart, line.start);
    translation += order.explain ? explained(draft) : `${indentation}${written(draft.fillings[0])}\n`;
    lineStart = line.next;
  }
  return translation;
}

const explained = (draft: UnitDraft): string =>
  draft
    .explain()
    .flatMap(describeExplanation)
    .map((line) => `${line}\n`)
    .join('');
