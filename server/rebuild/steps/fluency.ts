import { sentencesOf } from '../../src/grammar/tokenRange.ts';
import { trainLanguageModel } from '../../src/learning/languageModel.ts';
import { loadTagger } from '../../src/storage/models/grammarModels.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import { FLUENCY_FORMAT, fluencyPath } from '../../src/storage/suggestions/models.ts';
import { labelledFile, MODEL_LICENCE, treebankFile } from '../corpora.ts';
import { labelledTexts, treebankTexts } from '../labelledTexts.ts';

/** The novels are left out, for their spelling is old. */
const GENRES = ['parliament', 'technical'];
const CREDITS = [
  'Europarl: Koehn 2005; European Parliament',
  'The authors of openly licensed manuals and tutorials',
  'The Universal Dependencies contributors',
];

/** From more text, more is left out, for the model must load quickly. */
const MANY_SENTENCES = 50_000;

/** A trigram model of each language's original text, by which suggestions are fitted to their sentence. */
export function rebuildFluency(languages: readonly string[]): void {
  for (const language of languages) {
    const tagger = loadTagger(language);
    const texts = [...GENRES.flatMap((genre) => labelledTexts(genre, language, 'train')), ...treebankTexts(language)];
    const segments = new Set(texts.flatMap(({ translated, segments }) => (translated ? [] : segments)));
    const sentences = [...segments].flatMap((segment) => {
      const tagged = tagger.tag(segment);
      return sentencesOf(tagged).map(({ from, to }) => tagged.words.slice(from, to).map(({ hash }) => hash));
    });
    const model = trainLanguageModel(sentences, {
      order: 3,
      fewest: sentences.length > MANY_SENTENCES ? [3, 3, 5] : [2, 2, 3],
    });
    const trainedOn = [...GENRES.map((genre) => labelledFile(genre, language, 'train')), treebankFile(language)];
    writeModel(fluencyPath(language), FLUENCY_FORMAT, { trainedOn, credits: CREDITS, licence: MODEL_LICENCE }, model);
  }
}
