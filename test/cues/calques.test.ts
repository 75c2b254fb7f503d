import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createAnalyser } from '../../server/src/analysis/analyser.ts';
import { parseCalqueList } from '../../server/src/analysis/project/calqueList.ts';
import { calqueRules } from '../../server/src/cues/rule.ts';
import { bundledLibrary } from '../../server/src/storage/models/library.ts';

const library = bundledLibrary();
const analyser = createAnalyser(library);

/** At high sensitivity, so that an entry's measured rarity does not decide. */
function calqueAdviceFor(sentence: string, language: string) {
  const { findings, words } = analyser.open(sentence, { format: 'text', language, sensitivity: 'high' }).check();
  expect(words, `“${sentence}” was not checked`).toBeGreaterThan(0);
  return findings.flatMap(({ evidence }) => evidence.filter(({ cue }) => cue === 'calque').map(({ advice }) => advice));
}

describe.each(library.languages())('the bundled calques of %s', (language) => {
  const path = `server/languages/${language}/calques.json`;
  const list = parseCalqueList(readFileSync(path, 'utf8'), path);
  const rules = calqueRules(list);

  test('name their language, and no two share a pattern or their advice', () => {
    expect(list.language).toBe(language);
    expect(new Set(rules.map(({ pattern }) => pattern)).size).toBe(rules.length);
    expect(new Set(rules.map(({ advice }) => advice)).size).toBe(rules.length);
  });

  list.calques.forEach(({ pattern, regions, flag, allow }, i) => {
    test(pattern, () => {
      for (const tag of regions?.map((region) => `${language}-${region}`) ?? [language]) {
        for (const sentence of flag) expect(calqueAdviceFor(sentence, tag), sentence).toContain(rules[i].advice);
        for (const sentence of allow) expect(calqueAdviceFor(sentence, tag), sentence).toEqual([]);
      }
    });
  });
});
