import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeWith, hasCommand } from '../needs.ts';
import { CLI, SAMPLE, workspace } from './command.ts';

describeWith(
  'bash',
  hasCommand('bash') && process.platform !== 'win32',
  'when only a part of a file fits on the disk',
  () => {
    const text =
      readFileSync(join(SAMPLE, 'try-it/who-wrote-this.cpp'), 'utf8') +
      '\n'.repeat(20) +
      'const char *s = "'.padEnd(3000, 'x') +
      '";\n';
    it.each([
      ['model', 'train', join(SAMPLE, 'authors'), '--harden', 'none', '--out', 'model'],
      ['a.cpp', 'rewrite', 'a.cpp', '--attribute', 'loops', '--to', 'while', '--write'],
    ])('%s stays as it was', (name, ...args) => {
      const { folder, path } = workspace({ [name]: text });
      const { status, stderr } = spawnSync(
        'bash',
        ['-c', 'ulimit -f 1 && exec "$@"', '-', process.execPath, CLI, ...args],
        { cwd: folder },
      );
      expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/could not be written.*EFBIG/)]);
      expect([readdirSync(folder), readFileSync(path(name), 'utf8')]).toEqual([[name], text]);
    });
  },
);

describe('extreme input', () => {
  it.each(
    [
      ['deep.c', `int main(){${'if(1){'.repeat(10_000)}${'}'.repeat(10_000)}}`, 0, 'rewritten'],
      ['Deep.java', `class A{int f(){return ${'('.repeat(10_000)}1${')'.repeat(10_000)};}}`, 0, 'rewritten'],
      ['line.cpp', `int main(){int a=0;${'a++;++a;a=a+1;'.repeat(75_000)}}`, 2, 'limit of 300,000 tokens'],
      ['huge.c', 'int x;\n'.repeat(7_500_000), 2, 'limit of 2 MB'],
    ].map(([name, ...rest]) => ({ name, rest })),
  )('$name gets an answer or a refusal', ({ name, rest: [text, status, said] }) => {
    expect(workspace({ [name]: text }).ropgen('hide', name)).toMatchObject({
      status,
      err: expect.stringContaining(said),
    });
  });
});
