import type { LabelledText } from '../src/detection/training/samples.ts';
import type { Genre } from '../src/protocol/findings.ts';
import { labelledFile, readCorpusFile, readLabelled, treebankFile } from './corpora.ts';

export const TRAINING_GENRES = ['parliament', 'technical', 'literature'] as const;

/** News stands for every genre that the models never saw. */
export function labelledTexts(corpus: string, language: string, split: string): LabelledText[] {
  const genre: Genre = TRAINING_GENRES.find((name) => name === corpus) ?? 'general';
  return readLabelled(labelledFile(corpus, language, split)).map(({ group, origLang, texts }) => ({
    genre,
    source: group,
    translated: origLang !== language,
    region: genre === 'parliament' && language === 'pt' ? 'PT' : undefined,
    segments: texts[language] ?? [],
  }));
}

const TREEBANK_PARTS = 24;

/** The training treebank as native text of other genres. It names no sources, so its parts stand for them. */
export function treebankTexts(language: string): LabelledText[] {
  const conllu = readCorpusFile(treebankFile(language));
  return [...conllu.matchAll(/^# text = (.*)$/gm)].map(([, sentence], i, all) => ({
    genre: 'general',
    source: `treebank ${Math.floor((TREEBANK_PARTS * i) / all.length)}`,
    translated: false,
    segments: [sentence],
  }));
}

/** What sets the thresholds for general text: labelled news, or a treebank of newspapers. Italian has neither. */
export function newsTexts(language: string): LabelledText[] {
  if (['en', 'fr', 'de', 'es'].includes(language)) return labelledTexts('news', language, 'dev');
  return ['pt', 'nl'].includes(language) ? treebankTexts(language) : [];
}
