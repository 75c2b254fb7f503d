import { type Command, Option } from 'commander';

export interface AlignSentencesOptions {
  readonly from: string;
  readonly to: string;
  readonly lines?: boolean;
  readonly dictionary?: string;
  readonly format?: 'tmx' | 'xliff' | 'tsv' | 'beads';
  readonly output?: string;
}

export function addAlignSentencesCommand(program: Command): void {
  program
    .command('align-sentences')
    .description('pair the sentences of a document with those of its translation')
    .argument('<source>', 'plain text, Markdown, HTML, DOCX or subtitles')
    .argument('<target>', 'its translation')
    .requiredOption('--from <language>', 'the language of the first file')
    .requiredOption('--to <language>', 'the language of the second')
    .option('--lines', 'take each line as one sentence')
    .option('--dictionary <file>', 'a dictionary to use beside the bundled one')
    .addOption(
      new Option('--format <format>', 'by default that of --output, or else TMX').choices([
        'tmx',
        'xliff',
        'tsv',
        'beads',
      ]),
    )
    .option('--output <file>', 'write to this file, not to standard output')
    .action(async (source, target, options) =>
      (await import('./alignment/alignDocuments.ts')).printAlignedDocuments({ source, target }, options),
    );
}
