import { inputsOf, type TrainingOrder, trainFromFiles } from '../../storage/translator/training.ts';
import { printLines, refuseToOverwrite } from '../output.ts';
import { withProgressBar } from '../progress.ts';

export async function train(order: TrainingOrder): Promise<void> {
  refuseToOverwrite(order.out, inputsOf(order));
  const { summary, notes } = await withProgressBar('Training', (onProgress) => trainFromFiles(order, onProgress));
  for (const note of notes) console.error(note);
  await printLines([...summary, `Wrote ${order.out}.`]);
}
