import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';

export const MAX_OUTPUT_BYTES = 16 * 2 ** 20;

export type Command = readonly string[];

export interface ProcessOptions {
  /** In seconds. */
  timeLimit: number;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** A file and not a pipe, as with `<` in a shell, since programs may seek in it. */
  stdinPath?: string;
}

export interface Finished {
  /** The exit code, the name of a signal, or why we stopped the process or could not start it. */
  status: number | NodeJS.Signals | 'timeout' | 'overflow' | 'missing';
  stdout: Buffer;
  stderr: Buffer;
}

// Otherwise Windows prefers a `gcc.exe` in the working folder, whose files may be anyone's.
if (process.platform === 'win32') process.env.NoDefaultCurrentDirectoryInExePath = '1';

const HAS_GROUPS = process.platform !== 'win32';

/** Compilers start other programs, and so does the `java` that Oracle puts on the path. */
function killWithChildren({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, 'SIGKILL');
    // Once a process has ended, Windows may give its id to another.
    else if (exitCode === null && signalCode === null)
      spawnSync(join(process.env.SystemRoot ?? 'C:/Windows', 'System32/taskkill'), ['/pid', `${pid}`, '/t', '/f']);
  } catch {
    // It has ended already.
  }
}

/** Runs a command without a shell. Nothing in its process group outlives it, or us. */
export function runProcess([program, ...args]: Command, options: ProcessOptions): Promise<Finished> {
  const { cwd, env, stdinPath, timeLimit } = options;
  const stdin = stdinPath === undefined ? 'ignore' : openSync(stdinPath, 'r');
  const child = spawn(program, args, { cwd, env, stdio: [stdin, 'pipe', 'pipe'], detached: HAS_GROUPS });
  if (stdin !== 'ignore') closeSync(stdin);

  const kill = (): void => killWithChildren(child);
  let stopped: Finished['status'] | undefined;
  const stop = (why: Finished['status']): void => {
    stopped ??= why;
    kill();
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  let size = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream?.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_OUTPUT_BYTES) stop('overflow');
      else chunks.push(chunk);
    });
    return chunks;
  });
  const timer = setTimeout(() => stop('timeout'), timeLimit * 1000);
  const forget = onExit(kill);
  child.on('error', () => stop('missing')).on('exit', kill);
  return new Promise((resolve) => {
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      forget();
      resolve({ status: stopped ?? signal ?? code ?? 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) });
    });
  });
}
