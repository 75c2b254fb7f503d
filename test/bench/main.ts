// Runs every `NAME.bench.ts` of this folder, or those named, and prints their rows as one table.
import { readdirSync } from 'node:fs';

const SUFFIX = '.bench.ts';
const wanted = process.argv.slice(2);
const names = readdirSync(__dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .filter((name) => wanted.length === 0 || wanted.includes(name));

const figure = (value, unit) => `${Number(value.toPrecision(3)).toLocaleString('en')} ${unit}`;

/** A row is `{work, unit, ours, peer?, theirs?}`; a unit that ends in "/s" is a speed, any other a cost. */
function printRow({ work, unit, ours, peer, theirs }) {
  const ratio = unit.endsWith('/s') ? ours / theirs : theirs / ours;
  const comparison = peer ? `${peer}: ${figure(theirs, unit)} | ${ratio.toFixed(1)}x` : '|';
  console.log(`| ${work} | ${figure(ours, unit)} | ${comparison} |`);
}

async function main() {
  console.log('| Work | Ours | Peer | Ratio |\n|---|--:|--:|--:|');
  for (const name of names) await require(`./${name}${SUFFIX}`).default(printRow);
}

main();
