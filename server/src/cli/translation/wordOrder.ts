import { seededRandom } from '../../learning/random.ts';
import { counted } from '../../protocol/wording.ts';
import { loadTagger } from '../../storage/models/grammarModels.ts';
import { loadParser } from '../../storage/models/parserModels.ts';
import { readSentences } from '../../storage/translator/trainingFiles.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { MAX_WORDS } from '../../translation/engine.ts';
import { BLEU } from '../../translation/metrics/bleu.ts';
import { TER, WER } from '../../translation/metrics/editRates.ts';
import { totalsOf } from '../../translation/metrics/metric.ts';
import { NIST } from '../../translation/metrics/nist.ts';
import { restoreOrder } from '../../translation/paco/orderStudy.ts';
import { parserOf } from '../../translation/paco/treebank.ts';
import { printLines } from '../output.ts';
import { table } from '../tables.ts';

const METRICS = [BLEU, NIST, TER, WER];
/** Each smaller corpus is a tenth of the one before. */
const SMALLEST_CORPUS = 500;

export async function studyWordOrder(options: { lang: string; train: string; test: string }): Promise<void> {
  const language = baseLanguage(options.lang);
  const parse = parserOf(loadTagger(language), loadParser(language), []);
  const parsesOf = (path: string) => {
    const parses = readSentences(path, language).map(parse);
    const usable = parses.filter(({ sentence }) => sentence.length <= MAX_WORDS);
    if (usable.length === 0) throw new InputError(`${path} has no sentence of at most ${counted(MAX_WORDS, 'word')}.`);
    return usable;
  };
  const [training, test] = [parsesOf(options.train), parsesOf(options.test)];
  const references = test.map(({ sentence }) => [sentence.words.map(({ form }) => form).join(' ')]);
  const sizes = [training.length];
  while (sizes[0] >= 10 * SMALLEST_CORPUS) sizes.unshift(Math.round(sizes[0] / 10));
  const rows = sizes.flatMap((size) =>
    restoreOrder(training.slice(0, size), test, seededRandom(1)).map(({ model, sentences }) => {
      const outputs = sentences.map((words) => words.join(' '));
      return [size, model, ...METRICS.map((it) => it.score(totalsOf(it.statistics(outputs, references))).toFixed(2))];
    }),
  );
  await printLines(table(['Sentences', 'Model', ...METRICS.map(({ name }) => name)], rows));
}
