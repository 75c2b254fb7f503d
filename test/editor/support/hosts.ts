// The two editors that the suite runs in. Each installs the VSIX into a new profile, opens a folder and gives its window.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { _electron, chromium } from 'playwright-core';

const VSIX = resolve('translationese.vsix');

const program = (variable, name) =>
  process.env[variable] ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const CODE_SERVER = program('CODE_SERVER', 'code-server');

const profileArguments = (profile) => [`--user-data-dir=${profile}`, `--extensions-dir=${join(profile, 'extensions')}`];

/** `onClose` takes each clean-up as soon as it is due, so that a start that fails half-way leaves nothing running. */
export const startHost = CODE_SERVER ? startCodeServer : startDesktop;

async function startCodeServer({ folder, profile, viewport, scale, flags, onClose }) {
  const executablePath = program('CHROMIUM', 'chromium');
  if (!executablePath) throw new Error('code-server needs a browser: put chromium on PATH, or set CHROMIUM.');

  // code-server runs on the first Node.js on PATH, and needs the one installed beside it.
  const PATH = dirname(CODE_SERVER) + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: profile, XDG_CONFIG_HOME: profile };
  execFileSync(CODE_SERVER, [...profileArguments(profile), '--install-extension', VSIX], { env });
  const options = ['--disable-telemetry', '--disable-update-check', ...flags];
  const server = spawn(
    CODE_SERVER,
    [...profileArguments(profile), '--bind-addr=127.0.0.1:0', '--auth=none', ...options],
    { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const ended = once(server, 'exit');
  const endGroup = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', endGroup);
  onClose(() => {
    process.off('exit', endGroup);
    endGroup();
    return ended;
  });
  const address = await addressOf(server);

  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
  onClose(() => browser.close());
  const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: 'en-GB' });
  await page.goto(`${address}?folder=${encodeURIComponent(folder)}`, { timeout: 0 });
  return page;
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/listening on (http:\S+)/)?.[1];
    if (!address) continue;
    // Its log must keep draining, or the server would block on a full pipe.
    server.stdout.on('data', () => {});
    return address;
  }
  throw new Error('code-server ended before it listened.');
}

async function startDesktop({ folder, profile, viewport, scale, flags, onClose }) {
  const executablePath = await downloadAndUnzipVSCode();
  await runVSCodeCommand([...profileArguments(profile), '--install-extension', VSIX]);
  const options = ['--no-sandbox', '--disable-telemetry', '--disable-updates', ...flags];
  const application = await _electron.launch({
    executablePath,
    args: [...profileArguments(profile), ...options, `--force-device-scale-factor=${scale}`, folder],
  });
  onClose(() => application.close());
  const page = await application.firstWindow();
  await page.setViewportSize(viewport);
  return page;
}
