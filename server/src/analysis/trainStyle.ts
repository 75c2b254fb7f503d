import { type CueMaterial, trainCues } from '../cues/training/trainCues.ts';
import { type DetectorMaterial, trainDetector } from '../detection/training/trainDetector.ts';
import type { Tag } from '../grammar/taggedText.ts';
import type { Random } from '../learning/random.ts';
import type { StyleModel } from './library.ts';

export const trainStyle = (
  material: DetectorMaterial & CueMaterial,
  tags: readonly Tag[],
  random: Random,
): StyleModel => ({
  detector: trainDetector(material, tags, random),
  cues: trainCues(material, tags),
});
