/** The entry point of a thread of the pool. */

import { parentPort, workerData } from 'node:worker_threads';
import { doNextJob } from './pool.ts';

async function main(): Promise<void> {
  for (let done; (done = await doNextJob(workerData));) parentPort?.postMessage(done);
}

void main();
