import { type Command, Option } from 'commander';
import { tuneForQuickStart } from './quickStart.ts';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, for any editor that speaks LSP')
    .option('--stdio', 'talk over standard input and output (the default)')
    .addOption(new Option('--node-ipc').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async ({ stdio, nodeIpc }) => {
      if (!stdio && !nodeIpc) process.argv.push('--stdio');
      tuneForQuickStart();
      (await import('../lsp/server.ts')).startServer();
    });
}
