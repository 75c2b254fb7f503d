import { readFileSync } from 'node:fs';
import { agree } from '../../alignment/bitext.ts';
import type { Sides } from '../../alignment/corpus.ts';
import type { Slot } from '../../formats/drafting/slot.ts';
import { type DraftedFormat, preparingEdits, slotsIn } from '../../formats/drafting/slots.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import { counted } from '../../protocol/wording.ts';
import { writeAtomically } from '../../storage/files/atomicWrite.ts';
import { decodeDocument } from '../../storage/files/documents.ts';
import { encodeLike } from '../../storage/files/encoding.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { applyEdits } from '../../text/span.ts';
import { draftMessages } from '../../translation/drafting.ts';
import type { Translator } from '../../translation/translator.ts';
import { writeLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';
import type { TranslateOptions } from '../translate.ts';
import { describeExplanation } from './explanation.ts';

interface BilingualFile {
  readonly path: string;
  readonly text: string;
  readonly format: DraftedFormat;
}

/** Drafts the empty targets. Every other byte of the file stays as it is. */
export async function fillFile(
  file: BilingualFile,
  translator: Translator,
  languages: Sides<string>,
  options: TranslateOptions,
) {
  const { path, text, format } = file;
  const slots = emptySlotsOf(file, languages);
  const draftOf = (slot: Slot) => draftMessages(slot.messages, translator.translate)[0];
  if (options.explain) {
    return writeLines(
      slots.flatMap((slot) => draftOf(slot).explain().flatMap(describeExplanation)),
      options.out,
    );
  }
  const edits = await withProgressBar('Drafting', async (onProgress) =>
    slots.flatMap((slot, i) => {
      onProgress(i / slots.length);
      return slot.edits(draftOf(slot).fillings);
    }),
  );
  if (edits.length > 0) edits.push(...preparingEdits(text, format, languages.target));
  const original = readFileSync(path);
  if (decodeDocument(original, format) !== text)
    throw new InputError(`${path} changed meanwhile, so nothing was written.`);
  const bytes = encodeLike(
    original,
    format,
    applyEdits(
      text,
      edits.sort((a, b) => a.start - b.start),
    ),
  );
  const out = options.inPlace ? path : options.out;
  if (!out) process.stdout.write(bytes);
  else if (edits.length > 0 || !options.inPlace) writeAtomically(out, bytes);
  console.error(`${path}: Drafted ${counted(slots.length, 'empty unit')}.`);
}

function emptySlotsOf({ path, text, format }: BilingualFile, languages: Sides<string>): Slot[] {
  const reading = read(text, format);
  const [problem] = reading.problems;
  if (problem) throw new InputError(`${path}: ${describeProblem(problem, text)}`);
  const empty = [...slotsIn(text, format, reading, { start: 0, end: text.length })].filter(({ isEmpty }) => isEmpty);
  const declaredBy = ({ sourceLang, targetLang }: Slot) => ({
    source: sourceLang && baseLanguage(sourceLang),
    target: targetLang && baseLanguage(targetLang),
  });
  const other = empty.find((slot) => !agree(declaredBy(slot), languages));
  if (!other) return empty;
  const fitting = empty.filter((slot) => agree(declaredBy(slot), languages));
  const { source = '?', target = '?' } = declaredBy(other);
  const mismatch = `${path} has units for ${source}-${target}, but the translator is for ${languages.source}-${languages.target}.`;
  if (fitting.length === 0) throw new InputError(mismatch);
  console.error(`${mismatch} They stay empty.`);
  return fitting;
}
