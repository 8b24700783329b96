/** A job process's entry point: it does one job, and is then ended by the model server. */
import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/errors.ts';
import { prepareParser } from '../../core/syntax/parser.ts';
import type { Job } from '../protocol.ts';
import { HANDLERS, type Handler } from './handlers.ts';
import type { JobMessage } from './runner.ts';

/** A busy job never sees its pipe close, so a thread watches for it. Windows ends a dead parent's children itself. */
const END_WITH_PARENT = `
  const { workerData: parent } = require('node:worker_threads');
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGKILL'), 250);`;

function send(message: JobMessage): void {
  // With a callback, a server that has ended is no uncaught error.
  process.send?.(message, () => {});
}

let reportedPercent = -1;

function report(fraction: number, message?: string): void {
  const percent = Math.floor(fraction * 100);
  if (percent !== reportedPercent) send({ progress: { fraction, message } });
  reportedPercent = percent;
}

async function run(job: Job): Promise<unknown> {
  await prepareParser();
  return (HANDLERS[job.name] as Handler<typeof job.name>)(job.params, report);
}

// Typing comes first.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
new Worker(END_WITH_PARENT, { eval: true, workerData: Number(process.argv[2]) });

process.once('message', (job: Job) =>
  run(job).then(
    (result) => send({ result }),
    (error: unknown) => send({ error: messageOf(error) }),
  ),
);
