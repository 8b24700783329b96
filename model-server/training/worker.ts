/** The entry point of a thread that helps with training. */

import { parentPort, workerData } from 'node:worker_threads';
import { workThrough } from './work';

void workThrough(workerData).then((done) => parentPort?.postMessage(done));
