import { watchFile } from 'node:fs';

const INTERVAL_MS = 1000;

/** Notices when a file appears, is replaced or goes. Polling works before its folder exists, and on shares. */
export class FileWatcher {
  private readonly watched = new Set<string>();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  watch(path: string): void {
    if (this.watched.has(path)) return;
    this.watched.add(path);
    watchFile(path, { interval: INTERVAL_MS, persistent: false }, (now, before) => {
      if (now.mtimeMs !== before.mtimeMs || now.ino !== before.ino) this.onChange();
    });
  }
}
