// A dictionary as text, in the layout of Santos and Simões (2008).
import { InputError } from '../../text/inputError.ts';
import type { Languages } from '../bitext.ts';
import type { Entry } from './entries.ts';
import type { ListedPair, Listing } from './listing.ts';

const VERSION = 1;

export const textHeader = ({ source = 'und', target = 'und' }: Languages): string =>
  `# ptd ${VERSION} ${source} ${target}`;

export const entryLines = ({ word, occurrences, translations }: Entry): string[] => [
  `** ${word} ** ${occurrences} occs`,
  ...translations.map(({ word, probability }) => `  ${word}: ${(100 * probability).toFixed(2)} %`),
];

export function parseDictionaryText(file: string): Listing {
  const text = file.replace(/[^\S\r\n]+/g, ' ');
  const [, version = VERSION, ...codes] = /^# ptd (\d+) (\S+) (\S+)/m.exec(text) ?? [];
  if (Number(version) !== VERSION) {
    throw new InputError(`The text has format version ${version}; this release reads version ${VERSION}.`);
  }
  const pairs: ListedPair[] = [];
  let head: RegExpExecArray | null = null;
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    const entry = /^\*\* (.+) \*\* (\d+) occs$/.exec(line);
    const translation = /^(.+): (\d+(?:[.,]\d+)?) ?%$/.exec(line);
    if (entry) head = entry;
    else if (translation && head) {
      const weight = Number(translation[2].replace(',', '.')) / 100;
      pairs.push({ source: head[1], target: translation[1], weight, occurrences: Number(head[2]) });
    } else if (line && !line.startsWith('#')) {
      throw new InputError(`line ${index + 1}: Expected "** word ** 12 occs", or after it "translation: 50 %".`);
    }
  }
  const [source, target] = codes.map((code) => (code === 'und' ? undefined : code));
  return { languages: { source, target }, pairs };
}
