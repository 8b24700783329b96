import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { fillFolder } from '../../files/verify/folders.ts';

export const CLI = resolve(import.meta.dirname, '../../dist/cli.js');
export const SAMPLE = resolve(import.meta.dirname, '../../media/sample');

const scratch = mkdtempSync(join(tmpdir(), 'ropgen é '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, and the built command, run there. */
export function workspace(files = {}, environment = {}) {
  const folder = mkdtempSync(join(scratch, 'case-'));
  fillFolder(folder, files);
  const ropgen = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: folder,
      env: { ...process.env, ...environment },
      maxBuffer: 1e9,
    });
    const out = stdout.toString();
    const json = () =>
      out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    return { status, out, bytes: stdout, err: stderr.toString(), json };
  };
  return { folder, ropgen, path: (name) => join(folder, name) };
}
