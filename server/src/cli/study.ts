import { type Command, Option } from 'commander';
import {
  DESIGNS,
  EXPERIMENTS,
  type Experiment,
  STUDY_REPRESENTATIONS,
  STUDY_SETTINGS,
  UNITS,
  WEIGHTINGS,
} from '../protocol/study.ts';

const list = (value: string): string[] => value.split(',').map((item) => item.trim());
const numbers = (value: string): number[] => list(value).map(Number);
const asNumber = (value: string) => (value.trim() && !Number.isNaN(Number(value)) ? Number(value) : value);

export function addCorpusOptions(command: Command): Command {
  return command
    .option('--original <path...>', 'folders or files of original texts')
    .option('--translated <path...>', 'folders or files of translations')
    .option('--manifest <file...>', 'CSV or JSON Lines: file or text, language, original language, group')
    .option('--bilingual <language=path...>', 'bilingual files or folders, each with its original language');
}

const addStudyOptions = (command: Command): Command =>
  addCorpusOptions(command.requiredOption('--lang <language>', 'the language of the texts'))
    .option('--other-lang <language>', STUDY_SETTINGS.otherLanguage)
    .option('--words <count>', STUDY_SETTINGS.words, asNumber)
    .option('--min-words <count>', STUDY_SETTINGS.minWords, asNumber)
    .option('--ratio <number>', STUDY_SETTINGS.ratio, asNumber)
    .option('--seed <number>', STUDY_SETTINGS.seed, asNumber);

const addOutputOptions = (command: Command): Command =>
  command
    .addOption(new Option('--format <name>', 'what is printed').choices(['text', 'json', 'html']).default('text'))
    .option('--export <folder>', 'also write each table as CSV, each chart as SVG, and all as JSON and HTML');

const addFoldOptions = (command: Command): Command =>
  command
    .addOption(new Option('--design <name>', STUDY_SETTINGS.design).choices(DESIGNS))
    .option('--folds <count>', STUDY_SETTINGS.folds, asNumber);

const addNgramOptions = (command: Command): Command =>
  command
    .option('--representations <list>', `${STUDY_SETTINGS.representations}: ${STUDY_REPRESENTATIONS}`, list)
    .option('--lengths <list>', STUDY_SETTINGS.lengths, numbers);

const addCost = (command: Command) => command.option('--cost <number>', STUDY_SETTINGS.cost, asNumber);
const addTop = (command: Command) => addNgramOptions(command).option('--top <count>', STUDY_SETTINGS.top, asNumber);
const addModelOptions = (command: Command) => addCost(addNgramOptions(command));
const addGridOptions = (command: Command) =>
  addModelOptions(addFoldOptions(command)).option(
    '--weightings <list>',
    `${STUDY_SETTINGS.weightings}: ${WEIGHTINGS}`,
    list,
  );

const OWN_OPTIONS: Record<Experiment, (command: Command) => Command> = {
  baroni: addGridOptions,
  removal: (command) =>
    addCost(addFoldOptions(command)).option(
      '--class <name=items...>',
      `${STUDY_SETTINGS.classes}, such as "modals=AUX"`,
    ),
  readers: (command) => addGridOptions(command).requiredOption('--answers <file>', STUDY_SETTINGS.answers),
  kurokawa: (command) =>
    addGridOptions(command)
      .option('--units <list>', `${STUDY_SETTINGS.units}: ${UNITS}`, list)
      .option('--sides <list>', STUDY_SETTINGS.sides, list),
  divergence: addTop,
  keyness: addTop,
  measures: (command) => command,
  length: (command) => addModelOptions(addFoldOptions(command)),
  sources: (command) => addModelOptions(addFoldOptions(command)),
  transfer: (command) =>
    addModelOptions(command)
      .option('--test-original <path...>', "the test corpus's originals")
      .option('--test-translated <path...>', 'its translations')
      .option('--test-manifest <file...>', 'or its manifest')
      .option('--test-bilingual <language=path...>', 'or its bilingual files'),
  rank: (command) => addModelOptions(command).requiredOption('--unlabelled <path...>', STUDY_SETTINGS.unlabelled),
};

const EXAMPLE = `
Example:
  translationese study baroni --lang it --original originals --translated translations`;

export function addStudyCommand(program: Command): void {
  const study = program.command('study').description('run experiments on a corpus of original and translated texts');
  study.addHelpText('after', EXAMPLE);
  const actions = () => import('./studies/actions.ts');
  const addRun = (name: string, description: string, experiments: Experiment[]) =>
    addOutputOptions(addStudyOptions(study.command(name).description(description)))
      .option('--save <file>', 'also write a study file, which `study run` repeats')
      .action(async (options) => (await actions()).runOptions(experiments, options));

  addRun('inspect', 'count the corpus, and name duplicates, imbalance and telling typography', []);
  for (const [name, description] of Object.entries(EXPERIMENTS) as [Experiment, string][]) {
    OWN_OPTIONS[name](addRun(name, description[0].toLowerCase() + description.slice(1), [name]));
  }
  addOutputOptions(study.command('run').description('run a study file').argument('<file>')).action(
    async (file, options) => (await actions()).runFile(file, options),
  );
  addStudyOptions(study.command('concordance').description('show an n-gram in its contexts').argument('<ngram>'))
    .addOption(
      new Option('--representation <name>', 'what the n-gram is made of')
        .choices(STUDY_REPRESENTATIONS)
        .default('form'),
    )
    .option('--top <count>', 'the lines shown for each class; 20 by default', asNumber)
    .addOption(new Option('--format <name>', 'what is printed').choices(['text', 'json']).default('text'))
    .action(async (ngram, options) => (await actions()).printConcordance(ngram, options));
  addFoldOptions(
    addStudyOptions(study.command('blind-test').description('write the texts of a blind test for readers')),
  )
    .requiredOption('--export <folder>', 'where the texts go')
    .action(async (options) => (await actions()).writeBlindTest(options));
}
