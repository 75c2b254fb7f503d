import { labelledFile, parallelTexts, readLabelled } from './corpora.ts';

export const UNTAGGED_CREDITS = [
  'Europarl (Koehn 2005; European Parliament)',
  'Project Gutenberg',
  'The contributors and translators of Tatoeba, GNOME help and the open technical manuals',
];

export function untaggedFiles(language: string): string[] {
  const pair = `en-${language === 'en' ? 'de' : language}`;
  return [
    ...['parliament', 'technical', 'literature'].map((genre) => labelledFile(genre, language, 'train')),
    `parallel/tatoeba.${pair}.train.tsv.gz`,
    `parallel/gnome-help.${pair}.tsv.gz`,
  ];
}

/** One language's distinct segments in a file, thinned evenly to about `characters`, so that no genre drowns the rest. */
export function untaggedSegments(file: string, language: string, characters: number): string[] {
  const segments = file.startsWith('labelled')
    ? readLabelled(file).flatMap(({ texts }) => texts[language] ?? [])
    : parallelTexts(file, 'en', language).map(({ source, target }) => (language === 'en' ? source : target));
  const distinct = [...new Set(segments)];
  const share = characters / distinct.reduce((sum, segment) => sum + segment.length, 0);
  return distinct.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share));
}
