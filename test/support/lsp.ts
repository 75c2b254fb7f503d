import { onTestFinished } from 'vitest';
import { connect } from './lspClient.ts';

export { uriOf } from './lspClient.ts';

/** A server that ends with the test; see `connect` for the options. */
export async function startServer(options = {}) {
  const client = await connect(options);
  onTestFinished(client.stop);
  return client;
}
