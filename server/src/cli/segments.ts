import type { Command } from 'commander';

export function addSegmentsCommand(program: Command): void {
  program
    .command('segments')
    .description('print the text found in a file, a JSON line a segment')
    .argument('<file>')
    .option('--lang <language>', 'the target wanted of a multilingual file')
    .action(printSegments);
}

async function printSegments(path: string, { lang }: { lang?: string }): Promise<void> {
  const { read } = await import('../formats/formats.ts');
  const { describeProblem } = await import('../formats/problems.ts');
  const { readDocumentFile } = await import('../storage/files/documents.ts');
  const { text, format } = readDocumentFile(path);
  const { segments, problems } = read(text, format, { language: lang });
  const { printLines } = await import('./output.ts');
  await printLines(
    segments.map(({ id, source, target, ...rest }) =>
      JSON.stringify({ id, source: source?.text, target: target.text, ...rest }),
    ),
  );
  for (const problem of problems) console.error(`${path}: ${describeProblem(problem, text)}`);
  if (segments.length === 0 && problems.length > 0) process.exitCode = 2;
}
