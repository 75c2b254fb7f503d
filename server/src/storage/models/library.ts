import type { LanguageResources, Library, StyleModel } from '../../analysis/library.ts';
import { loadEquivalents, loadPairData, loadWording, readLanguageFile, sharedAligner } from '../suggestions/models.ts';
import { bundledPath } from './bundled.ts';
import { bundledLanguages, loadLanguageIdentifier, loadTagger } from './grammarModels.ts';
import { type ModelFormat, readModel } from './modelFile.ts';

export const STYLE_FORMAT: ModelFormat = { kind: 'style', version: 1 };

export const stylePath = (language: string): string => bundledPath('server', 'models', `${language}.style.model`);

/** What is written by hand for a language, as opposed to learnt. */
export function loadLanguageData(language: string): Pick<LanguageResources, 'cues' | 'calques'> {
  return { cues: readLanguageFile(language, 'cues.json'), calques: readLanguageFile(language, 'calques.json') };
}

export const bundledLibrary = (): Library => ({
  languages: bundledLanguages,
  identifier: loadLanguageIdentifier,
  wording: loadWording,
  pairData: loadPairData,
  equivalents: loadEquivalents,
  aligner: sharedAligner,
  resources: (language) => ({
    tagger: loadTagger(language),
    style: readModel<StyleModel>(stylePath(language), STYLE_FORMAT),
    ...loadLanguageData(language),
  }),
  guessLanguage(text) {
    const {
      eld,
    }: typeof import('eld/extrasmall') = require('../../../../node_modules/eld/src/entries/static.extrasmall.js');
    const guess = eld.detect(text);
    return guess.isReliable() ? guess.language : undefined;
  },
});
