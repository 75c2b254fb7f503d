import { writeFileSync } from 'node:fs';
import type { LanguageResources } from '../../src/analysis/library.ts';
import { isSupported, UNMEASURED } from '../../src/cues/figures.ts';
import { bundledRules, type Rule, ruleKey } from '../../src/cues/rule.ts';
import { forGenre } from '../../src/detection/detector.ts';
import { sumOf } from '../../src/learning/statistics.ts';
import { CUES, GENRES, type Genre } from '../../src/protocol/findings.ts';
import { figure } from '../../src/protocol/wording.ts';
import { bundledPath } from '../../src/storage/models/bundled.ts';
import { bundledLibrary } from '../../src/storage/models/library.ts';

const INTRODUCTION = `# Cue figures

\`npm run models -- cue-figures\` writes this page from the bundled models. [Cues](cues.md) explains each cue.

A cue has one or more rules, and each is switched on by its own figures in the text's genre. The first columns give how many
are on by default. The rates are per million words, as the mean over the training genres, of the rules that are on for
general text; where none is, of all the cue's rules.
`;

function tableOf(resources: LanguageResources): string {
  const { cues, calques, style } = resources;
  const figuresOf = (rule: Rule, genre: Genre) =>
    forGenre(style.cues.figures[ruleKey(rule)] ?? { general: UNMEASURED }, genre);
  const rows = [...Map.groupBy(bundledRules(calques, cues, style.cues.mined), (rule) => rule.cue)].map(
    ([cue, rules]) => {
      const onIn = (genre: Genre) => rules.filter((rule) => isSupported(rule, figuresOf(rule, genre)));
      const counted = (onIn('general').length > 0 ? onIn('general') : rules).map((rule) => figuresOf(rule, 'general'));
      const [translated, original] = [sumOf(counted, (one) => one.translated), sumOf(counted, (one) => one.original)];
      const lift = original > 0 ? (translated / original).toFixed(1) : '';
      return [
        CUES[cue],
        rules.length,
        ...GENRES.map((genre) => onIn(genre).length),
        figure(translated),
        figure(original),
        lift,
      ];
    },
  );
  const header = ['Cue', 'Rules', ...GENRES.map((genre) => `On: ${genre}`), 'Translated', 'Original', 'Lift'];
  return [header, header.map((_, i) => (i === 0 ? '---' : '--:')), ...rows]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}

export function cueFiguresPage(): string {
  const library = bundledLibrary();
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const sections = library.languages().map((code) => `## ${names.of(code)}\n\n${tableOf(library.resources(code))}`);
  return [INTRODUCTION, ...sections].join('\n');
}

export const rebuildCueFigures = (): void => writeFileSync(bundledPath('docs', 'cue-figures.md'), cueFiguresPage());
