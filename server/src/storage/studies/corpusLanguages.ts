import type { Segment } from '../../formats/segment.ts';
import { languageNamed } from '../../formats/table/layout.ts';
import { declaredLanguage } from '../../formats/translation.ts';
import { evenSample } from '../../learning/evenSample.ts';
import type { Study } from '../../protocol/study.ts';
import { listed } from '../../protocol/studyWording.ts';
import { counted } from '../../protocol/wording.ts';
import type { CorpusText } from '../../studies/corpus/corpus.ts';
import { InputError } from '../../text/inputError.ts';
import { baseLanguage } from '../../text/languageTag.ts';
import type { MappedText } from '../../text/mappedText.ts';
import { bundledLanguages, loadLanguageIdentifier } from '../models/grammarModels.ts';

export function languageIn(tag: string | undefined): string | undefined {
  if (!tag) return undefined;
  const language = declaredLanguage(tag) ?? languageNamed(tag.trim().normalize().toLowerCase());
  if (!language) throw new InputError(`“${tag}” is not a language code, such as it or pt-BR.`);
  return baseLanguage(language);
}

export const languagesOf = ({ language, otherLanguage }: Pick<Study, 'language' | 'otherLanguage'>): string[] =>
  [language, otherLanguage].flatMap((tag) => languageIn(tag) ?? []);

const SAMPLED_SEGMENTS = 50;

const identify = (segments: readonly (MappedText | undefined)[]): string | undefined =>
  loadLanguageIdentifier().identify(
    evenSample(segments, SAMPLED_SEGMENTS)
      .map((segment) => segment?.text ?? '')
      .join('\n'),
  );

/** Gives a segment's source and target language: as declared, else as the text shows, else in the order wanted. */
export function sideLanguages(segments: readonly Segment[], wanted: readonly string[]) {
  const undeclared = segments.filter(({ source, sourceLang, targetLang }) => source && !(sourceLang && targetLang));
  const [source, target] = (['source', 'target'] as const).map((side) =>
    undeclared.length > 0 ? identify(undeclared.map((segment) => segment[side])) : undefined,
  );
  const usualTarget = target ?? wanted.findLast((language) => language !== source);
  const usualSource = source ?? wanted.find((language) => language !== usualTarget);
  return ({ sourceLang, targetLang }: Segment) => [
    sourceLang ? baseLanguage(sourceLang) : usualSource,
    targetLang ? baseLanguage(targetLang) : usualTarget,
  ];
}

const IDENTIFIED_TEXTS = 100;

export function warnOfForeignTexts(
  texts: readonly CorpusText[],
  language: string,
  warn: (message: string) => void,
): void {
  if (!bundledLanguages().includes(language)) return;
  const sample = [...Map.groupBy(texts, ({ role }) => role).values()].flatMap((all) =>
    evenSample(all, IDENTIFIED_TEXTS),
  );
  const foreign = sample.flatMap(({ name, sides }) => {
    const found = identify(sides[0].slice(0, 5));
    return found && found !== language ? `${name} (${found})` : [];
  });
  if (foreign.length === 0) return;
  warn(
    `Not in “${language}”, it seems: ${foreign.length} of ${counted(sample.length, 'text')} looked at: ${listed(foreign)}.`,
  );
}
