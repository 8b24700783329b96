import { randomUUID } from 'node:crypto';
import { CancellationTokenSource, ProgressLocation, window, type Progress } from 'vscode';
import { ExecuteCommandRequest, WorkDoneProgress } from 'vscode-languageclient/node';
import type { Command, Commands, Outcome } from '../language-server/protocol.ts';
import type { Client } from './client.ts';
import { withoutLinks } from './plain-text.ts';

/** For quick work a bar would only flash. */
const BAR_DELAY_MS = 500;

/** Runs a command of the language server. Its progress is a notification, since only those have a Cancel button. */
export async function runOnServer<Name extends Command>(
  client: Client,
  command: Name,
  argument: Commands[Name],
): Promise<Outcome | null> {
  const cancellation = new CancellationTokenSource();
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
  try {
    return await result;
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return null;
    throw error;
  } finally {
    clearTimeout(delay);
    listener.dispose();
    cancellation.dispose();
  }
}
