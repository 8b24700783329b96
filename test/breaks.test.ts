import { cpSync, existsSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import pLimit from 'p-limit';
import { expect, it } from 'vitest';
import { QUICK_JVM } from '../bench/harness/javac.ts';
import { CONCURRENCY } from '../bench/harness/outcome.ts';
import { inTemporaryFolder } from '../files/verify/folders.ts';
import { runProcess } from '../files/verify/process.ts';
import { CLI, SAMPLE } from './cli/command.ts';
import { LOMBOK_JAR } from './hazards/hazard.ts';
import { describeWith, hasCompilers } from './needs.ts';

const BREAKS = resolve(import.meta.dirname, 'breaks');
const SOURCES = '*.{c,cpp,java}';

const rows = parse(readFileSync(join(BREAKS, 'index.tsv')), { columns: true, delimiter: '\t', quote: false });
const inTurn = pLimit(CONCURRENCY);

function commandsFor(folder) {
  const flagsPath = join(folder, 'flags');
  const flags = existsSync(flagsPath) ? readFileSync(flagsPath, 'utf8').trim().split(' ') : [];
  // In this order, a module is compiled before the file that imports it.
  const sources = globSync(SOURCES, { cwd: folder }).sort();
  if (sources[0].endsWith('.java')) {
    const compile = ['javac', ...QUICK_JVM.map((option) => `-J${option}`), ...flags, ...sources];
    return { compile, start: ['java', ...QUICK_JVM, '-cp', '.', 'Main'] };
  }
  const compiler = sources[0].endsWith('.c') ? ['gcc', '-std=gnu11'] : ['g++', '-std=gnu++17'];
  return { compile: [...compiler, ...flags, ...sources, '-lm', '-o', 'program'], start: [join(folder, 'program')] };
}

async function expectSuccess(command, cwd) {
  const { status, stderr } = await runProcess(command, { cwd, timeLimit: 120 });
  expect(status, stderr.toString()).toBe(0);
}

/** Restyles a copy of the program with no compiler check. If that changed it, it must still print the same. */
async function expectUnbroken(name, args, scratch) {
  const folder = join(scratch, name);
  for (const copied of [name, 'like']) cpSync(join(BREAKS, copied), join(scratch, copied), { recursive: true });
  await expectSuccess([process.execPath, CLI, ...args, '--no-verify', '--write'], folder);
  const file = args.at(-1);
  if (readFileSync(join(folder, file)).equals(readFileSync(join(BREAKS, name, file)))) return;
  const { compile, start } = commandsFor(folder);
  await expectSuccess(compile, folder);
  const { stdout } = await runProcess(start, { cwd: folder, timeLimit: 60 });
  expect(stdout.toString()).toBe(readFileSync(join(folder, 'stdout'), 'utf8'));
}

describeWith('gcc, g++, javac and Lombok', hasCompilers() && existsSync(LOMBOK_JAR), 'with no compiler check', () => {
  for (const { folder, command } of rows) {
    const words = command.split(' ').slice(1);
    for (const line of new Set([words.join(' '), `hide ${words.at(-1)}`])) {
      const args = line.split(' ').map((word) => word.replace('AUTHORS', () => join(SAMPLE, 'authors')));
      it.concurrent(`${folder} prints the same after ${line}`, () =>
        inTurn(() => inTemporaryFolder((scratch) => expectUnbroken(folder, args, scratch))),
      );
    }
  }
});
