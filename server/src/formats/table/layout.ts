import { declaredLanguage } from '../translation.ts';
import { type Row, rowAt } from './rows.ts';

export interface Column {
  readonly index: number;
  readonly lang: string | undefined;
}

/** Where a table's data are. */
export interface Layout {
  readonly separator: string;
  /** After any title and header. */
  readonly dataStart: number;
  readonly width: number;
  readonly id?: number;
  /** The source first, where there is one. */
  readonly texts: readonly Column[];
  readonly hasSource: boolean;
  /** Why the columns could not be told. */
  readonly doubt?: string;
}

const SAMPLE_ROWS = 30;
const SAMPLE_LENGTH = 65_536;
const SEPARATORS = [',', ';', '\t', '|'];

const ROLES = {
  id: /^(?:id|key|name|no|nr|#|segment|(?:segment|string|unit) ?(?:id|key|no|number)|chiave|clé|clave|chave|schlüssel)$/,
  source:
    /^(?:source|src|original[e]?|msgid|origine?|origen|origem|sorgente|fonte|quelle|quelltext|ausgangstext|bron|brontekst)$/,
  target:
    /^(?:target|tgt|trg|translation|translated|msgstr|traduzione|destinazione|traduction|cible|traducción|destino|tradução|übersetzung|ziel|zieltext|vertaling|doel|doeltekst)$/,
};
const LANGUAGES =
  'ar bg ca cs da de el en es et eu fa fi fr ga gl he hi hr hu is it ja ko lt lv mt nb nl pl pt ro ru sk sl sr sv th tr uk vi zh'.split(
    ' ',
  );
const NAMING_LANGUAGES = ['en', 'it', 'fr', 'de', 'es', 'pt', 'nl'];

export function layoutOf(text: string, preferred: string): Layout {
  const head = text.slice(0, SAMPLE_LENGTH);
  const samples = [preferred, ...SEPARATORS.filter((it) => it !== preferred)].map((it) => sample(head, it, preferred));
  // Tabs are never punctuation, so a tab-separated file that has some needs no second opinion.
  const isSettled = preferred === '\t' && samples[0].score > 0;
  const { separator, rows, width } = isSettled ? samples[0] : samples.reduce((a, b) => (b.score > a.score ? b : a));
  for (const [i, row] of rows.entries()) {
    const header = headerOf(row);
    if (header) return { separator, dataStart: row.end, width: row.cells.length, ...header };
    // A header has only titles and a few lines of details above it.
    if (rows.slice(0, i + 1).filter((it) => filled(it).length > 1).length > 3) break;
  }
  const titles = rows.findIndex((row) => filled(row).some((index) => index > 0));
  return { separator, dataStart: rows[titles - 1]?.end ?? 0, width, ...guessColumns(rows) };
}

const filled = (row: Row) => row.cells.flatMap((cell, index) => (cell.text.trim() ? [index] : []));

/** The right separator cuts most rows into the same number of cells, and unlike punctuation has no space after it. */
function sample(head: string, separator: string, preferred: string) {
  const rows: Row[] = [];
  for (let at = 0; at < head.length && rows.length < SAMPLE_ROWS;) {
    const row = rowAt(head, at, separator);
    if (filled(row).length > 0) rows.push(row);
    at = row.end;
  }
  // In a file that should have tabs, a comma with a space after it is only ever punctuation.
  const spacedWeight = preferred === '\t' && separator !== '\t' ? 0 : 0.4;
  const scores = new Map<number, number>();
  for (const row of rows) {
    const { length } = row.cells;
    const weight = headerOf(row) ? SAMPLE_ROWS : row.cells.slice(1).some((it) => it.text[0] === ' ') ? spacedWeight : 1;
    if (length > 1) scores.set(length, (scores.get(length) ?? 0) + weight);
  }
  const [width, score] = [...scores].reduce((a, b) => (b[1] > a[1] ? b : a), [1, 0]);
  return { separator, rows, width, score };
}

function headerOf({ cells }: Row) {
  if (cells.length < 2) return undefined;
  const columns = cells.map((cell, index) => ({ index, ...readHeading(cell.text) }));
  const id = columns.find((it) => it.role === 'id')?.index;
  const source = columns.find((it) => it.role === 'source');
  const named = columns.filter((it) => it.role === 'target');
  const others = columns.filter((it) => it.lang && !it.role);
  const texts = [
    ...(source ? [source] : named.length > 0 ? others.slice(0, 1) : []),
    ...(named.length > 0 ? named : others),
  ];
  if (texts.length < (id === undefined ? 2 : 1) || (texts.length === 1 && source)) return undefined;
  return {
    id,
    texts: texts.map(({ index, lang }) => ({ index, lang })),
    hasSource: texts.length > 1 && texts[0].role !== 'target',
  };
}

/** Understands `Source`, `target_text`, `it-IT`, `Italiano` and `Target (pt_BR)`; any other word makes it data. */
function readHeading(cell: string): { role?: string; lang?: string } {
  const heading = cell.trim().normalize().toLowerCase();
  if (heading.length > 40) return {};
  if (ROLES.id.test(heading.replaceAll('_', ' '))) return { role: 'id' };
  let role: string | undefined;
  let lang: string | undefined;
  for (const [word, code] of heading.matchAll(
    /(?<!\p{L})([a-z]{2})(?:[-_](?!text)(?:[a-z]{2}|[a-z]{4}|\d{3}))*(?!\p{L})|\p{L}+/gu,
  )) {
    if (ROLES.source.test(word)) role = 'source';
    else if (ROLES.target.test(word)) role = 'target';
    else if (LANGUAGES.includes(code)) lang ??= declaredLanguage(word);
    else if (/^(?:text|texte|testo|texto|tekst|segment|string)$/.test(word)) continue;
    else if (languageNamed(word)) lang ??= languageNamed(word);
    else if (!lang || !heading.includes('(')) return {};
  }
  return { role, lang };
}

let languageNames: Map<string | undefined, string> | undefined;

/** The code of a language from its name in lower case, such as “italiano”. */
export function languageNamed(name: string): string | undefined {
  languageNames ??= new Map(
    NAMING_LANGUAGES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return LANGUAGES.map((code) => [names.of(code)?.toLowerCase(), code] as const);
    }),
  );
  return languageNames.get(name);
}

/** With no header, the texts are the two columns that hold more than numbers and keys. */
function guessColumns(rows: readonly Row[]) {
  const data = rows.filter((row) => filled(row).length > 1);
  const used = [...new Set(data.flatMap(filled))]
    .filter((index) => data.filter((row) => row.cells[index]?.text.trim()).length * 2 > data.length)
    .sort((a, b) => a - b);
  const isLabel = (index: number) => data.every((row) => /^\S*[\d._]\S*$|^$/.test(row.cells[index]?.text.trim() ?? ''));
  const texts = used.length > 2 ? used.filter((index) => !isLabel(index)) : used;
  const id = used.length > 2 && isLabel(used[0]) ? used[0] : undefined;
  if (texts.length === 2 || rows.length === 0) {
    return {
      id,
      texts: (rows.length === 0 ? [0, 1] : texts).map((index) => ({ index, lang: undefined })),
      hasSource: true,
    };
  }
  const doubt =
    used.length < 2
      ? 'Expected a source column and a target column, separated by a tab, a comma or a semicolon.'
      : `There are ${used.length} columns. Add a header row that names two of them “source” and “target”, or names their languages.`;
  return { texts: [], hasSource: false, doubt };
}
