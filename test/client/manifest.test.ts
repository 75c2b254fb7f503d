import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { EXTENSIONS } from '../../server/src/protocol/fileTypes.ts';
import { CUES, GENRES, SENSITIVITIES } from '../../server/src/protocol/findings.ts';
import { SEVERITIES } from '../../server/src/protocol/requests.ts';

const { contributes } = manifest;
const setting = (name) => contributes.configuration.properties[`translationese.${name}`];

test('the settings offer the values that the server takes', () => {
  expect(setting('genre').enum).toEqual(['auto', ...GENRES]);
  expect(setting('sensitivity').enum).toEqual(SENSITIVITIES);
  expect(setting('severity').enum).toEqual(SEVERITIES);
  const choice = { type: 'string', enum: [...SEVERITIES, 'off'] };
  expect(setting('cues').properties).toEqual(Object.fromEntries(Object.keys(CUES).map((cue) => [cue, choice])));
});

test('the language modes take the endings that the server reads', () => {
  for (const format of ['xliff', 'tmx']) {
    const { extensions } = contributes.languages.find(({ id }) => id === format);
    expect(extensions).toEqual(EXTENSIONS[format].map((ending) => `.${ending}`));
  }
});

test('every file that the manifest names exists and is shipped', () => {
  const paths = [...JSON.stringify(manifest).matchAll(/"(?:\.\/)?((?:dist|media|schemas|syntaxes)\/[^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect(paths).toContain('dist/extension.js');
  const isShipped = (path) => existsSync(path) && manifest.files.some((entry) => path.startsWith(entry));
  expect(paths.filter((path) => !isShipped(path))).toEqual([]);
});

test('every command in a menu, a key binding or a link is declared', () => {
  const declared = [
    ...contributes.commands.map(({ command }) => command),
    ...Object.values(contributes.views).flatMap((views) => views.map(({ id }) => `${id}.focus`)),
  ];
  const used = [...JSON.stringify(contributes).matchAll(/command(?:":"|:)(translationese[\w.]+)/g)].map(([, id]) => id);
  expect(used.filter((command) => !declared.includes(command))).toEqual([]);
});
