// Marks that tell how a class was typeset or converted, and with that its label.
import { evenSample } from '../../learning/evenSample.ts';
import { sumOf } from '../../learning/statistics.ts';
import { inClasses, listed } from '../../protocol/studyWording.ts';
import { type Corpus, startOf } from './corpus.ts';
import { byClass, wholeTexts } from './fragments.ts';

export function typography(corpus: Corpus): string[] {
  const [styles, strays] = [tellingStyles(corpus), straySymbols(corpus)];
  return [
    styles.length > 0 &&
      `Typography gives the label away. Per 100,000 characters: ${styles.join('; ')}. The study reads all styles of a mark as one, but a mark that one class has lost remains a clue, and readers see the text as it is.`,
    strays.length > 0 &&
      `Symbols that one class all but lacks give the label away: ${listed(strays)}. They may be left from markup or a wrong encoding; the concordance shows them.`,
  ].filter((warning) => warning !== false);
}

const MARKS = {
  'curly apostrophes': /[’‘]/g,
  'straight apostrophes': /'/g,
  'curly quotation marks': /[“”„]/g,
  'straight quotation marks': /"/g,
  guillemets: /[«»]/g,
  'long dashes': /[–—]/g,
  'hyphens used as dashes': / --? /g,
  'ellipsis characters': /…/g,
  'non-breaking spaces': /[\u00A0\u202F]/g,
  'soft hyphens': /\u00AD/g,
  'spaces before commas': / ,/g,
  'decomposed accents': /[\u0300-\u036F]/g,
};
const SAMPLED_SEGMENTS = 3000;
const LEAST_MARKS = 20;
const TELLING_RATIO = 4;

function tellingStyles({ texts }: Corpus): string[] {
  const samples = [false, true].map((translated) => {
    const ofClass = texts.filter((text) => text.role === 'study' && text.translated === translated);
    const segments = evenSample(ofClass, SAMPLED_SEGMENTS).flatMap(({ sides }, _, { length }) =>
      evenSample(sides[0], Math.ceil(SAMPLED_SEGMENTS / length)),
    );
    return segments.map(({ text }) => text).join('\n');
  });
  return Object.entries(MARKS).flatMap(([name, mark]) => {
    const counts = samples.map((sample) => sample.match(mark)?.length ?? 0);
    const [original, translated] = counts.map((count, i) => (1e5 * count) / samples[i].length);
    const isTelling = Math.max(original, translated) >= TELLING_RATIO * Math.min(original, translated);
    if (!isTelling || sumOf(counts, Number) < LEAST_MARKS) return [];
    return `${name} (${inClasses(Math.round(original), Math.round(translated))})`;
  });
}

/** A token without letters, digits or currency signs, or the start of UTF-8 that was read as Latin-1. */
const SYMBOL = /^[^\p{L}\p{N}\p{Sc}]+$|[ãâ][\u0080-\u00BF€]/u;
/** A class may well ask ten times as many questions, but hardly this many. */
const STRAY_RATIO = 20;

/** Every token is looked at, for a few texts may hold them all. */
function straySymbols(corpus: Corpus): string[] {
  const [{ tokens, types, pieceEnds }] = corpus.sides;
  const classes = byClass(wholeTexts(corpus, 'study')).map((texts) => {
    const counts = new Int32Array(types.forms.length);
    for (const { from, to } of texts) addTokens(tokens, startOf(pieceEnds, from), startOf(pieceEnds, to), counts);
    return { counts, total: sumOf(counts, Number) };
  });
  const symbols = new Map<string, number[]>();
  types.forms.forEach((form, type) => {
    if (!SYMBOL.test(form)) return;
    const known = symbols.get(form);
    symbols.set(
      form,
      classes.map(({ counts }, i) => counts[type] + (known?.[i] ?? 0)),
    );
  });
  const isStray = (counts: number[]) => {
    const rates = counts.map((count, i) => (count || 0.5) / classes[i].total);
    return sumOf(counts, Number) >= LEAST_MARKS && Math.max(...rates) >= STRAY_RATIO * Math.min(...rates);
  };
  return [...symbols]
    .filter(([, counts]) => isStray(counts))
    .sort(([, a], [, b]) => Math.max(...b) - Math.max(...a))
    .map(([form, [original, translated]]) => `“${form}” (${inClasses(original, translated)})`);
}

function addTokens(tokens: Int32Array, start: number, end: number, counts: Int32Array): void {
  for (let i = start; i < end; i++) counts[tokens[i]]++;
}
