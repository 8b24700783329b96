import { randomUUID } from 'node:crypto';
import { CancellationTokenSource, ProgressLocation, window, type Progress } from 'vscode';
import { ExecuteCommandRequest, WorkDoneProgress } from 'vscode-languageclient/node';
import type { Command, Commands, Message } from '../language-server/protocol';
import type { Client } from './client';
import { withoutLinks } from './plain-text';

/** Runs a command of the language server. Its progress is a notification, since only those have a Cancel button. */
export async function runOnServer<Name extends Command>(
  client: Client,
  command: Name,
  argument: Commands[Name],
): Promise<Message | null> {
  const cancellation = new CancellationTokenSource();
  const workDoneToken = randomUUID();
  let bar: Progress<{ message?: string; increment?: number }> | undefined;
  let shownPercent = 0;

  // The bar appears when the work begins, which may be after a question.
  const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
    if (step.kind === 'begin') {
      const options = { location: ProgressLocation.Notification, title: step.title, cancellable: true };
      void window.withProgress(options, (progress, token) => {
        bar = progress;
        token.onCancellationRequested(() => cancellation.cancel());
        return result.catch(() => null);
      });
    } else if (step.kind === 'report') {
      const increment = Math.max(0, (step.percentage ?? 0) - shownPercent);
      shownPercent += increment;
      bar?.report({ message: withoutLinks(step.message ?? ''), increment });
    }
  });

  const params = { command, arguments: [argument], workDoneToken };
  const result: Promise<Message | null> = client.sendRequest(ExecuteCommandRequest.type, params, cancellation.token);
  try {
    return await result;
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return null;
    throw error;
  } finally {
    listener.dispose();
    cancellation.dispose();
  }
}
