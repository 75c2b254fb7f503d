// The bundles hold other people's code, whose licences ask for their notices to go with it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the notice of every package that has code in the output of these esbuild runs. */
export function writeNotices(path, builds) {
  const files = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  writeFileSync(path, ['Translationese bundles these libraries.', ...notices].join(`\n\n${'='.repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|third-?party-?notices)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const terms = texts.length > 0 ? texts : [`By ${author?.name ?? author}. The package holds no licence text.`];
  return [`${name} ${version} (${license})`, ...terms].join('\n\n');
}
