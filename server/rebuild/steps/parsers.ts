import { readConllu } from '../../src/grammar/conllu.ts';
import { attachmentScores, goldTree } from '../../src/grammar/parsing/goldTrees.ts';
import { meanParser, trainParser, withRelabelling } from '../../src/grammar/parsing/trainParser.ts';
import { seededRandom } from '../../src/learning/random.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import { loadParser, PARSER_FORMAT, parserPath } from '../../src/storage/models/parserModels.ts';
import { MODEL_LICENCE, readCorpusFile, treebankFile } from '../corpora.ts';
import { SOURCES } from './taggers.ts';

/** How many parsers each language's is the mean of, and whether it relabels. Dutch, with its free word order, needs more. */
const EFFORTS: Readonly<Record<string, { runs: number; relabels?: boolean }>> = {
  en: { runs: 1 },
  fr: { runs: 1 },
  nl: { runs: 4, relabels: true },
};

const goldTrees = (language: string, split: string) =>
  readConllu(readCorpusFile(treebankFile(language, split))).map((sentence) => goldTree(sentence, loadTagger(language)));

function describeAttachment(language: string, split: string): string {
  const { unlabelled, labelled } = attachmentScores(loadParser(language), goldTrees(language, split));
  return `${language} ${split}: UAS ${unlabelled.toFixed(1)}, LAS ${labelled.toFixed(1)}`;
}

export function rebuildParsers(languages: readonly string[]): void {
  for (const language of languages.filter((code) => code in EFFORTS)) {
    const provenance = {
      trainedOn: [treebankFile(language)],
      credits: [`The Universal Dependencies contributors of ${SOURCES[language].credit}`],
      licence: MODEL_LICENCE,
    };
    const [trees, { tags }, random] = [goldTrees(language, 'train'), loadTagger(language), seededRandom(1)];
    const { runs, relabels } = EFFORTS[language];
    const mean = meanParser(Array.from({ length: runs }, () => trainParser(trees, tags, random)));
    const model = relabels ? withRelabelling(mean, trees, tags, random) : mean;
    writeModel(parserPath(language), PARSER_FORMAT, provenance, model);
    for (const split of ['dev', 'test']) console.error(describeAttachment(language, split));
  }
}
