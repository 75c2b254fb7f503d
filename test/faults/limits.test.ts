import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read } from '../../server/src/formats/formats.ts';
import { cli, folderWith } from '../support/cli.ts';
import { ENGLISH, xliff } from '../support/documents.ts';

/** Too little memory for what any of these files would become, and too little time to wait for one that never ends. */
const CAPPED = { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=150' }, timeout: 50_000 };

/** An archive that understates what it expands to. */
function lyingArchive() {
  const bytes = Buffer.from(zipSync({ 'word/document.xml': strToU8(`<w:document>${' '.repeat(1 << 22)}`) }));
  const ORIGINAL_SIZE_FIELD = 24;
  bytes.writeUInt32LE(100, bytes.indexOf('PK\x01\x02') + ORIGINAL_SIZE_FIELD);
  return bytes;
}

test('each file past a limit is refused by name, within a small heap, and the others are checked', () => {
  const named = (settings) => JSON.stringify(settings);
  const folder = folderWith({
    'a.txt': ENGLISH,
    'huge.tmx': '',
    'lying.docx': lyingArchive(),
    'deep.xlf': xliff([['1', 'Tief.', '<g>'.repeat(100_000)]]),
    'long.po': `msgid "Lang"\nmsgstr "${'word '.repeat(1e6)}"\n`,
    'marks.md': `${ENGLISH}\n${'*a_ '.repeat(20_000)}`,
    'nested/translationese.json': '['.repeat(100_000),
    'nested/a.txt': ENGLISH,
    'large/translationese.json': '',
    'large/a.txt': ENGLISH,
    'named/translationese.json': named({ model: 'bomb.model', calques: ['pipe.json'] }),
    'named/bomb.model': gzipSync(Buffer.alloc(1 << 27), { level: 1 }),
    'named/a.txt': ENGLISH,
  });
  truncateSync(join(folder, 'huge.tmx'), 2 ** 33);
  truncateSync(join(folder, 'large/translationese.json'), 2 ** 30);
  symlinkSync('/dev/zero', join(folder, 'endless.txt'));
  execFileSync('mkfifo', [join(folder, 'named/pipe.json')]);

  const { status, stdout, stderr } = cli(['check', '.'], { cwd: folder, ...CAPPED });
  expect(stderr.trim().split('\n').sort()).toEqual(
    [
      /deep\.xlf.*nests over 200 deep/,
      /endless\.txt: This is a device/,
      /huge\.tmx: The file is over the limit of 510 MB/,
      /large.translationese\.json: The file is over the limit of 16 MB/,
      /long\.po.*over 100,000 characters/,
      /lying\.docx: The document is damaged/,
      /marks\.md.*over 2,500 brackets/,
      /pipe\.json: It is not a file/,
      /bomb\.model is damaged/,
      /nested.translationese\.json: Its brackets nest over 200 deep/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect([status, stdout.match(/a\.txt: en, 17 words/g).length]).toEqual([2, 4]);
});

test('a paragraph of very many lines that opens with a bracket is read, and so is a link’s definition', () => {
  const { segments } = read(`[a]: b\n"Un titolo"\n[c]: d\n\n[${'riga\n'.repeat(15_000)}`, 'markdown');
  expect(segments.map(({ target }) => target.text.slice(0, 10))).toEqual(['[riga riga']);
});
