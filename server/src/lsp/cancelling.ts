import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';

/** Its reason is the error that a cancelled request is answered with. */
export function signalOf(token: CancellationToken): AbortSignal {
  const cancelling = new AbortController();
  const cancel = () => cancelling.abort(new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.'));
  if (token.isCancellationRequested) cancel();
  token.onCancellationRequested(cancel);
  return cancelling.signal;
}
