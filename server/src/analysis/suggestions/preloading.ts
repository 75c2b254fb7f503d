import type { Finding } from '../../protocol/findings.ts';
import { fixesAt } from '../../suggestions/fixes.ts';
import { proseSpan } from '../excerpts.ts';
import type { SegmentContext } from '../openDocument.ts';
import { adviceAt, pivotOf } from './advice.ts';
import { settingAt } from './setting.ts';

/** Short steps that between them load all that the suggestions for a finding need. */
export function preloadingSteps(context: SegmentContext, finding: Finding): (() => unknown)[] {
  const { library, examiner, segment, sourceLanguage } = context;
  const { language } = examiner;
  const span = proseSpan(segment.target, finding);
  return [
    () => library.wording(language),
    () => settingAt(context, span),
    () => {
      const setting = settingAt(context, span);
      return setting && fixesAt(setting);
    },
    () => library.equivalents(language, pivotOf(language)),
    () => library.equivalents(pivotOf(language), language),
    () => sourceLanguage && library.equivalents(sourceLanguage, language),
    () => segment.source && library.aligner({ source: sourceLanguage, target: language }),
    () => adviceAt(context, span, []),
  ];
}
