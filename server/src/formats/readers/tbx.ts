import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import { describeProblem } from '../problems.ts';
import { readWith } from '../reading.ts';
import { declaredLanguage } from '../translation.ts';
import { attribute, descendants, type Element } from '../xml/element.ts';
import { type Dialect, xmlReader } from '../xml/xmlReader.ts';
import { type Languages, segmentsOfVariants, type Variant } from './tmx.ts';

const dialect: Dialect<Languages> = {
  roots: ['martif', 'tbx'],
  units: ['termEntry', 'conceptEntry'],
  start: (_head, { language }) => ({ source: undefined, wanted: declaredLanguage(language) }),
  enter: (scope, element) => ({ ...scope, source: declaredLanguage(attribute(element, 'xml:lang')) ?? scope.source }),
  segments: (entry, scope) => segmentsOfVariants(attribute(entry, 'id') ?? '', entry.start, termsOf(entry), scope),
};

/** Each term is a target, and the first in the glossary's own language is its source. */
export const tbx = xmlReader(dialect);

const everyTerm = xmlReader<Languages>({
  ...dialect,
  segments: (entry) =>
    termsOf(entry).flatMap((term) => segmentsOfVariants('', entry.start, [term], { source: 'und', wanted: undefined })),
});

/** A glossary's terms and synonyms by base language, such as `pt`. A malformed glossary is an `InputError`. */
export function glossaryTerms(text: string): Map<string, string[]> {
  const { segments, problems } = readWith(everyTerm, text, {});
  if (problems.length > 0) throw new InputError(describeProblem(problems[0], text));
  const terms = new Map<string, string[]>();
  for (const { target, targetLang } of segments) {
    if (!targetLang || !target.text) continue;
    const language = baseLanguage(targetLang);
    if (!terms.has(language)) terms.set(language, []);
    terms.get(language)?.push(target.text);
  }
  return terms;
}

function termsOf(entry: Element): Variant[] {
  return descendants(entry, /^lang(?:Set|Sec)$/).flatMap((set) => {
    const lang = declaredLanguage(attribute(set, 'lang'));
    return descendants(set, /^term$/).map((element) => ({ lang, element }));
  });
}
