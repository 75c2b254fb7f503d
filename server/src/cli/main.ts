import { debuglog } from 'node:util';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../../package.json';
import { reasonOf } from '../storage/files/failure.ts';
import { addAlignCommand } from './align.ts';
import { addAlignSentencesCommand } from './alignSentences.ts';
import { addCheckCommand } from './check.ts';
import { addConcordanceCommand } from './concordance.ts';
import { addDictionaryCommand } from './dictionary.ts';
import { addDirectionCommand } from './direction.ts';
import { UNUSABLE_INPUT } from './exitStatus.ts';
import { addLspCommand } from './lsp.ts';
import { addSegmentsCommand } from './segments.ts';
import { addStudyCommand } from './study.ts';
import { addTagCommand } from './tag.ts';
import { addTrainModelCommand } from './trainModel.ts';
import { addTranslateCommands } from './translate.ts';

const program = new Command('translationese').description(description).version(version).exitOverride();
program.configureHelp({ subcommandTerm: (command) => command.name() });
program.commandsGroup('Checking:');
addCheckCommand(program);
addConcordanceCommand(program);
addLspCommand(program);
addSegmentsCommand(program);
addTagCommand(program);
program.commandsGroup('Alignment:');
addAlignCommand(program);
addAlignSentencesCommand(program);
addDictionaryCommand(program);
program.commandsGroup('Draft translation:');
addTranslateCommands(program);
program.commandsGroup('Corpus research:');
addStudyCommand(program);
addTrainModelCommand(program);
addDirectionCommand(program);
program.commandsGroup('Help:').helpCommand(true);

// A reader such as `head` may stop early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => (error.code === 'EPIPE' ? process.exit() : fail(error)));
program.parseAsync().catch(fail);

function fail(error: Error): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : UNUSABLE_INPUT;
    return;
  }
  console.error(`translationese: ${reasonOf(error)}`);
  debuglog('translationese')('%o', error);
  process.exitCode = UNUSABLE_INPUT;
}
