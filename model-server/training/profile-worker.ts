/** The entry point of the thread that measures profiles while the network trains. */
import { parentPort, workerData } from 'node:worker_threads';
import { workThrough } from './profile-queue';

void workThrough(workerData).then((done) => parentPort?.postMessage(done));
