import { type Command, InvalidArgumentError, Option } from 'commander';
import { ENGINE_NAMES } from '../protocol/translation.ts';

const translators = () => import('./translation/translators.ts');

const METRICS = ['bleu', 'chrf', 'ter', 'nist', 'wer'];

export function addTranslateCommands(program: Command): void {
  program
    .command('train-translator')
    .description('train a translation engine on your own material')
    .addOption(
      new Option('--engine <engine>', 'phrase-based, PaCo-MT (parse trees) or METIS-II (no parallel text)')
        .choices(ENGINE_NAMES)
        .default('phrase'),
    )
    .requiredOption('--from <language>', 'the source language')
    .requiredOption('--to <language>', 'the target language')
    .requiredOption('--out, --output <model>', 'the translator to write')
    .option('--parallel <files...>', 'for phrase and paco: TMX, XLIFF, PO, TSV, CSV or lines of "source ||| target"')
    .option('--reverse-parallel <files...>', 'pairs translated the other way, for a mixture of two models')
    .option('--tune <file>', 'other pairs, to set the weights by')
    .option('--dictionary <file>', 'dictd, TSV, CSV or TBX; metis needs one')
    .option('--target-corpus <files...>', 'text in the target language; metis needs some')
    .option('--rules <file>', 'for metis and paco: your own transfer rules')
    .action(async ({ output, ...order }) => (await translators()).train({ ...order, out: output }));

  program
    .command('translate')
    .description('draft a translation with a trained translator')
    .argument('<file>', 'text; or XLIFF or PO, whose empty targets are filled')
    .requiredOption('--model <model>', 'made by train-translator')
    .option('--lines', 'take each line as one sentence')
    .option('--explain', 'show the tree, the bags, and the entries and rules used')
    .option('--rules <file>', "use these transfer rules in place of the translator's own")
    .option('--output <file>', 'write to this file, not to standard output')
    .addOption(new Option('--in-place', 'fill the XLIFF or PO file itself').conflicts(['output', 'explain', 'lines']))
    .action(async (path, options) => (await translators()).translate({ path, ...options }));

  program
    .command('transfer-rules')
    .description("print a translator's transfer rules, to edit and give back with --rules")
    .argument('<model>', 'a metis or paco translator')
    .action(async (path) => (await translators()).printRules(path));

  program
    .command('word-order-study')
    .description('compare the tree-based target model with a trigram model at putting parsed sentences back in order')
    .requiredOption('--lang <language>', 'one that has a parser')
    .requiredOption('--train <file>', 'the text to learn from')
    .requiredOption('--test <file>', 'the text to put in order')
    .action(async (options) => (await import('./translation/wordOrder.ts')).studyWordOrder(options));

  program
    .command('metrics')
    .description('score translations by BLEU, chrF, TER, NIST and WER')
    .argument('<outputs...>', 'a sentence a line; each file after the first is tested against the first')
    .requiredOption('--reference <file>', 'a sentence a line; may be repeated', (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .addOption(new Option('--metrics <names...>', 'give only these').choices(METRICS).default(METRICS, 'all'))
    .option('--lowercase', 'ignore case')
    .addOption(new Option('--format <format>', 'tables, or their figures').choices(['text', 'json']).default('text'))
    .action(async (paths, options) => (await import('./translation/metrics.ts')).printMetrics(paths, options));

  program
    .command('translation-study')
    .description('test whether phrase-based translation gains from knowing the direction of its training text')
    .requiredOption('--lang <language>', 'one language of the corpus')
    .requiredOption('--other-lang <language>', 'the other')
    .option('--manifest <file...>', 'the corpus, as for `study`')
    .option('--bilingual <language=path...>', 'or bilingual files or folders, each with its original language')
    .option('--test-manifest <file...>', 'the test corpus; without one, a tenth of the groups is held out')
    .option('--test-bilingual <language=path...>', 'or its bilingual files')
    .option('--size <pairs>', 'the most pairs to train on', wholeNumber, 20_000)
    .option('--test-size <pairs>', 'the most pairs to test on', wholeNumber, 1000)
    .option('--tune-size <pairs>', 'the most pairs to tune each system on', wholeNumber, 200)
    .addOption(new Option('--format <format>', 'tables, or their figures').choices(['text', 'json']).default('text'))
    .action(async (options) => (await import('./translation/directions.ts')).printDirectionStudy(options));
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
