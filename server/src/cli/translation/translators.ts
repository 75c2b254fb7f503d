import type { TrainingOrder } from '../../protocol/translation.ts';
import { writeAtomically } from '../../storage/files/atomicWrite.ts';
import { refuseToOverwrite } from '../../storage/files/outputFile.ts';
import type { TranslationOrder } from '../../storage/translator/fileTranslation.ts';
import { withWorkers } from '../../storage/workers/workerPool.ts';
import type { TaskInput, TaskName } from '../../storage/workers/workerTasks.ts';
import { printLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';

/** In less room, V8 takes the objects of one sentence's search for lasting ones, and a third of the time goes on them. */
const ROOM_FOR_SEARCH = { maxYoungGenerationSizeMb: 192 };

const inWorker = <Name extends TaskName>(title: string, task: Name, input: TaskInput<Name>) =>
  withProgressBar(title, (onProgress) =>
    withWorkers((run) => run(task, input, ({ done, total }) => onProgress(done / total)), undefined, ROOM_FOR_SEARCH),
  );

export async function train(order: TrainingOrder): Promise<void> {
  const { summary, notes } = await inWorker('Training', 'trainTranslator', order);
  for (const note of notes) console.error(note);
  await printLines([...summary, `Wrote ${order.out}.`]);
}

export async function translate({ output, ...order }: TranslationOrder & { output?: string }): Promise<void> {
  refuseToOverwrite(output, [order.path, order.model, ...(order.rules ? [order.rules] : [])]);
  const { content, notes } = await inWorker('Drafting', 'translateFile', order);
  const path = order.inPlace ? order.path : output;
  if (!path) process.stdout.write(content ?? '');
  else if (content !== undefined) writeAtomically(path, content);
  for (const note of notes) console.error(note);
}

export async function printRules(path: string): Promise<void> {
  const { readRules } = await import('../../storage/translator/translatorFile.ts');
  await printLines([(await readRules(path)).trimEnd()]);
}
