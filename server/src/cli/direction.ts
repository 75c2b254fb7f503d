import { type Command, Option } from 'commander';

export function addDirectionCommand(program: Command): void {
  program
    .command('direction')
    .description('tell which side of each unit of a translation memory is the original')
    .argument('<file>', 'TMX, XLIFF, PO, CSV or TSV')
    .option('--from <language>', 'the source language, where the file does not name it')
    .option('--to <language>', 'the target language')
    .option('--model <file...>', 'models of your own, instead of the bundled ones for their languages')
    .option('--unordered', 'judge each unit alone, not in the light of its neighbours')
    .option('--split <folder>', 'write a file for each original language, and print only their sizes')
    .addOption(
      new Option('--format <name>', 'runs of units as text, or each unit as a row')
        .choices(['text', 'json', 'csv'])
        .default('text'),
    )
    .action(async (file, options) => (await import('./studies/direction.ts')).printDirections(file, options));
}
