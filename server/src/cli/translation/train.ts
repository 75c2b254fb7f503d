import type { TrainingOrder } from '../../protocol/translation.ts';
import { trainFromFiles } from '../../storage/translator/trainingFiles.ts';
import { printLines } from '../output.ts';
import { withProgressBar } from '../progress.ts';

export async function train(order: TrainingOrder): Promise<void> {
  const { summary, notes } = await withProgressBar('Training', (onProgress) => trainFromFiles(order, onProgress));
  for (const note of notes) console.error(note);
  await printLines([...summary, `Wrote ${order.out}.`]);
}
