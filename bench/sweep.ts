/** Sends every file of every corpus through four commands, and counts those that get no answer. */
import { range } from 'd3-array';
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { sourcesAt } from '../files/sources.ts';
import { builtFolder, ropgen } from './built.ts';
import { corpusFolder, FOLDED_CORPORA, SAMPLE } from './corpora.ts';
import { millisecondsOf } from './timing.ts';

const FILES_PER_RUN = 2000;
/** A run that takes longer than this has hung. */
const MOST_MINUTES = 10;

/** A command answers in order, so the first file without an answer is the one that stopped it. */
async function unanswered(command: readonly string[], files: readonly string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const args = [join(builtFolder(), 'cli.js'), ...command, '--json', ...files];
  const options = { maxBuffer: Infinity, timeout: 60_000 * MOST_MINUTES };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options).catch((error) => error);
  const answered = stdout.split('\n').length - 1;
  if (answered === files.length) return [];
  console.error(`${command[0]} ${files[answered]}: ${stderr.slice(0, 300)}`);
  return [files[answered], ...(await unanswered(command, files.slice(answered + 1)))];
}

export async function run(): Promise<boolean> {
  const model = join(builtFolder(), 'sweep.ropgen');
  ropgen('train', SAMPLE, '--out', model);
  const commands = [['style'], ['predict', '--model', model], ['imitate', '--like', SAMPLE], ['hide']];
  let faults = 0;
  for (const corpus of [...FOLDED_CORPORA, 'ai-soco-test', 'ai-soco-train'] as const) {
    const files = sourcesAt(corpusFolder(corpus));
    const runs = range(0, files.length, FILES_PER_RUN).map((at) => files.slice(at, at + FILES_PER_RUN));
    const faultsBefore = faults;
    const spent = await millisecondsOf(() =>
      pLimit(availableParallelism()).map(
        commands.flatMap((command) => runs.map((some) => ({ command, some }))),
        ({ command, some }) => unanswered(command, some).then(({ length }) => (faults += length)),
      ),
    );
    console.log(`${corpus}: ${files.length} files, ${faults - faultsBefore} unanswered, ${Math.round(spent / 1000)} s`);
  }
  return faults === 0;
}
