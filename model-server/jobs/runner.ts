import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { CancellationToken } from 'vscode-jsonrpc';
import type { Job, Progress } from '../protocol.ts';

export type JobMessage = { progress: Progress } | { result: unknown } | { error: string };

const MOST_MS_TO_END = 1000;

/** It is asked first, so that it can stop a compiler and remove its temporary files. */
function end(child: ChildProcess): void {
  child.kill('SIGTERM');
  setTimeout(() => child.kill('SIGKILL'), MOST_MS_TO_END).unref();
}

/**
 * Runs a job in a process of its own. Unlike a thread, a process can be ended in the middle of native code, gives all
 * its memory back, and takes nothing with it if it crashes.
 */
export function runJob(job: Job, token: CancellationToken, report: (progress: Progress) => void): Promise<unknown> {
  // The GPU packages may not load in an editor's own Node.
  const execPath = ('node' in job.params && job.params.node) || process.execPath;
  const child = fork(join(import.meta.dirname, 'model-job.js'), [String(process.pid)], { execArgv: [], execPath });
  return new Promise((resolve, reject) => {
    token.onCancellationRequested(() => reject(new Error('Cancelled')));
    child.on('message', (message: JobMessage) => {
      if ('progress' in message) report(message.progress);
      else if ('error' in message) reject(new Error(message.error));
      else resolve(message.result);
    });
    child.on('error', reject);
    child.on('close', (code, signal) =>
      reject(new Error(`The job stopped unexpectedly (${signal ?? `exit ${code}`})`)),
    );
    child.send(job);
  }).finally(() => end(child));
}
