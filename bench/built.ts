/** The built command, apart from `dist` so that a rebuild does not disturb a long run. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './corpora.ts';

const PRINT_PEAK_MEMORY = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

let built: string | undefined;

/** It is named after the code, so whatever is kept in it was made by that code. */
export function builtFolder(): string {
  if (built) return built;
  mkdirSync(CACHE, { recursive: true });
  const fresh = mkdtempSync(join(CACHE, 'building-'));
  execFileSync(process.execPath, ['scripts/build.ts', fresh], { cwd: ROOT });
  const digest = createHash('sha256')
    .update(readFileSync(join(fresh, 'cli.js')))
    .digest('hex');
  built = join(CACHE, `built-${digest.slice(0, 12)}`);
  if (existsSync(built)) rmSync(fresh, { recursive: true });
  else renameSync(fresh, built);
  return built;
}

export interface Run<Row> {
  rows: Row[];
  /** Wall-clock. */
  seconds: number;
  megabytes: number;
}

/** Runs it with `--json`. */
export function ropgen<Row>(...args: string[]): Run<Row> {
  const command = ['--import', PRINT_PEAK_MEMORY, join(builtFolder(), 'cli.js'), ...args, '--json'];
  const start = performance.now();
  const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
  const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
  const lines = output.trim().split('\n');
  const megabytes = Math.round((Number(lines.pop()) * 1024) / 1e6);
  return { rows: lines.map((line) => JSON.parse(line) as Row), seconds, megabytes };
}
