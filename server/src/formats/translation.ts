import { baseLanguage, normaliseLanguageTag } from '../text/languageTag.ts';
import type { MappedText } from '../text/mappedText.ts';
import { maskPlaceholders } from './placeholders.ts';
import { pluralForms } from './plurals.ts';
import { keepSpacing, tidy } from './prose.ts';
import type { Segment } from './segment.ts';

/** A segment whose two sides are free of the file's own markup, but not yet of that of the software. */
export interface Translation extends Segment {
  readonly keepsSpacing?: boolean;
}

const KEY = /^(?:[\w-]+(?:[._][A-Za-z][\w-]*)+|[a-z]+(?:\d+|(?:[A-Z][a-z\d]+)+))$/;

export const isKey = (source: string): boolean => KEY.test(source);

/** One segment for each plural form, with placeholders masked, and skipped where nothing was translated. */
export function segmentsOf(translation: Translation): Segment[] {
  const { source, target } = translation;
  const targets = pluralForms(target);
  const sources = source && pluralForms(source);
  if (!targets) return [finish(translation, sources ? sources.values().next().value : source, target)];
  const general = sources && (sources.get('') ?? [...sources.values()].at(-1));
  return Array.from(targets, ([key, form], i) => {
    // An ICU branch is only part of a sentence, so the whole source is no match for it.
    const twin = sources?.get(key) ?? (key.startsWith('/') ? undefined : (general ?? source));
    const skipped = translation.skipped ?? (source?.text === target.text ? 'copy of the source' : undefined);
    return finish({ ...translation, skipped, alternative: i > 0 || translation.alternative }, twin, form);
  });
}

function finish(translation: Translation, rawSource: MappedText | undefined, rawTarget: MappedText): Segment {
  const space = translation.keepsSpacing ? keepSpacing : tidy;
  const target = space(maskPlaceholders(rawTarget));
  const source = rawSource && space(maskPlaceholders(rawSource));
  const isCopy = source?.text === target.text;
  return {
    id: translation.id,
    target,
    // Segments are moved one by one, so they cannot share a source.
    source: source?.text ? { text: source.text, offset: source.offset, runs: source.runs } : undefined,
    sourceLang: translation.sourceLang,
    targetLang: translation.targetLang,
    skipped: translation.skipped ?? (target.text === '' ? 'not translated' : isCopy ? 'copy of the source' : undefined),
    unaligned: source && isKey(source.text) ? 'source is a key' : translation.unaligned,
    alternative: translation.alternative,
    standing: translation.standing,
  };
}

const KNOWN_TAGS_LIMIT = 1000;
const knownTags = new Map<string, string>();

/** A language tag as a file gives it, normalised; undefined where it names no language. */
export function declaredLanguage(tag: string | undefined): string | undefined {
  if (!tag) return undefined;
  let language = knownTags.get(tag);
  if (language === undefined) {
    language = /^\s*(?!und\b|mul\b|zxx\b)[a-z]{2,3}(?:[-_.@]|\s*$)/i.test(tag) ? normaliseLanguageTag(tag) : '';
    if (knownTags.size < KNOWN_TAGS_LIMIT) knownTags.set(structuredClone(tag), structuredClone(language));
  }
  return language || undefined;
}

interface Variant {
  readonly lang: string | undefined;
}

/** Which of a multilingual unit's variants is the source, and which are targets. */
export function chooseSides<Side extends Variant>(
  variants: readonly Side[],
  sourceLang: string | undefined,
  wanted: string | undefined,
): { source: Side | undefined; targets: readonly Side[] } {
  const source = sourceLang ? inLanguage(variants, sourceLang)[0] : variants[0];
  const others = variants.filter((it) => it !== source && (!it.lang || it.lang !== source?.lang));
  if (!wanted) return { source, targets: others };
  const targets = inLanguage(others, wanted);
  if (targets.length > 0) return { source, targets };
  // Where the language wanted is the source's, the unit is read the other way round.
  if (source && others.length > 0 && inLanguage([source], wanted).length > 0) {
    return { source: others[0], targets: [source] };
  }
  return { source, targets: others.filter((it) => !it.lang) };
}

/** The exact locale where there is one, or else any of the same language. */
function inLanguage<Side extends Variant>(variants: readonly Side[], language: string): readonly Side[] {
  const exact = variants.filter(({ lang }) => lang === language);
  return exact.length > 0
    ? exact
    : variants.filter(({ lang }) => lang && baseLanguage(lang) === baseLanguage(language));
}
