import { remembered } from '../collections/remembered.ts';
import { read } from '../formats/formats.ts';
import { ExaminationCache } from './examinationCache.ts';
import { createExaminer, type Examiner } from './examiner.ts';
import { type Library, type OwnModel, withOwnModel } from './library.ts';
import { OpenDocument } from './openDocument.ts';
import type { CheckOptions } from './options.ts';
import { survey } from './survey.ts';

export type { CheckOptions, OpenDocument };

/** The one face of the analysis, for the language server and the command line alike. */
export interface Analyser {
  /** For other options, open the text again. */
  open(text: string, options: CheckOptions): OpenDocument;
}

export function createAnalyser(library: Library): Analyser {
  const bundled = analyserOver(library);
  const own = remembered((model: OwnModel) => analyserOver(withOwnModel(library, model)));
  return { open: (text, options) => (options.model ? own(options.model) : bundled).open(text, options) };
}

function analyserOver(library: Library): Analyser {
  const examiners = new Map<string, Examiner>();
  const examinerFor = (language: string): Examiner | undefined => {
    if (!examiners.has(language) && library.languages().includes(language)) {
      examiners.set(language, createExaminer(language, library));
    }
    return examiners.get(language);
  };
  const surveyReference = remembered((texts: readonly string[]) =>
    remembered((examiner: Examiner) => {
      const segments = texts.flatMap((text) => read(text, 'text').segments);
      const indexes = [...segments.keys()];
      const examined = new ExaminationCache((text) => examiner.examine(text, {})).examineAll(segments, indexes);
      return survey({ ...examined, indexes }, examiner);
    }),
  );
  return { open: (text, options) => new OpenDocument(text, options, { library, examinerFor, surveyReference }) };
}
