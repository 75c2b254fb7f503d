import { CancellationError, ProgressLocation, window } from 'vscode';
import type { Requests } from '../../server/src/protocol/requests.ts';
import type { Extension } from './context.ts';

/** Shows a long request's progress, with a button that cancels it. */
export function runJob<Method extends keyof Requests>(
  { server }: Extension,
  title: string,
  method: Method,
  params: Requests[Method]['params'],
): Thenable<Requests[Method]['result']> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) =>
    server.requestWithProgress(method, params, progress, token).catch((error) => {
      throw token.isCancellationRequested ? new CancellationError() : error;
    }),
  );
}
