import { randomUUID } from 'node:crypto';
import { CancellationTokenSource, ProgressLocation, window, type CancellationToken, type Progress } from 'vscode';
import { ErrorCodes, ExecuteCommandRequest, ResponseError, WorkDoneProgress } from 'vscode-languageclient/node';
import { PROGRESS_TITLES, type Command, type Commands, type Outcome } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { tell } from './dialogs.ts';
import { withoutLinks } from './plain-text.ts';

/** For quick work a bar would only flash. */
const BAR_DELAY_MS = 500;

const DISCONNECTED: number[] = [
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
  ErrorCodes.MessageWriteError,
];

/** Runs a command of the language server. Its progress is a notification, since only those have a Cancel button. */
export async function runOnServer<Name extends Command>(
  client: Client,
  command: Name,
  argument: Commands[Name],
  stop?: CancellationToken,
): Promise<Outcome | null> {
  const cancellation = new CancellationTokenSource();
  stop?.onCancellationRequested(() => cancellation.cancel());
  const workDoneToken = randomUUID();
  let bar: Progress<{ message?: string; increment?: number }> | undefined;
  let delay: NodeJS.Timeout | undefined;
  let shownPercent = 0;

  function showBar(title: string): void {
    void window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      (progress, token) => {
        bar = progress;
        token.onCancellationRequested(() => cancellation.cancel());
        return result.catch(() => null);
      },
    );
  }

  // The work may begin only after a question.
  const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
    if (step.kind === 'begin') {
      delay = setTimeout(showBar, BAR_DELAY_MS, step.title);
    } else if (step.kind === 'report' && bar) {
      const increment = Math.max(0, (step.percentage ?? 0) - shownPercent);
      shownPercent += increment;
      bar.report({ message: withoutLinks(step.message ?? ''), increment });
    }
  });

  const params = { command, arguments: [argument], workDoneToken };
  const result: Promise<Outcome | null> = client.sendRequest(ExecuteCommandRequest.type, params, cancellation.token);
  const stopped = (): null => {
    const headline = `${PROGRESS_TITLES[command]} did not finish, because RoPGen was restarted or stopped.`;
    void tell(client, { level: 'warning', headline });
    return null;
  };
  try {
    const outcome = await result;
    // A server that is shutting down answers with the failure of its job, and tells the user nothing.
    return outcome?.level === 'error' && !client.isRunning() ? stopped() : outcome;
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return null;
    if (error instanceof ResponseError && DISCONNECTED.includes(error.code)) return stopped();
    void tell(client, { level: 'error', headline: (error as Error).message });
    return null;
  } finally {
    clearTimeout(delay);
    listener.dispose();
    cancellation.dispose();
  }
}
