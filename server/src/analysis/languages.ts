import type { Segment } from '../formats/segment.ts';
import { sumOf } from '../learning/statistics.ts';
import type { CheckResult, Problem } from '../protocol/findings.ts';
import { baseLanguage, normaliseLanguageTag } from '../text/languageTag.ts';
import type { Library } from './library.ts';
import type { CheckOptions } from './options.ts';

export interface Language {
  readonly language?: string;
  readonly languageFrom?: CheckResult['languageFrom'];
}

/** A file's live segments in one language, by index. */
export interface LanguagePart extends Language {
  readonly indexes: readonly number[];
}

/** docs/configuration.md gives the order of a language's sources. The largest part is first. */
export function splitByLanguage(segments: readonly Segment[], options: CheckOptions, library: Library): LanguagePart[] {
  const declared = new Map<string | undefined, number[]>();
  for (let i = 0, run: number[] | undefined, runTag: string | undefined; i < segments.length; i++) {
    const { skipped, targetLang } = segments[i];
    if (skipped) continue;
    if (!run || targetLang !== runTag) {
      [run, runTag] = [declared.get(targetLang) ?? [], targetLang];
      declared.set(targetLang, run);
    }
    run.push(i);
  }
  if (declared.size === 0) declared.set(segments[0]?.targetLang, []);
  const parts = [...declared].map(([tag, indexes]): LanguagePart => {
    if (options.language) return { indexes, language: withRegion(options.language, tag), languageFrom: 'setting' };
    if (tag) return { indexes, language: normaliseLanguageTag(tag), languageFrom: 'file' };
    return { indexes, ...detect(sampleOf(segments, indexes), options.fileName ?? '', library) };
  });
  return [...Map.groupBy(parts, (part) => part.language).values()]
    .map((same) =>
      same.length === 1 ? same[0] : { ...same[0], indexes: same.flatMap((part) => part.indexes).sort((a, b) => a - b) },
    )
    .sort((a, b) => b.indexes.length - a.indexes.length);
}

function detect(sample: string, fileName: string, library: Library): Language {
  const named = languageInName(fileName, library.languages());
  const detected = sample === '' ? undefined : (library.identifier().identify(sample) ?? guess(sample, library));
  if (detected) return { language: withRegion(detected, named), languageFrom: 'detection' };
  return named ? { language: named, languageFrom: 'file-name' } : {};
}

// The guesser is slow to load, and unsure of less.
const LEAST_GUESSED_CHARACTERS = 60;

const guess = (sample: string, library: Library): string | undefined =>
  sample.length < LEAST_GUESSED_CHARACTERS ? undefined : library.guessLanguage(sample);

/** A bare language takes the region of another tag of the same language. */
function withRegion(language: string, other: string | undefined): string {
  const tag = normaliseLanguageTag(language);
  return other && baseLanguage(other) === tag ? normaliseLanguageTag(other) : tag;
}

/** Finds the tag in `messages.it.xlf`, `guide_pt-BR.md` or `de.po`. */
function languageInName(fileName: string, languages: readonly string[]): string | undefined {
  const stem = fileName.replace(/^.*[\\/]|\.\w+$/g, '');
  const [tag] = new RegExp(`(?<=^|[._])(${languages.join('|')})([-_][a-z]{2})?$`, 'i').exec(stem) ?? [];
  return tag && normaliseLanguageTag(tag);
}

const SAMPLED_SEGMENTS = 48;
const SAMPLED_CHARACTERS = 2400;

/** Each sampled segment gives in proportion to its length, so that many short ones do not outvote the bulk of the text. */
function sampleOf(segments: readonly Segment[], indexes: readonly number[]): string {
  const count = Math.min(indexes.length, SAMPLED_SEGMENTS);
  const textAt = (i: number) => segments[indexes[Math.floor((i * indexes.length) / count)]].target.text;
  const texts = Array.from({ length: count }, (_, i) => textAt(i));
  const share = SAMPLED_CHARACTERS / sumOf(texts, (text) => text.length);
  return texts.map((text) => text.slice(0, Math.ceil(share * text.length))).join('\n');
}

export function languageProblem(language: string | undefined, library: Library): Problem {
  const supported = `The languages supported are ${library.languages().join(', ')}.`;
  if (!language)
    return {
      kind: 'unknown-language',
      message: `The language could not be told, so the text was not checked. Set it with --lang or the "language" setting. ${supported}`,
    };
  return {
    kind: 'unsupported-language',
    message: `${nameOf(language)} is not supported, so its text was not checked. ${supported}`,
  };
}

export function nameOf(language: string): string {
  const code = baseLanguage(language);
  const name =
    /^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code);
  return name ? `${name} (${language})` : `The language “${language}”`;
}
