import { performance } from 'node:perf_hooks';
import { parseDocument } from 'htmlparser2';
import { read, reread } from '../../server/src/formats/formats.ts';
import { seededRandom } from '../../server/src/learning/random.ts';

const WORDS =
  'il la di che per una con non porto traghetto perché città partenza biglietto mare è l’isola domani orario'.split(
    ' ',
  );
const random = seededRandom(1);
const sentence = (length) => `${Array.from({ length }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ')}.`;
const repeat = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');

const marked = (i) => (i % 5 === 0 ? `<g id="1">${sentence(4)}</g> &amp; <x id="2"/> ${sentence(8)}` : sentence(14));
const unit = (i) =>
  `<trans-unit id="${i}">\n <source>${marked(i)}</source>\n <target state="translated">${marked(i)}</target>\n</trans-unit>\n`;

const INPUTS = [
  ['20,000 words of wrapped text', 'text', repeat(200, () => `${sentence(100).replace(/(.{60,}?) /g, '$1\n')}\n\n`)],
  [
    '20,000 words of Markdown',
    'markdown',
    repeat(
      250,
      () =>
        `## ${sentence(5)}\n\n${sentence(50)} *${sentence(5)}* [${sentence(5)}](a.md)\n\n- ${sentence(7)}\n- ${sentence(8)}\n\n`,
    ),
  ],
  [
    '50,000 XLIFF units',
    'xliff',
    `<xliff version="1.2"><file source-language="en" target-language="it"><body>\n${repeat(50_000, unit)}</body></file></xliff>`,
  ],
];

function median(runs, time) {
  return Array.from({ length: runs }, time).sort((a, b) => a - b)[runs >> 1];
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export default function (print) {
  for (const [name, format, original] of INPUTS) {
    const ours = median(5, () => timed(() => read(original, format)));
    const peer = format === 'xliff' && {
      peer: 'htmlparser2, tree only',
      theirs: median(5, () => timed(() => parseDocument(original, { xmlMode: true }))),
    };
    print({ work: `Read ${name}`, unit: 'ms', ours, ...peer });

    let text = original;
    let reading = read(text, format);
    const keystroke = () => {
      const start = reading.segments[Math.floor(random() * reading.segments.length)].target.offset;
      text = [text.slice(0, start), 'a', text.slice(start)].join('');
      return timed(() => {
        reading = reread(reading, text, { start, oldEnd: start, newEnd: start + 1 });
      });
    };
    print({ work: `Read ${name} again after a keystroke`, unit: 'ms', ours: median(21, keystroke) });
  }
}
