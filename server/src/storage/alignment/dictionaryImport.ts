import { existsSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { agree, flip, type Languages, languagesOf, pairOfSegment } from '../../alignment/bitext.ts';
import { onBothSides, type Sides } from '../../alignment/corpus.ts';
import { parseDictd } from '../../alignment/dictionaries/dictd.ts';
import type { Dictionary } from '../../alignment/dictionaries/dictionary.ts';
import { orient } from '../../alignment/dictionaries/direction.ts';
import { dictionaryOfListing, type Listing } from '../../alignment/dictionaries/listing.ts';
import { parseDictionaryTable } from '../../alignment/dictionaries/table.ts';
import { parseDictionaryText } from '../../alignment/dictionaries/textFormat.ts';
import type { Unit } from '../../alignment/unitNames.ts';
import { read } from '../../formats/formats.ts';
import { MAX_FILE_BYTES } from '../../formats/limits.ts';
import { describeProblem } from '../../formats/problems.ts';
import { DICTIONARY_TEXTS } from '../../protocol/alignment.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { readBytes } from '../files/bytes.ts';
import { readDocumentFile } from '../files/documents.ts';
import { namingFile } from '../files/failure.ts';
import { identifyLanguages } from './bitexts.ts';
import { readDictionary } from './dictionaries.ts';

const DICTD_ENDING = /\.(?:index|dict|dict\.dz)$/i;

/** Reads TSV or CSV, TBX, the text format, or dictd, of whose files any may be named. The result has the direction wanted. */
export function importDictionary(
  path: string,
  languages: Partial<Languages> = {},
  units: Sides<Unit> = { source: 'form', target: 'form' },
): Dictionary {
  const wanted = onBothSides((name) => languages[name] && baseLanguage(languages[name]));
  const file = path.replace(DICTD_ENDING, '.index');
  const { text, format } = readDocumentFile(file);
  return namingFile(file, () => {
    let listing: Listing;
    if (DICTD_ENDING.test(path)) listing = dictdListing(text, path.replace(DICTD_ENDING, ''));
    else if (format === 'tbx') listing = tbxListing(text, wanted);
    else if (/^\s*\*\* .* occs\s*$|^# ptd /m.test(text.slice(0, 10_000))) listing = parseDictionaryText(text);
    else listing = parseDictionaryTable(text, format === 'csv' ? ',' : '\t');
    const given = isTurned(listing, wanted) ? flip(wanted) : wanted;
    const named = onBothSides((name) => listing.languages[name] ?? given[name]);
    const dictionary = dictionaryOfListing({ ...listing, languages: named }, given === wanted ? units : flip(units));
    if (dictionary.source.words.length === 0) throw new InputError('The file has no entries.');
    return orient(dictionary, wanted);
  });
}

/** Where a table names no languages, its words may show that its columns stand the other way round. */
function isTurned({ languages, pairs }: Listing, wanted: Languages): boolean {
  if (languages.source || languages.target) return !agree(languages, wanted);
  if (!wanted.source || !wanted.target || wanted.source === wanted.target) return false;
  const found = identifyLanguages(pairs);
  return found.source === wanted.target && found.target === wanted.source;
}

/** A built or bundled dictionary, or one in text, by the ending of its name. */
export const openDictionary = (name: string): Dictionary =>
  DICTIONARY_TEXTS.some((ending) => name.toLowerCase().endsWith(`.${ending}`))
    ? importDictionary(name)
    : readDictionary(name);

function tbxListing(text: string, wanted: Languages): Listing {
  const { segments, problems } = read(text, 'tbx');
  if (problems.length > 0) throw new InputError(describeProblem(problems[0], text));
  const languages = languagesOf(segments, wanted);
  // A term may well be the same in both languages.
  const pairs = segments.map((segment) =>
    pairOfSegment({ ...segment, skipped: undefined, unaligned: undefined }, languages),
  );
  return { languages, pairs: pairs.filter(({ source, target, skipped }) => source && target && !skipped) };
}

function dictdListing(index: string, stem: string): Listing {
  const [, ...codes] = /freedict-([a-z]{3})-([a-z]{3})$/.exec(stem) ?? [];
  const [source, target] = codes.map((code) => baseLanguage(Intl.getCanonicalLocales(code)[0]));
  return { languages: { source, target }, pairs: parseDictd(index, dictdArticles(stem)) };
}

function dictdArticles(stem: string): Uint8Array {
  const path = [`${stem}.dict`, `${stem}.dict.dz`].find((it) => existsSync(it));
  if (!path) throw new InputError('There is no .dict or .dict.dz file beside it.');
  const bytes = readBytes(path, MAX_FILE_BYTES);
  if (!path.endsWith('.dz')) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch {
    throw new InputError('Its .dict.dz file is damaged or too large.');
  }
}

/** A word a line. */
export const readWordList = (path: string): string[] =>
  readDocumentFile(path)
    .text.split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
