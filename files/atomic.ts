import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { messageOf, UserError } from '../core/errors.ts';
import { statOf } from './paths.ts';

const PAUSES_MS = [10, 50, 200, 500, 1000];

/** Windows refuses while either file is open, as it is for a moment in a virus scanner or the model server. */
function renamePatiently(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return renameSync(from, to);
    } catch {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  renameSync(from, to);
}

function temporaryBeside(path: string): string {
  return `${path}.${randomUUID().slice(0, 8)}.tmp`;
}

/**
 * Replaces a file whole or not at all, through a link, and keeps its mode and owner. `write-file-atomic` won't do: it
 * takes a short write for a whole one, so a full disk leaves a truncated file in the old one's place.
 */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const old = statOf(path);
  if (old && !old.isFile()) throw new UserError(`${path} is not a file, so it can't be replaced`);
  const real = old ? realpathSync(path) : path;
  const temporary = temporaryBeside(real);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: old?.mode });
    if (old && process.getuid?.() === 0) chownSync(temporary, old.uid, old.gid);
    if (old) chmodSync(temporary, old.mode);
    renamePatiently(temporary, real);
  } catch (error) {
    if (statOf(temporary)) rmSync(temporary);
    throw new UserError(`${path} could not be written, and is as it was: ${messageOf(error)}`);
  }
}

/**
 * Writes into the file itself, as one with several hard links needs: a rename would part it from its other names. A copy
 * of the old content stays beside it until the new is whole.
 */
export function overwrite(path: string, content: Uint8Array): void {
  const old = readFileSync(path);
  const backup = temporaryBeside(path);
  // The file is cut only afterwards, so a full disk still has room for the old content.
  const put = (bytes: Uint8Array): void => {
    writeFileSync(path, bytes, { flag: 'r+', flush: true });
    truncateSync(path, bytes.length);
  };
  try {
    writeFileSync(backup, old, { flag: 'wx', flush: true, mode: 0o600 });
    put(content);
  } catch (error) {
    if (!readFileSync(path).equals(old)) put(old);
    rmSync(backup, { force: true });
    throw new UserError(`${path} could not be written, and is as it was: ${messageOf(error)}`);
  }
  rmSync(backup);
}
