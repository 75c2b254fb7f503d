// Compares the readers with independent counts of files from real tools, where those files are present.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { po } from '../../server/src/formats/readers/po.ts';
import { cueAt } from '../../server/src/formats/readers/subtitleCues.ts';
import { tbx } from '../../server/src/formats/readers/tbx.ts';
import { tmx } from '../../server/src/formats/readers/tmx.ts';
import { xliff } from '../../server/src/formats/readers/xliff.ts';
import { readDocumentFile } from '../../server/src/storage/files/documents.ts';

const FOLDER = process.env.FORMAT_SAMPLES ?? '';
const MANIFEST = join(FOLDER, 'manifest.tsv');
const READERS = { xliff, tmx, tbx, po };

const rows = (FOLDER ? readFileSync(MANIFEST, 'utf8').trim().split('\n').slice(1) : [])
  .map((line) => line.split('\t'))
  .filter(([, , validity, , , , , , parse]) => validity === 'valid' && parse === 'ok')
  .map(([path, kind, , units, targets]) => ({ path, kind, units: Number(units), targets: Number(targets) }));
const ofKind = (pattern) => rows.filter(({ kind }) => pattern.test(kind));

const NOT_THE_UNITS_OWN = ['obsolete', 'match candidate'];

describe.skipIf(rows.length === 0)('files from real tools', () => {
  test.each(ofKind(/xliff|tmx|tbx|po/))(
    '$path has $units units, $targets with a target',
    ({ path, units, targets }) => {
      const { text, format } = readDocumentFile(join(FOLDER, path));
      const reader = READERS[format];
      const found = [...reader.units(text, 0, reader.start(text, {}))]
        .map(({ segments }) => segments.filter(({ skipped }) => !NOT_THE_UNITS_OWN.includes(skipped)))
        .filter((segments) => segments.length > 0);
      expect(found).toHaveLength(units);
      // The manifest counts a target that is only a variable, or only a status, but none that is only a tag.
      const holding = (pattern) =>
        found.filter((segments) => segments.some(({ target }) => pattern.test(target.text))).length;
      const statuses = text.match(/>\[NAB: [A-Z ]+\]</g)?.length ?? 0;
      expect(holding(/[^\s\uFFFC]/)).toBeLessThanOrEqual(targets - statuses);
      expect(holding(/\S/)).toBeGreaterThanOrEqual(targets - statuses);
    },
  );

  test.each(ofKind(/srt|vtt/))('$path has $units cues', ({ path, units }) => {
    const { text } = readDocumentFile(join(FOLDER, path));
    let count = 0;
    for (let cue = cueAt(text, 0); cue; cue = cueAt(text, cue.end)) if (cue.times) count++;
    expect(count).toBe(units);
  });
});
