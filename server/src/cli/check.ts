import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGE_SETTING } from '../analysis/project/settings.ts';
import { GENRES, SENSITIVITIES } from '../protocol/findings.ts';
import { SEVERITIES } from '../protocol/requests.ts';
import { tuneForQuickStart } from './quickStart.ts';

const FORMATS = ['text', 'json', 'sarif', 'csv', 'html'] as const;
const CONDITIONS = ['finding', ...SEVERITIES, 'translated'] as const;

export type ReportFormat = (typeof FORMATS)[number];
export type FailCondition = (typeof CONDITIONS)[number];

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('show what reads as translated, and give each file a verdict')
    .argument('<path...>', 'files, folders, quoted globs, or - for standard input')
    .option(
      '--lang <tag>',
      'the language of the text, such as it or pt-BR; wins over what a file declares',
      languageTag,
    )
    .addOption(new Option('--genre <name>', 'the kind of text to compare with').choices([...GENRES, 'auto']))
    .addOption(new Option('--sensitivity <step>', 'how readily findings are shown').choices(SENSITIVITIES))
    .option('--reference <folder>', 'native texts of your own genre, as the baseline for verdicts and rates')
    .addOption(
      new Option('--format <name>', 'the kind of report; by default text, or as the output’s name ends').choices(
        FORMATS,
      ),
    )
    .option('--alternatives', 'also give alternatives, and precedent from your memories')
    .option('--fix', 'apply the best quick fix of each finding to the files, and report what is left')
    .addOption(new Option('--diff', 'print what --fix would change, and change nothing').conflicts('format'))
    .option('--output <file>', 'write the report to a file')
    .option(
      '--fail-on <conditions>',
      `end with status 1 on any finding, on one of a severity or above, or on the verdict (${CONDITIONS.join(', ')})`,
      conditions,
    )
    .option('--stdin-name <path>', 'the name that gives standard input its format and settings', 'stdin.txt')
    .action(async (paths, options) => {
      tuneForQuickStart();
      const format = options.format ?? FORMATS.find((name) => options.output?.toLowerCase().endsWith(`.${name}`));
      await (await import('./runCheck.ts')).runCheck(paths, { ...options, format: format ?? 'text' });
    });
}

function languageTag(value: string): string {
  if (!LANGUAGE_SETTING.test(value)) throw new InvalidArgumentError('Give a language tag such as it or pt-BR.');
  return value;
}

function conditions(value: string, earlier: readonly FailCondition[] = []): FailCondition[] {
  const named = value.split(',').map((name) => name.trim()) as FailCondition[];
  if (named.every((name) => CONDITIONS.includes(name))) return [...earlier, ...named];
  throw new InvalidArgumentError(`Allowed choices are ${CONDITIONS.join(', ')}.`);
}
