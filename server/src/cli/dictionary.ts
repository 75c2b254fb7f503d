import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Sides } from '../alignment/corpus.ts';
import { UNITS, type Unit } from '../alignment/unitNames.ts';

const DICTIONARY = 'a dictionary file, or the languages of a bundled one, such as en-pt';
const FILES = 'lines of "source ||| target", or XLIFF, TMX, PO, TSV or CSV';

const making = () => import('./alignment/makeDictionary.ts');
const showing = () => import('./alignment/showDictionary.ts');

export function addDictionaryCommand(program: Command): void {
  const dictionary = program
    .command('dictionary')
    .description('build, read and compare probabilistic translation dictionaries')
    .configureHelp({ subcommandTerm: (it) => it.name() });
  const command = (name: string, description: string, ...options: Option[]) =>
    options.reduce((added, option) => added.addOption(option), dictionary.command(name).description(description));

  command('build', 'learn a dictionary from bilingual files', output(), ...languages(), unit(), tokenized())
    .argument('<files...>', FILES)
    .option('--no-bundled', 'do not let the bundled dictionary guide the links')
    .action(async (paths, options) => (await making()).build(paths, options));
  command('tokens', 'count the words of a text that align one to one', output(), ...languages(), tokenized())
    .argument('<dictionary>', DICTIONARY)
    .argument('<files...>', FILES)
    .option('--no-inference', 'leave out the links that are found by elimination')
    .action(async (name, paths, options) => (await making()).tokens(name, paths, options));
  command('import', 'read a dictionary from TSV, CSV, TBX, dictd or PTD', output(), ...languages(), unit())
    .argument('<file>')
    .action(async (path, options) => (await making()).importFile(path, options));
  command('export', 'write the entries of one direction', reverse(), ...cuts())
    .argument('<dictionary>', DICTIONARY)
    .addOption(
      new Option('--format <format>', 'by default that of --output, or else TSV').choices([
        'tsv',
        'json',
        'tbx',
        'ptd',
      ]),
    )
    .option('--output <file>', 'write to this file, not to standard output')
    .action(async (name, options) => (await showing()).exportFile(name, options));
  command('look-up', 'show the translations of words', reverse(), ...cuts(), format())
    .argument('<dictionary>', DICTIONARY)
    .argument('<words...>')
    .action(async (name, words, options) => (await showing()).lookUpWords(name, words, options));
  command('describe', 'give size, fertility, density and chunk shapes', ...cuts(), format())
    .argument('<dictionary>', DICTIONARY)
    .action(async (name, options) => (await showing()).describe(name, options));
  command('compare', 'set two dictionaries side by side', reverse(), ...cuts(), format())
    .argument('<first>', DICTIONARY)
    .argument('<second>')
    .option('--word <words...>', 'show just the entries for these words')
    .option('--top <number>', 'how many of the missing words to list', between(0, Number.POSITIVE_INFINITY), 10)
    .action(async (first, second, options) => (await showing()).compare(first, second, options));
  command('check-lists', 'ask whether colours, say, are translated by colours', ...cuts(), format())
    .argument('<dictionary>', DICTIONARY)
    .argument('<source-list>', 'a word a line')
    .argument('<target-list>')
    .action(async (name, source, target, options) => (await showing()).checkLists(name, { source, target }, options));
  command('study', 'measure what another corpus or unit loses', ...languages(), format())
    .argument('<corpora...>', 'a bilingual file each, or NAME=FILE, where files of one name form one corpus')
    .option(
      '--units <units...>',
      'units to try on the first corpus, each written as for build',
      (text, units: Sides<Unit>[] = []) => [...units, parseUnits(text)],
    )
    .option('--source-list <file>', 'words of one field, such as colours, a word a line')
    .option('--target-list <file>', 'the words of that field in the target language')
    .action(async (corpora, options) => (await import('./alignment/study.ts')).study(corpora, options));
}

const output = () => new Option('--output <file>', 'where to save the dictionary').makeOptionMandatory();
const tokenized = () => new Option('--tokenized', 'take the text between spaces as the tokens');
const reverse = () => new Option('--reverse', 'go from the target language to the source language');
const format = () =>
  new Option('--format <format>', 'tables, or their figures').choices(['text', 'json']).default('text');
const unit = () =>
  new Option('--unit <unit>', `${UNITS.join(', ')}; or one for each side, as in form,lemma`).argParser(parseUnits);

const languages = () => [
  new Option('--from <language>', 'the source language, where the files do not name it'),
  new Option('--to <language>', 'the target language'),
];

const cuts = () => [
  new Option('--mass <share>', 'end an entry at this much probability (default: 0.95)').argParser(between(0.01, 1)),
  new Option('--limit <number>', 'the most translations an entry').argParser(between(1, Number.POSITIVE_INFINITY)),
  new Option('--occurrences-over <number>', 'keep only the words that occur more often').argParser(
    between(0, Number.POSITIVE_INFINITY),
  ),
  new Option('--probability-over <share>', 'keep only the translations that are more probable').argParser(
    between(0, 1),
  ),
];

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a number from ${least} ${Number.isFinite(most) ? `to ${most}` : 'up'}.`);
  };
}

function parseUnits(text: string): Sides<Unit> {
  const units = text.split(',').map((name) => UNITS.find((unit) => unit === name));
  const [source, target] = [units[0], units.at(-1)];
  if (!source || !target || units.length > 2) throw new InvalidArgumentError(`The units are ${UNITS.join(', ')}.`);
  return { source, target };
}
