/** Shares out a list of jobs among all cores. Every thread takes the next job, until none is left. */

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/errors';
import { analyse } from '../../core/semantics/program';
import type { Source } from '../../core/source';
import { styleOf } from '../../core/style/measure';
import type { Style } from '../../core/style/style';
import { prepareParser, releaseTrees } from '../../core/syntax/parser';
import { makeCopies } from '../hardening/copies';

const TASKS = {
  style: (source: Source): Style => styleOf(analyse(source)),
  copies: makeCopies,
};

type Tasks = typeof TASKS;
type Outcome<Name extends keyof Tasks> = { result: Awaited<ReturnType<Tasks[Name]>> } | { failure: string };

export interface Queue {
  task: keyof Tasks;
  jobs: readonly unknown[];
  /** What all of the jobs need. */
  shared: unknown;
  /** In shared memory: how many jobs have been taken. */
  taken: Int32Array;
}

/** Source that is run as it is, by a test or a benchmark, has no script that a thread could start from. */
const IS_BUILT = import.meta.url.endsWith('.js');
/** A thread takes about as long to start as this many jobs do. */
const JOBS_PER_THREAD = 40;

export async function workThrough(
  { task, jobs, shared, taken }: Queue,
  onProgress?: (fraction: number) => void,
): Promise<[number, unknown][]> {
  const run = TASKS[task] as (job: unknown, shared: unknown) => unknown;
  const done: [number, unknown][] = [];
  for (let index; (index = Atomics.add(taken, 0, 1)) < jobs.length;) {
    await prepareParser();
    try {
      done.push([index, { result: await run(jobs[index], shared) }]);
    } catch (error) {
      done.push([index, { failure: messageOf(error) }]);
    }
    await releaseTrees();
    onProgress?.(index / jobs.length);
  }
  return done;
}

async function onAnotherThread(queue: Queue): Promise<[number, unknown][]> {
  const [done] = await once(
    new Worker(new URL('training-worker.js', import.meta.url), { workerData: queue }),
    'message',
  );
  return done;
}

/** Other threads start now. `finish` joins in on this one, and gives the outcomes in the order of the jobs. */
export function startWork<Name extends keyof Tasks>(
  task: Name,
  jobs: readonly Parameters<Tasks[Name]>[0][],
  shared?: Parameters<Tasks[Name]>[1],
): { finish(onProgress?: (fraction: number) => void): Promise<Outcome<Name>[]> } {
  const queue = { task, jobs, shared, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const threads = IS_BUILT ? Math.min(availableParallelism() - 1, Math.floor(jobs.length / JOBS_PER_THREAD)) : 0;
  const elsewhere = Array.from({ length: threads }, () => onAnotherThread(queue));
  return {
    async finish(onProgress) {
      const done = (await Promise.all([workThrough(queue, onProgress), ...elsewhere])).flat();
      return done.sort(([a], [b]) => a - b).map(([, outcome]) => outcome as Outcome<Name>);
    },
  };
}
