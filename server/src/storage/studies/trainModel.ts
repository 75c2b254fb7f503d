import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { trainStyle } from '../../analysis/trainStyle.ts';
import { type LabelledText, sampleTexts } from '../../detection/training/samples.ts';
import { createTagger } from '../../grammar/tagger.ts';
import type { TaggerModel } from '../../grammar/taggerModel.ts';
import { type Treebank, trainTagger } from '../../grammar/training/trainTagger.ts';
import { type Random, seededRandom } from '../../learning/random.ts';
import { sumOf } from '../../learning/statistics.ts';
import type { ModelSummary } from '../../protocol/study.ts';
import { duplicates } from '../../studies/corpus/preflight.ts';
import { typography } from '../../studies/corpus/typography.ts';
import { expectedAccuracy, labelledTextsOf } from '../../studies/ownModels/style.ts';
import { tokenDataOf } from '../../studies/ownModels/tokenData.ts';
import { InputError } from '../../text/inputError.ts';
import { readDocumentFile } from '../files/documents.ts';
import { bundledLanguages, TAGGER_FORMAT, taggerPath } from '../models/grammarModels.ts';
import { type Provenance, readModel, writeModel } from '../models/modelFile.ts';
import { OWN_MODEL_FORMAT, type StoredOwnModel, writtenDataOf } from '../models/ownModel.ts';
import { readTreebank } from './corpusFile.ts';
import { languagesOf } from './corpusLanguages.ts';
import { type Follower, listen } from './follower.ts';
import { withLab } from './openLab.ts';
import type { PlacedStudy } from './studyFile.ts';
import { withWrittenCues } from './writtenCues.ts';

export interface ModelOrder extends PlacedStudy {
  readonly treebanks?: readonly string[];
  /** A file of written cues. */
  readonly cues?: string;
  readonly out: string;
}

export async function trainModel(order: ModelOrder, follower: Follower): Promise<ModelSummary> {
  const { study, treebanks: paths = [], out } = order;
  const [language] = languagesOf(study);
  if (paths.length === 0 && !bundledLanguages().includes(language)) {
    throw new InputError(`There is no tagger for “${language}”. Give a treebank in CoNLL-U to train one.`);
  }
  if (existsSync(out) && !out.endsWith('.model'))
    throw new InputError(`${out} exists, and is not named as a model is.`);
  const treebanks = paths.map((path) => ({ sentences: readTreebank(readDocumentFile(path).text, path).treebank }));
  const written = writtenDataOf(language);
  const cues = order.cues ? withWrittenCues(written.cues, order.cues) : undefined;
  const { warnings, ...listener } = listen(follower, 4);
  const texts = await withLab(order, { ...listener, needsTags: false }, (lab) => {
    for (const warning of [...duplicates(lab.corpus), ...typography(lab.corpus)]) lab.warn(warning);
    return labelledTextsOf(lab);
  });

  const random = seededRandom(study.seed ?? 1);
  const taggerModel =
    treebanks.length > 0
      ? trainOwnTagger(treebanks, texts, random)
      : readModel<TaggerModel>(taggerPath(language), TAGGER_FORMAT);
  const tagger = createTagger(taggerModel);
  const samples = sampleTexts(texts, tagger);
  listener.steps(1)(1);
  const style = trainStyle({ samples, ...written, ...(cues && { cues }) }, tagger.tags, random);
  const accuracy = expectedAccuracy(style.detector.calibrations.general);

  const stored: StoredOwnModel = { language, style, tagger: taggerModel, cues };
  writeModel(out, OWN_MODEL_FORMAT, provenanceOf(order), stored);
  const words = sumOf(samples, (sample) => sample.words);
  return { language, words, accuracy, minedCues: style.cues.mined.length, warnings: [...warnings] };
}

function trainOwnTagger(treebanks: readonly Treebank[], texts: readonly LabelledText[], random: Random): TaggerModel {
  const tokens = tokenDataOf(treebanks.flatMap(({ sentences }) => sentences));
  return trainTagger({ treebanks, tokens, texts: texts.flatMap(({ segments }) => segments) }, random);
}

function provenanceOf({ study, treebanks = [] }: ModelOrder): Provenance {
  const { original = [], translated = [], manifest = [], bilingual = {} } = study.corpus;
  const paths = [original, translated, manifest, ...Object.values(bilingual), treebanks].flat();
  const credits =
    treebanks.length > 0 ? [] : ['The tagger is that of Translationese, under CC BY-SA 4.0 and with its credits'];
  return { trainedOn: paths.map((path) => basename(path)), credits };
}
