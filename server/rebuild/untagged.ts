import { labelledFile, readCorpusFile, readLabelled } from './corpora.ts';

export const UNTAGGED_CREDITS = [
  'Europarl (Koehn 2005; European Parliament)',
  'Project Gutenberg',
  'The contributors and translators of Tatoeba, GNOME help and the open technical manuals',
];

/** No file gives more characters than this, so that no genre drowns the others. */
const MOST_CHARACTERS = 9_000_000;

export function untaggedFiles(language: string): string[] {
  const pair = `en-${language === 'en' ? 'de' : language}`;
  return [
    ...['parliament', 'technical', 'literature'].map((genre) => labelledFile(genre, language, 'train')),
    `parallel/tatoeba.${pair}.train.tsv.gz`,
    `parallel/gnome-help.${pair}.tsv.gz`,
  ];
}

/** A language's training text of every genre, as distinct segments. */
export function untaggedTexts(language: string): string[] {
  return untaggedFiles(language).flatMap((file) => {
    const segments = file.startsWith('labelled')
      ? readLabelled(file).flatMap(({ texts }) => texts[language] ?? [])
      : readCorpusFile(file)
          .trimEnd()
          .split('\n')
          .map((line) => line.split('\t')[language === 'en' ? 0 : 1]);
    const distinct = [...new Set(segments)];
    const share = MOST_CHARACTERS / distinct.reduce((sum, segment) => sum + segment.length, 0);
    return distinct.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share));
  });
}
