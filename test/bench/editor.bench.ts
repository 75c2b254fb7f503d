// What a typist waits for. Ours is timed over the protocol; each peer runs in a process of its own, given whole texts.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { connect } from '../support/lspClient.ts';
import { largeXliff, median, sentencePairs, takeText, timed } from './prose.ts';

const ROUNDS_BY_PEER = { 'cspell-lib': 7, 'harper.js': 1 };
const WORK = [
  'Start, to the findings of 100 words',
  'Open 20,000 words',
  'Open 20,000 more',
  'One edit in 20,000 words',
];

/** Offsets of spaces, spread over the text. */
const editPlaces = (text, count, mark = ' ') =>
  Array.from({ length: count }, (_, i) => text.indexOf(mark, ((i + 0.5) * text.length) / (count + 1)) + mark.length);

async function keystrokes(document, places) {
  const times = [];
  for (const at of places.toReversed()) {
    // The client's own copy of the text is brought up to date before the clock starts.
    document.send([{ range: document.rangeOf(at, at), text: 'a ' }]);
    times.push(await timed(document.published));
  }
  return times;
}

async function ours(short, long, another) {
  let server;
  let document;
  const start = await timed(async () => {
    server = await connect();
    await server.open('untitled:short', short);
  });
  const open = await timed(async () => {
    document = await server.open('untitled:long', long);
  });
  const next = await timed(() => server.open('untitled:another', another));
  const edit = median(await keystrokes(document, editPlaces(long, 21)));
  server.stop();
  return [start, open, next, edit];
}

async function theirs(name, short, long, another) {
  let peer;
  const check = (text) => peer.send(text) && once(peer, 'message');
  const start = await timed(() => {
    peer = fork(join(__dirname, 'editorPeer.mjs'), [name], { execArgv: [] });
    return check(short);
  });
  const open = await timed(() => check(long));
  const next = await timed(() => check(another));
  const edits = [];
  for (const at of editPlaces(long, 3)) edits.push(await timed(() => check(`${long.slice(0, at)}a ${long.slice(at)}`)));
  peer.kill();
  return [start, open, next, median(edits)];
}

export default async function (print) {
  const pairs = sentencePairs();
  const large = largeXliff(pairs, 50_000);
  const texts = [takeText(pairs, 100), takeText(pairs, 20_000), takeText(pairs, 20_000)];
  for (const [peer, rounds] of Object.entries(ROUNDS_BY_PEER)) {
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push([await ours(...texts), await theirs(peer, ...texts)]);
    for (const [i, work] of WORK.entries()) {
      const [mine, its] = [0, 1].map((side) => median(runs.map((run) => run[side][i])));
      print({ work, unit: 'ms', ours: mine, peer, theirs: its });
    }
  }

  const server = await connect();
  let document;
  const open = await timed(async () => {
    document = await server.open('memory:/large.xlf', large);
  });
  const times = await keystrokes(document, editPlaces(large, 41, '<target>'));
  server.stop();
  print({ work: 'Open a 50,000-unit XLIFF file', unit: 'ms', ours: open });
  print({ work: 'One edit in 50,000 units, median', unit: 'ms', ours: median(times) });
  print({ work: 'One edit in 50,000 units, slowest of 41', unit: 'ms', ours: Math.max(...times) });
}
