// What the product offers, found from the product itself, so that nothing new goes untimed.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../support/lspClient.ts';

const PROTOCOL = 'server/src/protocol';

/** The commands and requests with whose name no work starts. */
export async function untimed(works) {
  const names = [...commandsUnder([]), ...customRequests(), ...(await standardRequests())];
  return names.filter((name) => !works.some((work) => `${work} `.startsWith(`${name} `)));
}

function commandsUnder(words) {
  const help = execFileSync(process.execPath, ['dist/cli.js', ...words, '--help'], { encoding: 'utf8' });
  const listed = help.replace(/^Arguments:\n( .*\n)*/m, '').match(/(?<=^ {2})(?!help |translationese )[a-z][a-z-]*/gm);
  return listed ? listed.flatMap((name) => commandsUnder([...words, name])) : [words.join(' ')];
}

const customRequests = () =>
  readdirSync(PROTOCOL).flatMap(
    (file) => readFileSync(join(PROTOCOL, file), 'utf8').match(/translationese\/\w+(?=': (\{|Job<))/g) ?? [],
  );

async function standardRequests() {
  const server = await connect();
  const { executeCommandProvider, ...others } = server.capabilities;
  server.stop();
  return [
    ...Object.keys(others).flatMap((key) =>
      key.endsWith('Provider') ? `textDocument/${key.replace('Provider', '')}` : [],
    ),
    ...executeCommandProvider.commands,
  ];
}
