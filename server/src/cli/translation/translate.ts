import { plainMessage, written } from '../../formats/drafting/slot.ts';
import { takesDrafts } from '../../formats/drafting/slots.ts';
import { linesOf } from '../../formats/lines.ts';
import { readDocumentFile } from '../../storage/files/documents.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import { loadEngine } from '../../storage/translator/engines.ts';
import { openTranslator, readTranslator } from '../../storage/translator/translatorFile.ts';
import { InputError } from '../../text/inputError.ts';
import { draftMessages } from '../../translation/drafting.ts';
import { printLines, writeLines } from '../output.ts';
import type { TranslateOptions } from '../translate.ts';
import { describeExplanation } from './explanation.ts';
import { fillFile } from './fill.ts';

/** A long line that stops short of its sentence's end, before a line that is no item of a list. */
const HARD_WRAP = /(?<=[^\r\n]{50}[^\s.!?:…"”»)]) ?\r?\n[ \t]*(?![\s*•-]|\d+[.)]\s|$)/g;

export async function translate(path: string, options: TranslateOptions): Promise<void> {
  refuseToOverwrite(options.out, [path, options.model, ...(options.rules ? [options.rules] : [])]);
  const { text, format } = readDocumentFile(path);
  const isFilled = takesDrafts(format) && !options.lines;
  if (!isFilled && (options.inPlace || (format !== 'text' && !options.lines))) {
    throw new InputError(`${path}: Only XLIFF and PO files can be filled. Give anything else as plain text.`);
  }
  const stored = await readTranslator(options.model);
  const translator = await openTranslator(stored, options.rules && readDocumentFile(options.rules).text);
  if (isFilled) return fillFile({ path, text, format }, translator, stored.languages, options);

  function* translated() {
    const translateLine = options.lines ? translator.translateSentence : translator.translate;
    const whole = options.lines ? text : text.replace(HARD_WRAP, ' ');
    let lineStart = 0;
    for (const line of linesOf(whole)) {
      const [draft] = draftMessages([plainMessage(line.text)], translateLine);
      const indentation = line.text && whole.slice(lineStart, line.start);
      yield* options.explain
        ? draft.explain().flatMap(describeExplanation)
        : [indentation + written(draft.fillings[0])];
      lineStart = line.next;
    }
  }
  await writeLines(translated(), options.out);
}

export async function printRules(path: string): Promise<void> {
  const { engine, model } = await readTranslator(path);
  const rules = (await loadEngine(engine)).rulesOf?.(model);
  if (rules === undefined) throw new InputError(`The ${engine} engine has no transfer rules.`);
  await printLines([rules.trimEnd()]);
}
