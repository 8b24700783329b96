/** Shares out a list of jobs among all cores. Every thread takes the next job, until none is left. */

import { EventEmitter, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/errors.ts';
import { releaseTrees } from '../../core/syntax/parser.ts';
import { TASKS, type Task, type TaskName } from './tasks.ts';

type Outcome<Result> = { result: Result } | { failure: string };
type Done<Result = unknown> = [index: number, outcome: Outcome<Result>];

interface Work<Name extends TaskName> {
  task: Name;
  jobs: readonly Parameters<Task<Name>>[0][];
  /** What all of the jobs need. */
  shared?: Parameters<Task<Name>>[1];
  /** A thread takes about as long to start as this many jobs do. */
  jobsPerThread: number;
}

interface Queue extends Work<TaskName> {
  /** In shared memory: how many jobs have been taken. */
  taken: Int32Array;
}

/** Source that is run as it is, by a test or a benchmark, has no script that a thread could start from. */
const IS_BUILT = import.meta.url.endsWith('.js');
/** A syntax tree that outlives the young generation is copied and swept at a cost of a fifth of the work. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

/** Nothing, if every job has been taken. */
export async function doNextJob({ task, jobs, shared, taken }: Queue): Promise<Done | undefined> {
  const run = (await TASKS[task]()) as (job: unknown, shared: unknown) => Promise<unknown>;
  const index = Atomics.add(taken, 0, 1);
  if (index >= jobs.length) return undefined;
  const outcome = await run(jobs[index], shared).then(
    (result) => ({ result }),
    (error: unknown) => ({ failure: messageOf(error) }),
  );
  await releaseTrees();
  return [index, outcome];
}

/** Other threads start now. This one joins in while it waits for the outcomes, which come in the order of the jobs. */
export function startWork<Name extends TaskName>(
  work: Work<Name>,
): AsyncGenerator<Done<Awaited<ReturnType<Task<Name>>>>> {
  const { jobs, jobsPerThread } = work;
  const queue = { ...work, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const [ready, news] = [new Map<number, Outcome<unknown>>(), new EventEmitter()];
  let crash: unknown;
  const threads = IS_BUILT ? Math.min(availableParallelism() - 1, Math.floor(jobs.length / jobsPerThread)) : 0;
  for (let thread = 0; thread < threads; thread++)
    new Worker(new URL('thread.js', import.meta.url), { workerData: queue, resourceLimits })
      .on('message', (done: Done) => news.emit('news', ready.set(...done)))
      .on('error', (error) => news.emit('news', (crash = error)));

  async function* inOrder(): AsyncGenerator<Done> {
    try {
      for (let index = 0; index < jobs.length; index++) {
        while (!ready.has(index)) {
          if (crash) throw crash;
          const done = await doNextJob(queue);
          if (done) ready.set(...done);
          else if (!ready.has(index) && !crash) await once(news, 'news');
        }
        yield [index, ready.get(index) as Outcome<unknown>];
        ready.delete(index);
      }
    } finally {
      // If the caller gave up, so do the other threads.
      Atomics.store(queue.taken, 0, jobs.length);
    }
  }
  return inOrder() as ReturnType<typeof startWork<Name>>;
}
