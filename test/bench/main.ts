// Runs the `NAME.bench.ts` files that are named, or else all but the `NAME.long.bench.ts`, and prints their rows as tables.
import { readdirSync } from 'node:fs';
import { untimed } from './coverage.ts';
import { skippedPeers } from './processes.ts';

const SUFFIX = '.bench.ts';
const wanted = process.argv.slice(2);
const known = readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const figure = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;
const duration = (ms) => (ms < 1000 ? figure(ms, 'ms') : figure(ms / 1000, 's'));

/** One figure, perhaps beside a peer's. A unit that ends in "/s" is a speed, any other a cost. */
function comparison({ work, unit, ours, peer, theirs }) {
  const ratio = unit.endsWith('/s') ? ours / theirs : theirs / ours;
  const beside = peer ? [`${peer}: ${figure(theirs, unit)}`, `${ratio.toFixed(1)}x`] : ['', ''];
  return { heading: '| Work | Ours | Peer | Ratio |\n|---|--:|--:|--:|', cells: [work, figure(ours, unit), ...beside] };
}

/**
 * Milliseconds on a small input, a usual one and one ten times larger. `work` starts with the name of a command or a request,
 * and `input` describes the usual one.
 */
const growth = ({ work, input, times }) => ({
  heading: '| Work | Usual input | Small | Usual | Ten times | Growth |\n|---|---|--:|--:|--:|--:|',
  cells: [`\`${work}\``, input, ...times.map(duration), `${(times[2] / times[1]).toFixed(1)}x`],
});

async function run(name) {
  const rows = [];
  let lastHeading;
  const start = performance.now();
  console.log(`\n## ${name}`);
  await require(`./${name}${SUFFIX}`).default((row) => {
    const { heading, cells } = row.times ? growth(row) : comparison(row);
    if (heading !== lastHeading) console.log(`\n${heading}`);
    lastHeading = heading;
    console.log(`| ${cells.join(' | ')} |`);
    rows.push(row);
  });
  console.log();
  for (const line of skippedPeers.splice(0)) console.log(line);
  console.log(`This took ${duration(performance.now() - start)}.`);
  return rows;
}

async function main() {
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}", only ${known.join(', ')}.`);
  const rows = [];
  for (const name of wanted.length > 0 ? wanted : known.filter((name) => !name.endsWith('.long'))) {
    rows.push(...(await run(name)));
  }
  const missing = wanted.length > 0 ? [] : await untimed(rows.filter(({ times }) => times).map(({ work }) => work));
  if (missing.length > 0) throw new Error(`No row times ${missing.join(', ')}.`);
}

main();
