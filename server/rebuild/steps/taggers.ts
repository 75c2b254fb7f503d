import { existsSync, readFileSync } from 'node:fs';
import { readConllu } from '../../src/grammar/conllu.ts';
import { type TaggerMaterial, type Treebank, trainTagger } from '../../src/grammar/training/trainTagger.ts';
import { seededRandom } from '../../src/learning/random.ts';
import { bundledPath } from '../../src/storage/models/bundled.ts';
import { TAGGER_FORMAT, taggerPath } from '../../src/storage/models/grammarModels.ts';
import { writeModel } from '../../src/storage/models/modelFile.ts';
import { MODEL_LICENCE, readCorpusFile, treebankFile } from '../corpora.ts';
import { UNTAGGED_CREDITS, untaggedFiles, untaggedSegments } from '../untagged.ts';

interface Sources {
  readonly credit: string;
  /** The ids of the training sentences whose conventions yield to those of the rest. */
  readonly secondary?: RegExp;
  /** A secondary file, tagged by another program. */
  readonly modelLabelled?: string;
}

export const SOURCES: Readonly<Record<string, Sources>> = {
  en: { credit: 'EWT and GUM', secondary: /^GUM/ },
  it: { credit: 'MarkIT, TWITTIRO and ParlaMint' },
  fr: { credit: 'Sequoia, GSD, FQB and ParisStories', secondary: /^ParisStories/ },
  de: {
    credit: "GSD; and text tagged by spaCy's de_core_news_sm",
    modelLabelled: 'treebanks/de.model-labelled.conllu.gz',
  },
  es: { credit: 'AnCora and GSD', secondary: /^(?!es-)/ },
  pt: { credit: 'Bosque and Porttinari', secondary: /^FOLHA/ },
  nl: { credit: 'Alpino and LassySmall' },
};

const CHARACTERS_PER_GENRE = 9_000_000;

function languageData(language: string, name: string) {
  const path = bundledPath('server', 'languages', language, name);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

export function taggerMaterial(language: string): TaggerMaterial {
  const { secondary, modelLabelled } = SOURCES[language];
  const sentences = readConllu(readCorpusFile(treebankFile(language)));
  const treebanks: Treebank[] = [
    { sentences: sentences.filter(({ id }) => !secondary?.test(id)) },
    { sentences: sentences.filter(({ id }) => secondary?.test(id)), isSecondary: true },
  ];
  if (modelLabelled) treebanks.push({ sentences: readConllu(readCorpusFile(modelLabelled)), isSecondary: true });
  return {
    treebanks,
    texts: untaggedFiles(language).flatMap((file) => untaggedSegments(file, language, CHARACTERS_PER_GENRE)),
    tokens: languageData(language, 'tokens.json'),
    conventions: languageData(language, 'treebank.json'),
    verbs: languageData(language, 'verbs.json'),
  };
}

export function rebuildTaggers(languages: readonly string[]): void {
  for (const language of languages) {
    const { credit, modelLabelled } = SOURCES[language];
    const provenance = {
      trainedOn: [treebankFile(language), modelLabelled ?? [], untaggedFiles(language)].flat(),
      credits: [`The Universal Dependencies contributors of ${credit}`, ...UNTAGGED_CREDITS],
      licence: MODEL_LICENCE,
    };
    writeModel(taggerPath(language), TAGGER_FORMAT, provenance, trainTagger(taggerMaterial(language), seededRandom(1)));
  }
}
