import { trainStyle } from '../../src/analysis/trainStyle.ts';
import { sampleTexts } from '../../src/detection/training/samples.ts';
import { seededRandom } from '../../src/learning/random.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { loadLanguageData, STYLE_FORMAT, stylePath } from '../../src/storage/models/library.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import { labelledFile, MODEL_LICENCE, treebankFile } from '../corpora.ts';
import { labelledTexts, newsTexts, TRAINING_GENRES, treebankTexts } from '../labelledTexts.ts';

const CREDITS = [
  'Europarl: Koehn 2005 and the European Parliament, from the copies of Laali and Kosseim 2017, CausalMT and NLTK',
  'The authors and translators of openly licensed manuals and tutorials',
  'Project Gutenberg',
  'The Universal Dependencies contributors',
];

export function styleMaterial(language: string) {
  const tagger = loadTagger(language);
  const texts = TRAINING_GENRES.flatMap((genre) => labelledTexts(genre, language, 'train'));
  return {
    ...loadLanguageData(language),
    samples: sampleTexts([...texts, ...treebankTexts(language)], tagger),
    thresholdSamples: sampleTexts(newsTexts(language), tagger),
  };
}

export function rebuildStyles(languages: readonly string[]): void {
  for (const language of languages) {
    const model = trainStyle(styleMaterial(language), loadTagger(language).tags, seededRandom(1));
    const trainedOn = [
      ...TRAINING_GENRES.map((genre) => labelledFile(genre, language, 'train')),
      treebankFile(language),
    ];
    writeModel(stylePath(language), STYLE_FORMAT, { trainedOn, credits: CREDITS, licence: MODEL_LICENCE }, model);
  }
}
