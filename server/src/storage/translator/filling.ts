import { readFileSync } from 'node:fs';
import { agree } from '../../alignment/bitext.ts';
import type { Sides } from '../../alignment/corpus.ts';
import type { Slot } from '../../formats/drafting/slot.ts';
import { type DraftedFormat, preparingEdits, slotsIn } from '../../formats/drafting/slots.ts';
import { read } from '../../formats/formats.ts';
import { describeProblem } from '../../formats/problems.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { applyEdits } from '../../text/span.ts';
import type { UnitDraft } from '../../translation/drafting.ts';
import { decodeDocument } from '../files/documents.ts';
import { encodeLike } from '../files/encoding.ts';

interface BilingualFile {
  readonly path: string;
  readonly text: string;
  readonly format: DraftedFormat;
}

/** The file with its empty targets drafted. Every other byte stays as it is. */
export function filled(
  file: BilingualFile,
  drafts: ReadonlyMap<Slot, UnitDraft['fillings']>,
  language: string,
): Uint8Array {
  const { path, text, format } = file;
  const edits = [...drafts].flatMap(([slot, fillings]) => slot.edits(fillings));
  if (edits.length > 0) edits.push(...preparingEdits(text, format, language));
  edits.sort((a, b) => a.start - b.start);
  const original = readFileSync(path);
  if (decodeDocument(original, format) !== text) {
    throw new InputError(`${path} changed meanwhile, so nothing was written.`);
  }
  return encodeLike(original, format, applyEdits(text, edits));
}

/** Those in other languages are left out, with a note. */
export function emptySlotsOf({ path, text, format }: BilingualFile, languages: Sides<string>, notes: string[]): Slot[] {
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
  notes.push(`${mismatch} They stay empty.`);
  return fitting;
}
