import { execFile } from 'node:child_process';
import { join, parse } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { sourcesBelow } from '../../files/sources.ts';
import { SAMPLE, scratchFolder } from '../language-server/fixtures.ts';
import { describeWith, hasCompilers } from '../needs.ts';

const INPUT = '8\n12 -5 7 18 -40 1 13 6\n';
const ANSWERS = { primes: '2 13', inversions: '14 5', stretch: '32 12', coprime: '21 6', rises: '4 3' };

const run = promisify(execFile);

describeWith('gcc, g++ and javac', hasCompilers(), 'the sample programs', () => {
  const scratch = scratchFolder();

  async function commandOf(file) {
    const path = join(SAMPLE, file);
    if (file.endsWith('.java')) return ['java', ['-XX:TieredStopAtLevel=1', path]];
    const program = join(scratch, `${file.replace(/\W/g, '_')}.exe`);
    await run(file.endsWith('.c') ? 'gcc' : 'g++', [path, '-o', program]);
    return [program, []];
  }

  it.each(sourcesBelow(SAMPLE))('%s prints the answer to its task', async (file) => {
    const running = run(...(await commandOf(file)));
    running.child.stdin.end(INPUT);
    const task = file.startsWith('try-it') ? 'rises' : parse(file).name.toLowerCase();
    expect((await running).stdout.trim()).toBe(ANSWERS[task]);
  });
});
