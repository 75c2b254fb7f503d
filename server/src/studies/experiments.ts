import type { Experiment, Reader, Study, Table } from '../protocol/study.ts';
import { baroni } from './experiments/baroni.ts';
import { divergence, keyness } from './experiments/keyNgrams.ts';
import { kurokawa } from './experiments/kurokawa.ts';
import { length } from './experiments/length.ts';
import { measures } from './experiments/measures.ts';
import { rank, transfer } from './experiments/otherTexts.ts';
import { readers } from './experiments/readers.ts';
import { removal } from './experiments/removal.ts';
import { sources } from './experiments/sources.ts';
import type { Lab } from './lab.ts';

export const RUNNERS: Record<Experiment, (lab: Lab, answers: readonly Reader[]) => Table[] | Promise<Table[]>> = {
  baroni,
  removal,
  readers,
  kurokawa,
  divergence,
  keyness,
  measures,
  length,
  sources,
  transfer,
  rank,
};

/** Tagging is the slowest step of a study of word forms, and these experiments can do without it. */
export const needsTags = ({ experiments, representations }: Study): boolean =>
  experiments.some((name) => !['kurokawa', 'divergence', 'keyness'].includes(name) || `${representations}` !== 'form');
