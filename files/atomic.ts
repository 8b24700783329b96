import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { messageOf, UserError } from '../core/errors';

/**
 * Replaces a file whole or not at all, through a link, and keeps its mode and owner. `write-file-atomic` won't do: it
 * takes a short write for a whole one, so a full disk leaves a truncated file in the old one's place.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new UserError(`${path} is not a file, so it can't be replaced`);
  const real = old ? realpathSync(path) : path;
  const temporary = `${real}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renameSync(temporary, real);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw new UserError(`${path} could not be written, and is as it was: ${messageOf(error)}`);
  }
}
