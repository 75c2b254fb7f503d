import type { Command } from 'commander';
import type { Problem } from '../protocol/findings.ts';

export function addSegmentsCommand(program: Command): void {
  program
    .command('segments')
    .description('print the text found in a file, a JSON line a segment')
    .argument('<file>')
    .option('--lang <language>', 'the target wanted of a multilingual file')
    .action(printSegments);
}

async function printSegments(path: string, { lang }: { lang?: string }): Promise<void> {
  const { readUnits } = await import('../formats/formats.ts');
  const { limitProblems } = await import('../formats/limits.ts');
  const { describeProblem } = await import('../formats/problems.ts');
  const { readDocumentFile } = await import('../storage/files/documents.ts');
  const { printLines } = await import('./output.ts');
  const { text, format } = readDocumentFile(path);
  const problems: Problem[] = [];
  let isEmpty = true;
  function* lines() {
    for (const unit of readUnits(text, format, { language: lang })) {
      for (const problem of unit.problems ?? []) problems.push(problem);
      for (const { id, source, target, ...rest } of unit.segments) {
        isEmpty = false;
        yield JSON.stringify({ id, source: source?.text, target: target.text, ...rest });
      }
    }
  }
  await printLines(lines());
  for (const problem of limitProblems(problems)) console.error(`${path}: ${describeProblem(problem, text)}`);
  if (isEmpty && problems.length > 0) process.exitCode = 2;
}
