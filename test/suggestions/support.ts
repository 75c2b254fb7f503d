import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { adviceFor } from '../../server/src/analysis/suggestions/advice.ts';
import { fixesFor } from '../../server/src/analysis/suggestions/fixes.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';
import { applyEdits } from '../../server/src/text/span.ts';

const library = bundledLibrary();

// Every rule fires wherever it matches, so that a test of a fix does not rest on what the models make of one sentence.
const eager = () => ({ general: { translated: 100, original: 1, lift: 1e9, dispersion: 0 } });
const analyser = createAnalyser({
  ...library,
  resources(language) {
    const resources = library.resources(language);
    const figures = new Proxy({}, { get: eager });
    return { ...resources, style: { ...resources.style, cues: { ...resources.style.cues, figures } } };
  },
});

export const open = (text, options) => analyser.open(text, { format: 'text', sensitivity: 'high', ...options });

export const ownList = (language, entries) => ({
  language,
  calques: Object.entries(entries).map(([pattern, fix]) => ({ pattern, fix, use: 'this', flag: [], allow: [] })),
});

/** The first finding that holds these characters of the file. */
export function findingAt(document, text, words) {
  const at = text.indexOf(words);
  const finding = document.check().findings.find(({ start, end }) => start <= at && at < end);
  if (!finding) throw new Error(`“${words}” is not flagged in “${text}”.`);
  return finding;
}

/** The text after each fix of a finding. */
export function fixed(text, words, options) {
  const document = open(text, options);
  return fixesFor(document, findingAt(document, text, words)).map(({ edits }) => applyEdits(text, edits));
}

export function advice(text, words, options) {
  const document = open(text, options);
  return adviceFor(document, findingAt(document, text, words), []);
}
