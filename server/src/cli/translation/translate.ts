import { lineAt } from '../../formats/lines.ts';
import { readDocumentFile } from '../../storage/documents.ts';
import { loadEngine } from '../../storage/translator/engines.ts';
import { openTranslator, readTranslator } from '../../storage/translator/translatorFile.ts';
import { InputError } from '../../text/inputError.ts';
import { printLines, refuseToOverwrite, writeLines } from '../output.ts';
import type { TranslateOptions } from '../translate.ts';
import { describeExplanation } from './explanation.ts';

export async function translate(path: string, options: TranslateOptions): Promise<void> {
  refuseToOverwrite(options.out, [path, options.model]);
  const { text } = readDocumentFile(path);
  const rules = options.rules && readDocumentFile(options.rules).text;
  const translator = await openTranslator(await readTranslator(options.model), rules);
  function* translated() {
    for (let line = lineAt(text, 0); line; line = lineAt(text, line.next)) {
      const [draft] = options.lines ? translator.translateSentence(line.text) : translator.translate(line.text);
      yield* options.explain ? draft.explain().flatMap(describeExplanation) : [draft.text];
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
