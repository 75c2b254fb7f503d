import { type Command, Option } from 'commander';

export interface AlignOptions {
  readonly from?: string;
  readonly to?: string;
  readonly tokenized?: boolean;
  readonly dictionary?: string;
  readonly prior?: string[];
  readonly bundled: boolean;
  readonly format: 'pharaoh' | 'tokens' | 'chunks' | 'matrix' | 'json';
}

export function addAlignCommand(program: Command): void {
  program
    .command('align')
    .description('link the words of each sentence pair, after learning from the pairs themselves')
    .argument('<files...>', 'lines of "source ||| target", or XLIFF, TMX, PO, TSV or CSV')
    .option('--from <language>', 'the source language, where the files do not name it')
    .option('--to <language>', 'the target language')
    .option('--tokenized', 'take the text between spaces as the tokens')
    .option(
      '--dictionary <name>',
      'align with this dictionary (a file, or a bundled one such as en-pt), and learn nothing',
    )
    .addOption(
      new Option('--prior <name>', 'add the counts of this dictionary to what is learnt; may be repeated')
        .argParser((name, names: string[] = []) => [...names, name])
        .conflicts('dictionary'),
    )
    .addOption(new Option('--no-bundled', 'learn without the bundled dictionary').conflicts('dictionary'))
    .addOption(
      new Option(
        '--format <format>',
        'links such as 0-1 (pharaoh), or with their tokens; chunks; the matrix; or all in JSON',
      )
        .choices(['pharaoh', 'tokens', 'chunks', 'matrix', 'json'])
        .default('pharaoh'),
    )
    .action(async (paths, options) => (await import('./alignment/alignWords.ts')).alignWords(paths, options));
}
