import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';

// Node ignores this signal, so that a write past a size limit only fails. Once `signal-exit` has listened, it would kill.
process.on('SIGXFSZ', () => {});

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export async function inTemporaryFolder<T>(action: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'ropgen-'));
  const forget = onExit(() => remove(folder), { alwaysLast: true });
  try {
    return await action(folder);
  } finally {
    forget();
    remove(folder);
  }
}

/** Makes `folder` hold these files, by relative path, and nothing else. */
export function fillFolder(folder: string, files: Record<string, string | Uint8Array> = {}): string {
  remove(folder);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
