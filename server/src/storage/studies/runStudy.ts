import { resolve } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../../../package.json';
import type { BlindText, Concordance, ConcordanceQuery, StudyResult } from '../../protocol/study.ts';
import { concordance } from '../../studies/concordance.ts';
import { fingerprintOf } from '../../studies/corpus/assembly.ts';
import { preflight } from '../../studies/corpus/preflight.ts';
import { overview } from '../../studies/experiments/overview.ts';
import { blindTest } from '../../studies/experiments/readers.ts';
import { needsTags, RUNNERS } from '../../studies/experiments.ts';
import { InputError } from '../../text/inputError.ts';
import { readDocumentFile } from '../files/documents.ts';
import { rangeOf } from '../files/located.ts';
import { readAnswers } from './answers.ts';
import { type Follower, listen } from './follower.ts';
import { withLab } from './openLab.ts';
import type { PlacedStudy } from './studyFile.ts';

/** Of several experiments, one that the corpus does not allow gives a warning, and the others still run. */
export function runStudy(placed: PlacedStudy, follower: Follower): Promise<StudyResult> {
  const { study, folder } = placed;
  const experiments = [...new Set(study.experiments)];
  const { warnings, ...listener } = listen(follower, 1 + experiments.length);
  const answers = study.answers && experiments.includes('readers') ? readAnswers(resolve(folder, study.answers)) : [];
  return withLab(placed, { ...listener, needsTags: needsTags(study) }, async (lab) => {
    for (const warning of preflight(lab.corpus, lab.texts)) lab.warn(warning);
    const tables = [overview(lab)];
    const faults: InputError[] = [];
    for (const name of experiments) {
      try {
        tables.push(...(await RUNNERS[name](lab, answers)));
      } catch (error) {
        if (!(error instanceof InputError) || faults.push(error) === experiments.length) throw error;
        lab.warn(`The experiment “${name}” was not run. ${error.message}`);
      }
    }
    const fingerprint = fingerprintOf(lab.corpus);
    return { study, release: version, seed: lab.seed, fingerprint, warnings: [...warnings], tables };
  });
}

/** Up to `most` lines of each class. */
export function findConcordance(
  placed: PlacedStudy,
  query: ConcordanceQuery & { readonly most: number },
  follower: Follower,
): Promise<Concordance> {
  return withLab(placed, { ...listen(follower, 1), needsTags: query.representation !== 'form' }, (lab) => {
    const found = concordance(lab, query, query.most);
    const lines = [...Map.groupBy(found.lines, ({ file }) => file)].flatMap(([file, ofFile]) => {
      // An editor cannot show a place in a packed file.
      const text = /\.(gz|docx)$/i.test(file) ? undefined : TextDocument.create('', '', 0, readDocumentFile(file).text);
      return ofFile.map(({ span, ...line }) => ({ ...line, range: text && rangeOf(text, span) }));
    });
    return { ...found, lines };
  });
}

export const prepareBlindTest = (placed: PlacedStudy, follower: Follower): Promise<BlindText[]> =>
  withLab(placed, { ...listen(follower, 1), needsTags: false }, blindTest);
