import { type Analyser, createAnalyser } from '../../src/analysis/analyser.ts';
import type { StyleModel } from '../../src/analysis/library.ts';
import { byClass, type LabelledText } from '../../src/detection/training/samples.ts';
import { areaUnderCurve, mean, sumOf } from '../../src/learning/statistics.ts';
import type { CheckResult } from '../../src/protocol/findings.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { bundledLibrary } from '../../src/storage/models/library.ts';
import { splitSentences } from '../../src/text/sentences.ts';

export interface Piece {
  readonly translated: boolean;
  readonly text: string;
}

export interface Outcome extends Piece {
  readonly result: CheckResult;
}

const MOST_PIECES_PER_CLASS = 500;

/** Cuts each class's texts, in order, into pieces of at least this many words; with 1, into sentences. */
export function piecesOf(texts: readonly LabelledText[], words: number, language: string): Piece[] {
  const { tokenRules } = loadTagger(language);
  return [...Map.groupBy(texts, (text) => text.translated)].flatMap(([translated, ofClass]) => {
    const pieces: Piece[] = [];
    let [text, size] = ['', 0];
    for (const segment of ofClass.flatMap(({ segments }) => segments)) {
      for (const { start, end } of splitSentences(segment, tokenRules)) {
        text += segment.slice(start, end) + (end < segment.trimEnd().length ? ' ' : '\n\n');
        size += segment.slice(start, end).split(/\s+/).length;
        if (size < words) continue;
        pieces.push({ translated, text });
        [text, size] = ['', 0];
      }
    }
    return pieces.filter((_, i) => i % Math.ceil(pieces.length / MOST_PIECES_PER_CLASS) === 0);
  });
}

/** The product's own analysis, with the bundled style model or with this one. */
export function analyserWith(style?: StyleModel): Analyser {
  const library = bundledLibrary();
  return createAnalyser({
    ...library,
    resources: (language) => ({ ...library.resources(language), ...(style && { style }) }),
  });
}

export const checkPieces = (pieces: readonly Piece[], analyser: Analyser, language: string): Outcome[] =>
  pieces.map((piece) => ({ ...piece, result: analyser.open(piece.text, { format: 'text', language }).check() }));

/** In percent, but for the findings, which are per 1,000 words. */
export function measuresOf(outcomes: readonly Outcome[]) {
  const [originals, translations] = byClass(outcomes, (outcome) => outcome).map((side) =>
    side.map(({ result }) => result),
  );
  const probability = ({ verdict }: CheckResult) => verdict?.probability ?? 0.5;
  const percent = (results: CheckResult[], test: (result: CheckResult) => boolean) =>
    100 * mean(results.map(test).map(Number));
  const isCalled = ({ verdict }: CheckResult) => verdict?.label === 'translated';
  const findings = (results: CheckResult[]) =>
    (1000 * sumOf(results, (result) => result.findings.length)) / sumOf(results, (result) => result.words);
  return {
    accuracy:
      (percent(originals, (one) => probability(one) < 0.5) + percent(translations, (one) => probability(one) >= 0.5)) /
      2,
    auc: 100 * areaUnderCurve(translations.map(probability), originals.map(probability)),
    'false alarms': percent(originals, isCalled),
    caught: percent(translations, isCalled),
    noise: findings(originals),
    flags: findings(translations),
  };
}
