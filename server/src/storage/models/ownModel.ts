import type { OwnModel } from '../../analysis/library.ts';
import { createTagger } from '../../grammar/tagger.ts';
import type { TaggerModel } from '../../grammar/taggerModel.ts';
import { bundledLanguages, TAGGER_FORMAT } from './grammarModels.ts';
import { loadLanguageData, STYLE_FORMAT } from './library.ts';
import { type ModelFormat, readModel } from './modelFile.ts';

/** It holds a tagger and a style, so its version rises with either's. */
export const OWN_MODEL_FORMAT: ModelFormat = {
  kind: 'corpus',
  version: TAGGER_FORMAT.version + STYLE_FORMAT.version - 1,
};

/** A model keeps the tagger that it was trained with, so that a new release's cannot shift its scores. */
export interface StoredOwnModel extends Pick<OwnModel, 'language' | 'style'> {
  readonly tagger: TaggerModel;
  /** Only where its user wrote some. */
  readonly cues?: OwnModel['cues'];
}

/** A language that is not bundled has no written cues but its user's. */
export const writtenDataOf = (language: string): Pick<OwnModel, 'cues' | 'calques'> =>
  bundledLanguages().includes(language)
    ? loadLanguageData(language)
    : {
        cues: { dropsSubjects: false, classes: {}, rules: [], idioms: [], nativeItems: [] },
        calques: { language, calques: [] },
      };

export function readOwnModel(path: string): OwnModel {
  const { language, style, tagger, cues } = readModel<StoredOwnModel>(path, OWN_MODEL_FORMAT);
  return { language, style, tagger: createTagger(tagger), ...writtenDataOf(language), ...(cues && { cues }) };
}
