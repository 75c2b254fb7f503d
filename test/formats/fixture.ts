import { expect } from 'vitest';
import { read } from '../../server/src/formats/formats.ts';
import { fileSpan } from '../../server/src/text/mappedText.ts';
import { PLACEHOLDER } from '../../server/src/text/placeholder.ts';

const show = (mapped) => mapped.text.replaceAll(PLACEHOLDER, '_');

/** A segment as `source => target [notes]`, with `_` for a placeholder. */
export function describeSegment({ source, target, skipped, unaligned, alternative }) {
  const notes = [skipped, unaligned, alternative && 'alternative'].filter(Boolean);
  return `${source ? `${show(source)} => ` : ''}${show(target)}${notes.length > 0 ? ` [${notes.join(', ')}]` : ''}`;
}

/**
 * Checks the segments of a fixture. In it, `⟦raw|prose⟧` marks what the words `prose` must map back to, `⟦words⟧` does
 * so for words that stand in the file as they read, and `⚠` where a problem starts.
 */
export function check(format, fixture, expected, options?) {
  const marks = [];
  const faults = [];
  let removed = 0;
  const text = fixture.replace(/⟦([^|⟧]*)(?:\|([^⟧]*))?⟧|⚠/g, (marker, raw = '', prose = raw, index) => {
    const start = index - removed;
    if (raw) marks.push({ prose, span: { start, end: start + raw.length } });
    else faults.push(start);
    removed += marker.length - raw.length;
    return raw;
  });
  const reading = read(text, format, options);
  expect(reading.segments.map(describeSegment)).toEqual(expected);
  expect(reading.problems.map(({ span }) => span.start)).toEqual(faults);
  for (const { prose, span } of marks) {
    const { target } = reading.segments.find((segment) => show(segment.target).includes(prose));
    const start = show(target).indexOf(prose);
    expect(fileSpan(target, { start, end: start + prose.length })).toEqual(span);
  }
  return reading;
}

export const xliff1 = (body, file = 'source-language="en" target-language="it"') =>
  `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file ${file}><body>\n${body}\n</body></file></xliff>`;

export const transUnit = (source, target, attributes = '', rest = '') =>
  `<trans-unit id="u" ${attributes}><source>${source}</source><target>${target}</target>${rest}</trans-unit>\n`;

export const xliff2 = (body, file = '') =>
  `<xliff version="2.1" srcLang="en" trgLang="it"><file id="f" ${file}>\n${body}\n</file></xliff>`;

export const tmx = (body, srclang = 'en') =>
  `<tmx version="1.4"><header srclang="${srclang}"/><body>\n${body}\n</body></tmx>`;

export const tuv = (lang, seg) => `<tuv xml:lang="${lang}"><seg>${seg}</seg></tuv>`;
