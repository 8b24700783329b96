import { createHash } from 'node:crypto';
import { createReadStream, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MissingCommand } from './build.ts';
import { fillFolder } from './folders.ts';
import { MAX_OUTPUT_BYTES, runProcess, type Command, type Finished, type ProcessOptions } from './process.ts';

/** All that is compared of a run. Plain JSON: the streams have one character for each byte. */
export interface Behaviour {
  status: Finished['status'];
  stdout: string;
  stderr: string;
  /** The checksums of the files that it wrote, by path. */
  files: Record<string, string>;
}

export interface Conditions extends Pick<ProcessOptions, 'timeLimit' | 'env'> {
  stdin: string | Uint8Array;
  /** Files that hold the input too, for a program that opens it by name. */
  inputNames?: readonly string[];
}

async function checksum(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** Runs a program in an empty folder below `folder`. */
export async function observe(start: Command, folder: string, conditions: Conditions): Promise<Behaviour> {
  const { stdin, inputNames = [], timeLimit, env } = conditions;
  const cwd = fillFolder(join(folder, 'run'), Object.fromEntries(inputNames.map((name) => [name, stdin])));
  const stdinPath = join(folder, 'stdin');
  writeFileSync(stdinPath, stdin);
  const { status, stdout, stderr } = await runProcess(start, { cwd, env, stdinPath, timeLimit });
  if (status === 'missing') throw new MissingCommand(start);
  const input = await checksum(stdinPath);
  const files: [string, string][] = [];
  const written = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const name of written.map((entry) => relative(cwd, join(entry.parentPath, entry.name))).sort()) {
    const sum = await checksum(join(cwd, name));
    if (sum !== input || !inputNames.includes(name)) files.push([name, sum]);
  }
  return {
    status,
    stdout: stdout.toString('latin1'),
    // A Java stack trace names lines and methods, which any rewrite may move.
    stderr: stderr.toString('latin1').replace(/^\s+at \S+\(.*\)\r?\n/gm, ''),
    files: Object.fromEntries(files),
  };
}

/** Why a run did not reach an end of its own, as a phrase that follows the program's name. */
export function mishap({ status }: Behaviour): string | undefined {
  if (status === 'timeout') return 'runs past the time limit';
  if (status === 'overflow') return `prints more than ${MAX_OUTPUT_BYTES / 2 ** 20} MB`;
  if (typeof status === 'string') return `crashes with ${status}`;
  // Windows has no signals: a crash is an exit with a code such as 0xC0000005.
  return status >>> 16 === 0xc000 ? `crashes with 0x${status.toString(16).toUpperCase()}` : undefined;
}

function firstChange(before: string, after: string): string {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const at = old.findIndex((line, index) => line !== now[index]);
  const line = at < 0 ? old.length : at;
  const show = (text?: string): string =>
    text === undefined ? 'nothing' : JSON.stringify(Buffer.from(text, 'latin1').toString().slice(0, 60));
  return `line ${line + 1} is ${show(now[line])}, not ${show(old[line])}`;
}

/** How `after` differs, as a phrase that follows the program's name. */
export function difference(before: Behaviour, after: Behaviour): string | undefined {
  if (before.status !== after.status) return mishap(after) ?? `exits with ${after.status}, not ${before.status}`;
  if (before.stdout !== after.stdout) return `prints something else: ${firstChange(before.stdout, after.stdout)}`;
  const file = Object.keys({ ...before.files, ...after.files }).find(
    (name) => before.files[name] !== after.files[name],
  );
  if (file !== undefined) return after.files[file] ? `writes something else to ${file}` : `does not write ${file}`;
  if (before.stderr === after.stderr) return undefined;
  return `prints something else to standard error: ${firstChange(before.stderr, after.stderr)}`;
}

/** Programs log their running time there, so standard error counts only where the original's repeats. */
export function withoutStderr(behaviour: Behaviour): Behaviour {
  return { ...behaviour, stderr: '' };
}
