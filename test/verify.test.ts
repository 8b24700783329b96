import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { faultOf } from '../bench/harness/compare.ts';
import { outcomeOf } from '../bench/harness/outcome.ts';
import { verify } from '../files/verify/index.ts';
import { fillFolder } from '../files/verify/folders.ts';
import { outlineOf } from '../files/verify/outline.ts';
import { describeWith, hasCompilers } from './needs.ts';

const folder = mkdtempSync(join(tmpdir(), 'verify test '));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

const c = (body) => `#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) { ${body} }\n`;
const java = (body) => `public class Main { public static void main(String[] args) { ${body} } }`;
const check = (before, after, options, name = 'main.c', language = 'c') =>
  verify({ path: join(folder, name), language, before, after, encoding: 'utf8' }, options);
const failure = (part) => ({ ok: false, reason: expect.stringMatching(part) });
const [COMPILED, RAN] = [false, true].map((ran) => ({ ok: true, ran }));

describe('the outline of a Java file', () => {
  it('names the public type and the class that holds main', () => {
    const text = `package a.b; /* class X { */ class H { Object o = H.class; void main() {} }
      public final class Outer { static class In { static public void main(String... s) {} } }`;
    expect(outlineOf(text, 'java')).toMatchObject({ publicType: 'Outer', mainClass: 'a.b.Outer$In' });
  });
});

describe('verify, before it compiles', () => {
  it('says that a compiler is missing', async () => {
    expect(await check(c(''), c(''), { compiler: 'no-such-cc' })).toEqual(failure('`no-such-cc` was not found'));
  });

  it('refuses flags that need a shell, and a time limit that is none', async () => {
    await expect(check(c(''), c(''), { flags: '-O2; echo' })).rejects.toThrow('needs a shell');
    await expect(check(c(''), c(''), { timeLimit: NaN })).rejects.toThrow('time limit');
  });
});

describeWith('gcc, g++ and javac', hasCompilers(), 'verify', () => {
  const echo = (sum) => c(`int n; scanf("%d", &n); printf("%s\\n%d\\n", __FILE__, ${sum});`);

  it('accepts a result that does the same', async () => {
    expect(await check(echo('n + n'), echo('2 * n'), { stdin: '4' })).toEqual(RAN);
  });

  it('runs nothing without an input', async () => {
    const mark = join(folder, 'mark');
    const text = c(`fopen(${JSON.stringify(mark)}, "w");`);
    expect(await check(text, text)).toEqual(COMPILED);
    expect(existsSync(mark)).toBe(false);
  });

  it.each([
    [echo('n + n'), echo('n * n'), 'the result prints something else: line 2 is "9", not "6"'],
    [c('return 0;'), c('return 3;'), 'the result exits with 3, not 0'],
    [c('fputs("a", stderr);'), c('fputs("b", stderr);'), 'the result prints something else to standard error'],
    [c('fputs("a", fopen("o", "w"));'), c('fputs("b", fopen("o", "w"));'), 'the result writes something else to o'],
    [c('fopen("o", "w");'), c(''), 'the result does not write o'],
    [c(''), c('oops;'), '^the result does not compile: main.c:4:\\d+: error'],
    [c(''), c('int gone(void); gone();'), 'the result does not link: .*gone'],
    [c(''), c('for (;;) puts("a long line, again and again and again");'), 'the result prints more than 16 MB'],
    [c('oops;'), c(''), 'the original does not compile'],
    [c('abort();'), c('abort();'), 'the original crashes with SIGABRT'],
    [c('printf("%d", getpid());'), c('printf("%d", getpid());'), 'the original does not do the same on every run'],
  ])('gives the reason %#', async (before, after, reason) => {
    expect(await check(before, after, { stdin: '3' })).toEqual(failure(reason));
  });

  it('ignores standard error where the original does not repeat it', async () => {
    const text = c('fprintf(stderr, "%d", getpid());');
    expect(await check(text, text, { stdin: '' })).toEqual(RAN);
  });

  it('stops a program at the time limit, with what it started', async () => {
    const beats = join(folder, 'beats');
    const text = c(
      `fork(); FILE *f = fopen(${JSON.stringify(beats)}, "a"); for (;;) putc(1, f), fflush(f), usleep(999);`,
    );
    expect(await check(text, text, { stdin: '', timeLimit: 1 })).toEqual(failure('the original runs past the time'));
    const count = readFileSync(beats).length;
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(readFileSync(beats).length).toBe(count);
  });

  it('takes flags from the environment unless they are given', async () => {
    const text = c('puts(GREETING);');
    vi.stubEnv('CFLAGS', `'-DGREETING="a b"'`);
    expect(await check(text, text)).toEqual(COMPILED);
    expect(await check(text, text, { flags: '-O1' })).toEqual(failure('the original does not compile'));
  });

  it('finds headers beside the file, only compiles what has no main, and leaves nothing behind', async () => {
    const project = fillFolder(join(folder, 'lib'), { 'size.h': '#pragma once\nenum { SIZE = 3 };\n' });
    const text = '#include "size.h"\nint size() { return SIZE; }\n';
    expect(await check(text, text, { stdin: '' }, 'lib/size.cpp', 'cpp')).toEqual(COMPILED);
    const header = readFileSync(join(project, 'size.h'), 'utf8');
    expect(await check(header, `${header}?`, { flags: '-Werror' }, 'lib/size.h')).toEqual(failure('the result does'));
    expect(readdirSync(project)).toEqual(['size.h']);
  });

  it('compiles, but cannot run, a main that needs other files', async () => {
    const text = c('int elsewhere(void); return elsewhere();');
    expect(await check(text, text)).toEqual(COMPILED);
    expect(await check(text, text, { stdin: '' })).toEqual(failure('the original does not link'));
  });

  it('finds the neighbours of a Java file', async () => {
    fillFolder(join(folder, 'app'), { 'Two.java': 'package app; class Two { static int get() { return 2; } }' });
    const [before, after] = ['Two.get()', '2'].map((value) => `package app; ${java(`System.out.print(${value});`)}`);
    expect(await check(before, after, { stdin: '' }, 'app/Main.java', 'java')).toEqual(RAN);
    expect(readdirSync(join(folder, 'app'))).toEqual(['Two.java']);
  });
});

describeWith('gcc, g++ and javac', hasCompilers(), 'the harness of the tests and benchmarks', () => {
  it('sees faults in Java', async () => {
    const original = { text: java('System.out.print(1);'), language: 'java', stdin: '' };
    expect(await faultOf(original, java('System.out.print(2 - 1);'))).toBeUndefined();
    expect(await faultOf(original, java('System.out.print(2);'))).toMatch('prints something else');
    expect(await faultOf(original, java('oops();'))).toMatch(/does not compile: Main.java:1: error/);
  });

  it('sees lost zeroing, on the stack and on the heap', async () => {
    const print = (definition) => c(`${definition}; printf("%d", a[900]);`);
    const original = { text: print('static int a[999]'), language: 'c', stdin: '' };
    expect(await faultOf(original, print('int a[999]'))).toMatch('prints something else');
    expect(await faultOf(original, print('int *a = malloc(3996)'))).toMatch('prints something else');
  });

  it('sees that a C header has gone', async () => {
    const text = c('puts("");');
    expect(await faultOf({ text, language: 'c' }, text.replace('<stdio.h>', '<math.h>'))).toMatch('implicit');
  });

  it('limits processor time', async () => {
    const { behaviour } = await outcomeOf({ text: c('for (;;);'), language: 'c', stdin: '' }, { seconds: 1 });
    expect(behaviour.status).toBe('timeout');
  });
});
