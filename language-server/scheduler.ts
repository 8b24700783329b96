import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_REST_MS = 100;

/**
 * Runs a task for each document that changed: one at a time, and once for any number of changes that came meanwhile.
 * After a run it rests as long as the run took, so a burst of keystrokes can't keep the server busy with old text.
 */
export class Scheduler {
  private readonly waiting = new Set<string>();
  private isRunning = false;
  private readonly task: (uri: string) => Promise<void>;
  private readonly onError: (error: unknown) => void;
  private readonly leastRestMs: number;

  constructor(task: (uri: string) => Promise<void>, onError: (error: unknown) => void, leastRestMs = 0) {
    this.task = task;
    this.onError = onError;
    this.leastRestMs = leastRestMs;
  }

  schedule(uri: string): void {
    this.waiting.add(uri);
    if (!this.isRunning) void this.drain();
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    for (const uri of this.waiting) {
      this.waiting.delete(uri);
      const started = performance.now();
      await this.task(uri).catch(this.onError);
      await sleep(Math.max(this.leastRestMs, Math.min(performance.now() - started, LONGEST_REST_MS)));
    }
    this.isRunning = false;
  }
}
