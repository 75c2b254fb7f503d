import { trainLanguageIdentifier } from '../../src/grammar/training/trainLanguageIdentifier.ts';
import { LANGUAGE_FORMAT, LANGUAGE_MODEL_PATH } from '../../src/storage/models/grammarModels.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import { LANGUAGES, MODEL_LICENCE } from '../corpora.ts';
import { UNTAGGED_CREDITS, untaggedFiles, untaggedSegments } from '../untagged.ts';

const CHARACTERS_PER_GENRE = 1_500_000;

/** One model holds all the languages. */
export function rebuildLanguageIdentifier(): void {
  const genresOf = (language: string) =>
    untaggedFiles(language).map((file) => untaggedSegments(file, language, CHARACTERS_PER_GENRE).join('\n'));
  const model = trainLanguageIdentifier(new Map(LANGUAGES.map((language) => [language, genresOf(language)])));
  const provenance = {
    trainedOn: [...new Set(LANGUAGES.flatMap(untaggedFiles))],
    credits: UNTAGGED_CREDITS,
    licence: MODEL_LICENCE,
  };
  writeModel(LANGUAGE_MODEL_PATH, LANGUAGE_FORMAT, provenance, model);
}
