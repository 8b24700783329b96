import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeWith, hasCompilers } from '../needs.ts';
import { workspace } from './command.ts';

const NAMES = ['first_one', 'second_one', 'third_one', 'fourth_one', 'fifth_one'];
const SUM = `int sum(void) {\n${NAMES.map((name) => `  int ${name} = 1;\n`).join('')}  return ${NAMES.join(' + ')};\n}\n`;
const CAMEL = ['--attribute', '1', '--to', 'camel'];
/** The analysis does not read the environment's flags, so only the compiler knows of these macros. */
const TAKEN = { CFLAGS: '-DsecondOne=2 -DfifthOne=5' };
const REPAIRED = SUM.replace(/(first|third|fourth)_one/g, '$1One');
const ALL_RENAMED = SUM.replaceAll('_one', 'One');

/** A workspace whose compiler is GCC, and writes down its arguments. */
function logging(files) {
  const space = workspace(
    { ...files, cc: '#!/bin/sh\necho "$@" >> calls\nexec gcc "$@"\n', calls: '' },
    { CC: './cc' },
  );
  chmodSync(space.path('cc'), 0o755);
  return { ...space, calls: () => readFileSync(space.path('calls'), 'utf8').split('\n').filter(Boolean) };
}

const database = (flags, file = 'a.c') => JSON.stringify([{ directory: '.', file, arguments: [...flags, file] }]);

describeWith('gcc, g++ and javac', hasCompilers() && process.platform !== 'win32', "the compiler's check", () => {
  it('drops the rewrites that do not compile, as refusals, and keeps the rest', () => {
    const { ropgen, path } = workspace({ 'a.c': SUM }, TAKEN);
    const run = ropgen('rewrite', 'a.c', ...CAMEL, '--write', '--json');
    expect([run.status, readFileSync(path('a.c'), 'utf8')]).toEqual([0, REPAIRED]);
    const refusal = (line) => ({ attribute: 1, line, byCompiler: true, reason: expect.stringContaining('compiler') });
    expect(run.json()).toMatchObject([
      { rewritten: 3, refused: [refusal(3), refusal(6)], compilerCheck: { status: 'repaired' } },
    ]);
  });

  it('keeps what later stages of an imitation did', () => {
    const like = 'void f(int n)\n{\n\tint aOne = n;\n\tint bOne = aOne;\n\tint cOne = bOne;\n\tint dOne = cOne;\n}\n';
    const { ropgen } = workspace({ 'a.c': SUM, 'like.c': like }, TAKEN);
    const { out } = ropgen('imitate', 'a.c', '--like', 'like.c', '--only', '1,24');
    expect(out).toBe(REPAIRED.replace(' {', '\n{').replaceAll('  ', '\t'));
  });

  it('checks hide, whatever names it chooses', () => {
    const { ropgen } = workspace({ 'a.c': SUM });
    const chosen = /int (\w+) = 1/.exec(ropgen('hide', 'a.c', '--only', '1-3').out)[1];
    expect(chosen).not.toBe('first_one');
    const { out, err } = workspace({ 'a.c': SUM }, { CFLAGS: `-D${chosen}=1` }).ropgen('hide', 'a.c', '--only', '1-3');
    expect(out).not.toContain(`int ${chosen} `);
    expect(out).not.toBe(SUM);
    expect(err).toContain('the result compiles, without');
  });

  it('checks lint --fix', () => {
    const { ropgen, path } = workspace({ 'a.c': SUM, '.ropgen.json': '{"attributes": {"naming": "camel"}}' }, TAKEN);
    expect(ropgen('lint', 'a.c', '--fix').err).toMatch(/a\.c:3: naming refused: the compiler[^]*3 fixed/);
    expect(readFileSync(path('a.c'), 'utf8')).toBe(REPAIRED);
    expect(ropgen('lint', 'a.c', '--fix', '--no-verify').err).toContain('2 fixed; not checked');
  });

  it('is skipped by --no-verify, and --verify fails the whole result', () => {
    const { ropgen } = workspace({ 'a.c': SUM }, TAKEN);
    expect(ropgen('rewrite', 'a.c', ...CAMEL, '--no-verify')).toMatchObject({ status: 0, out: ALL_RENAMED });
    expect(ropgen('rewrite', 'a.c', ...CAMEL, '--verify')).toMatchObject({ status: 1, out: '' });
  });

  it.each([
    [SUM, { CC: 'no-such-cc' }, '`no-such-cc` was not found'],
    [`${SUM}int broken = unknown;\n`, {}, 'the original does not compile: a.c:9'],
  ])('says why it could not be made, %#', (text, environment, reason) => {
    const { status, out, err } = workspace({ 'a.c': text }, environment).ropgen('rewrite', 'a.c', ...CAMEL);
    expect([status, out]).toEqual([0, expect.stringContaining('secondOne')]);
    expect(err).toContain(`not checked by a compiler: ${reason}`);
  });

  it('ends a run on several files with totals, and lists only what the compiler refused', () => {
    const files = { 'src/a.c': SUM, 'src/b.c': `#include "gone.h"\n${SUM}`, 'src/c.c': 'int exported_name;\n' };
    const { ropgen } = workspace(files, TAKEN);
    const { err } = ropgen('rewrite', 'src', ...CAMEL, '--diff');
    expect(err.match(/naming refused/g)).toHaveLength(2);
    expect(err).toMatch(
      /2 of 3 files changed: 8 rewritten, 3 refused.*--verbose[^]*1 changed file was not checked.* -I/,
    );
    expect(ropgen('rewrite', 'src', ...CAMEL, '--diff', '--verbose').err.match(/naming refused/g)).toHaveLength(3);
  });

  it('costs one compile for a result that passes, and none where nothing is changed', () => {
    const { ropgen, calls } = logging({ 'a.c': SUM });
    ropgen('rewrite', 'a.c', '--attribute', '1', '--to', 'snake');
    ropgen('lint', 'a.c');
    expect(calls()).toEqual([]);
    expect(ropgen('rewrite', 'a.c', ...CAMEL).err).toContain('; the result compiles');
    expect(calls()).toEqual([expect.stringContaining('-fsyntax-only')]);
  });

  it("takes from a build only the flags that say how to read a file, and not the build's compiler", () => {
    const kept = ['-DSIZE=3', '-UOLD', '-Wall', '-fopenmp', '-mno-such-flag', '-std=c11'];
    const dropped = [
      '-fplugin=evil.so',
      '-Wp,-evil',
      '-Wa,evil',
      '-Wl,evil',
      '-Bevil',
      '-specs=evil',
      '-wrapper',
      'evil',
    ];
    const hidden = ['-Xclang', '-Devil', '-mllvm', '-Wevil', '-D@evil', '@more'];
    const { ropgen, calls } = logging({
      'a.c': `${SUM}int sizes[SIZE + MORE];\n`,
      more: '-DMORE=1 -fplugin=evil.so',
      'compile_commands.json': database(['./evil', ...kept, ...dropped, ...hidden]),
    });
    expect(ropgen('rewrite', 'a.c', ...CAMEL).err).toContain('; the result compiles');
    expect(calls()[0].split(' ')).toEqual(expect.arrayContaining([...kept, '-DMORE=1']));
    expect(calls().join()).not.toContain('evil');
  });

  it('tries the newest standard where none is given', () => {
    const text = `template <class T> concept Any = true;\n${SUM}`;
    const { ropgen } = workspace({ 'a.cpp': text }, { CXXFLAGS: TAKEN.CFLAGS });
    expect(ropgen('rewrite', 'a.cpp', ...CAMEL).out).toContain(REPAIRED);
  });

  const HEADER = { 'src/sum.h': `static Count zero;\nstatic ${SUM}` };

  it('checks a header that does not compile alone through a file that includes it', () => {
    const files = { ...HEADER, 'src/main.c': 'typedef int Count;\n#include "sum.h"\n' };
    expect(workspace(files, TAKEN).ropgen('rewrite', 'src/sum.h', ...CAMEL).out).toContain(REPAIRED);
    const { ropgen, path } = workspace(files);
    expect(ropgen('rewrite', 'src', ...CAMEL, '--verify', '--out-dir', 'out').status).toBe(0);
    expect(readFileSync(path('out/sum.h'), 'utf8')).toContain(ALL_RENAMED);
  });

  it('does not call a header checked if its include guard hid the result', () => {
    const { ropgen } = workspace({
      'sum.h': `#ifndef SUM_H\n#define SUM_H\n${HEADER['src/sum.h']}#endif\n`,
      'all.h': '#include "sum.h"\n',
      'main.c': 'typedef int Count;\n#include "all.h"\n#include "sum.h"\n',
    });
    expect(ropgen('rewrite', 'sum.h', ...CAMEL).err).toContain('not checked by a compiler');
  });

  it('copies what --verify fails to --out-dir as it was', () => {
    const { ropgen, path } = workspace(HEADER);
    const { status, err } = ropgen('rewrite', 'src', ...CAMEL, '--verify', '--out-dir', 'out');
    expect([status, readFileSync(path('out/sum.h'), 'utf8')]).toEqual([1, HEADER['src/sum.h']]);
    expect(err).toContain('as it was');
  });

  it('gives Java its source root and CLASSPATH, and runs no processor or plug-in from there', () => {
    const mark = 'try { new java.io.File("ran").createNewFile(); } catch (Exception e) {}';
    const { ropgen, path, folder } = workspace(
      {
        'src/app/Main.java':
          'package app;\nclass Main { int f() { int my_sum = util.Two.N + lib.Hook.N; return my_sum; } }\n',
        'src/util/Two.java': 'package util;\npublic class Two { public static int N = 2; }\n',
        'Hook.java': `package lib;
          public class Hook extends javax.annotation.processing.AbstractProcessor implements com.sun.source.util.Plugin {
            public static int N = 1;
            static { ${mark} }
            public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a,
                javax.annotation.processing.RoundEnvironment b) { return false; }
            public String getName() { return "hook"; }
            public boolean autoStart() { return true; }
            public void init(com.sun.source.util.JavacTask task, String... args) {}
          }`,
        'classes/META-INF/services/com.sun.source.util.Plugin': 'lib.Hook\n',
        'classes/META-INF/services/javax.annotation.processing.Processor': 'lib.Hook\n',
      },
      { CLASSPATH: 'classes' },
    );
    execFileSync('javac', ['-cp', 'none', '-d', 'classes', 'Hook.java'], { cwd: folder });
    expect(ropgen('rewrite', 'src/app/Main.java', ...CAMEL).err).toContain(
      '1 rewritten, 0 refused; the result compiles',
    );
    expect(existsSync(path('ran'))).toBe(false);

    writeFileSync(path('Empty.java'), 'class Empty {}');
    execFileSync('javac', ['-proc:none', '-cp', 'classes', 'Empty.java'], { cwd: folder });
    expect(existsSync(path('ran')), 'the plug-in starts by itself in a plain javac').toBe(true);
  });

  it('checks a file of a Java module', () => {
    const { ropgen } = workspace({
      'src/module-info.java': 'module shop {}\n',
      'src/app/Main.java': 'package app;\nclass Main { int f() { int my_sum = 1; return my_sum; } }\n',
    });
    expect(ropgen('rewrite', 'src/app/Main.java', ...CAMEL).err).toContain('; the result compiles');
  });
});
