// Preloaded into the product and its workers. It leaves a mark, since the product might swallow an error.
const { writeSync } = require('node:fs');

const refuse = (what) => () => {
  writeSync(2, `The network was used: ${what}\n`);
  throw new Error('There is no network.');
};

require('node:net').Socket.prototype.connect = refuse('a connection');
require('node:dgram').createSocket = refuse('a datagram socket');
require('node:dns').lookup = refuse('a name look-up');
globalThis.fetch = refuse('fetch');
