import type { Command } from 'commander';
import { addCorpusOptions } from './study.ts';

export function addTrainModelCommand(program: Command): void {
  addCorpusOptions(program.command('train-model'))
    .description('train a detector and cues on your own original and translated texts')
    .requiredOption('--lang <language>', 'the language of the texts')
    .requiredOption('--output <file>', 'the model to write, such as legal.model')
    .option('--treebank <file...>', 'CoNLL-U to train a tagger on, for a language that is not bundled')
    .option('--cues <file>', 'written cues of your own, as JSON, to measure and keep in the model')
    .option('--seed <number>', 'the seed of every random choice; 1 by default', Number)
    .action(async ({ output, treebank, cues, ...options }) =>
      (await import('./studies/actions.ts')).writeOwnModel(options, { out: output, treebanks: treebank, cues }),
    );
}
