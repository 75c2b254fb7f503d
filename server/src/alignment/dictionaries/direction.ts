import { InputError } from '../../text/inputError.ts';
import { agree, flip, type Languages } from '../bitext.ts';
import { onBothSides, type SideName } from '../corpus.ts';
import { forEachPair, sumByRow } from '../words/pairTable.ts';
import type { Dictionary } from './dictionary.ts';

/** The dictionary of the other direction. */
export const reversed = ({ kind, source, target, pairs, chunkShapes }: Dictionary): Dictionary => ({
  kind,
  source: target,
  target: source,
  pairs: sumByRow(target.words.length, source.words.length, (add) =>
    forEachPair(pairs, (row, column, count) => add(column, row, count)),
  ),
  chunkShapes:
    chunkShapes &&
    Object.fromEntries(
      Object.entries(chunkShapes).map(([shape, count]) => [shape.split(':').reverse().join(':'), count]),
    ),
});

/** The direction whose entries are the words of the given side. */
export const facing = (dictionary: Dictionary, side: SideName): Dictionary =>
  side === 'source' ? dictionary : reversed(dictionary);

export const languagesOfDictionary = (dictionary: Dictionary): Languages =>
  onBothSides((name) => dictionary[name].language);

/** Turns a dictionary to the direction wanted. Throws an InputError where it is of other languages. */
export function orient(dictionary: Dictionary, wanted: Languages): Dictionary {
  const own = languagesOfDictionary(dictionary);
  if (agree(own, wanted)) return dictionary;
  if (agree(flip(own), wanted)) return reversed(dictionary);
  const named = ({ source = '?', target = '?' }: Languages) => `${source}-${target}`;
  throw new InputError(`The dictionary is for ${named(own)}, not for ${named(wanted)}.`);
}
