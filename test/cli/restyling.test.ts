import iconv from 'iconv-lite';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ATTRIBUTES } from '../../core/attributes/index.ts';
import { describeWith, hasCompilers } from '../needs.ts';
import { workspace } from './command.ts';

const program = (step, text = 'n') =>
  `#include <stdio.h>\nint main(void) {\n  int n = 0;\n  ${step}; /* ${text} */\n  printf("${text} %d\\n", n);\n  return 0;\n}\n`;
const [BEFORE, AFTER] = [program('n++'), program('++n')];
const PREFIX = ['--attribute', '10', '--to', 'prefix'];

describe('attributes and style', () => {
  it('lists them all, with no values for the open ones', () => {
    const listed = workspace().ropgen('attributes', '--json').json();
    expect(listed[25]).toMatchObject({ id: 26, name: 'leftovers' });
    expect(listed.map(({ id }) => id)).toEqual(Array.from({ length: ATTRIBUTES.length }, (_, at) => at + 1));
    expect(listed[19]).toMatchObject({ name: 'loops', languages: ['c', 'cpp', 'java'], values: ['for', 'while'] });
    expect(listed.filter(({ values }) => values.length === 0).map(({ id }) => id)).toEqual([
      2, 3, 4, 11, 12, 13, 23, 24,
    ]);
  });

  it('measures a file that does not parse', () => {
    const [{ file, attributes }] = workspace({ 'a.c': `${BEFORE}int broken( {` })
      .ropgen('style', 'a.c', '--json')
      .json();
    expect(file).toBe('a.c');
    expect(attributes.find(({ id }) => id === 10)).toEqual({
      id: 10,
      name: 'increment',
      values: [{ value: 'postfix', count: 1 }],
    });
  });
});

describe('where a result goes', () => {
  it('prints it, and leaves the file alone', () => {
    const { ropgen, path } = workspace({ 'a.c': BEFORE });
    expect(ropgen('rewrite', 'a.c', ...PREFIX)).toMatchObject({ status: 0, out: AFTER });
    expect(ropgen('rewrite', 'a.c', ...PREFIX, '--diff').out).toContain('-  n++; /* n */\n+  ++n; /* n */');
    expect(ropgen('rewrite', 'a.c', ...PREFIX, '--check')).toMatchObject({ status: 1, out: 'a.c\n' });
    expect(ropgen('rewrite', 'a.c', ...PREFIX, '--json').json()).toMatchObject([
      { file: 'a.c', changed: true, rewritten: 1, refused: [] },
    ]);
    expect(readFileSync(path('a.c'), 'utf8')).toBe(BEFORE);
  });

  it('writes every input below --out-dir, and refuses two with one destination', () => {
    const { ropgen, path } = workspace({ 'src/deep/a.c': BEFORE, 'src/b.c': AFTER, 'b.c': BEFORE });
    expect(ropgen('rewrite', 'src', 'b.c', ...PREFIX, '--out-dir', 'out').status).toBe(2);
    expect(existsSync(path('out'))).toBe(false);
    expect(ropgen('rewrite', 'src', ...PREFIX, '--out-dir', 'out').status).toBe(0);
    expect(['out/deep/a.c', 'out/b.c'].map((name) => readFileSync(path(name), 'utf8'))).toEqual([AFTER, AFTER]);
    expect(ropgen('rewrite', 'src', ...PREFIX, '--out-dir', 'src').err).toContain('would be overwritten');
  });

  const SAVED = {
    'CRLF and a byte-order mark': (step) => Buffer.from(`\ufeff${program(step, '😀').replaceAll('\n', '\r\n')}`),
    'Latin-1': (step) => iconv.encode(program(step, 'café'), 'latin1'),
    GBK: (step) => iconv.encode(program(step, '计数'), 'gbk'),
    'UTF-16': (step) => iconv.encode(program(step, 'café'), 'utf16-le', { addBOM: true }),
  };
  it.each(Object.entries(SAVED))('--write keeps the mode and every other byte, in %s', (_, saved) => {
    const { ropgen, path, folder } = workspace({ 'A.C': saved('n++') });
    chmodSync(path('A.C'), 0o751);
    const { mode } = statSync(path('A.C'));
    expect(ropgen('rewrite', 'A.C', ...PREFIX, '--write').status).toBe(0);
    expect(readFileSync(path('A.C'))).toEqual(saved('++n'));
    expect([statSync(path('A.C')).mode, readdirSync(folder)]).toEqual([mode, ['A.C']]);
  });
});

describe('refusals', () => {
  it.each([
    ['its statement', 'n = ;', { rewritten: 2, refused: [] }],
    [
      'its function, if brackets do not match',
      'n = );',
      { rewritten: 1, refused: [{ attribute: 10, line: 1, reason: 'there is a parse error nearby' }] },
    ],
  ])('lets a parse error cost only %s', (_, broken, expected) => {
    const text = `int f(int n) { n++; ${broken} return n; }\nint g(int n) { n++; return n; }\n`;
    const [result] = workspace({ 'a.c': text })
      .ropgen('rewrite', 'a.c', ...PREFIX, '--json')
      .json();
    expect(result).toMatchObject(expected);
  });

  it("reads the project's headers, beside the file or by -I", () => {
    const { ropgen } = workspace({
      'a.cpp': '#include "n.h"\nvoid f(Count n) { n++; }\n',
      'include/n.h': 'typedef int Count;\n',
    });
    expect(ropgen('rewrite', 'a.cpp', ...PREFIX).err).toContain('not known');
    expect(ropgen('rewrite', 'a.cpp', ...PREFIX, '-I', 'include').out).toContain('++n');
  });

  it.each([
    [['rewrite', 'gone.c', ...PREFIX], 'no such file'],
    [['rewrite', 'a.c', '--attribute', '99', '--to', 'x'], 'no attribute "99"'],
    [['rewrite', 'a.c', '--attribute', '10', '--to', 'sideways'], 'choose from postfix'],
    [['rewrite', 'a.c', '--attribute', '2', '--to', 'i'], 'imitate --only'],
    [['rewrite', 'binary.c', ...PREFIX], 'binary file'],
    [['rewrite', 'huge.c', ...PREFIX], 'larger than the limit'],
    [['imitate', 'a.c'], 'say whom to imitate'],
    [['imitate', 'a.c', '--like', 'notes.json'], 'notes.json'],
    [['hide', 'a.c', '--strategy', 'mcts'], 'needs a model'],
  ])('%j gets one line and exit 2', (args, cause) => {
    const { ropgen } = workspace({ 'a.c': BEFORE, 'binary.c': '\0', 'huge.c': ' '.repeat(3e6), 'notes.json': '[1]' });
    const { status, out, err } = ropgen(...args);
    expect([status, out, err.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
  });
});

describe('styles', () => {
  const HABIT = 'void f(int a) {\n  ++a;\n  ++a;\n  ++a;\n  ++a;\n}\n';

  it('does not save a profile over a source file', () => {
    const { ropgen, path } = workspace({ 'a.c': 'int a;\n', 'b.c': 'int b;\n' });
    expect(ropgen('profile', 'a.c', '--out', 'b.c').err).toMatch(/b\.c names a source file/);
    expect(readFileSync(path('b.c'), 'utf8')).toBe('int b;\n');
  });

  it('imitates a saved profile as it does the code', () => {
    const { ropgen } = workspace({ 'a.c': BEFORE, 'like/b.c': HABIT });
    expect(ropgen('profile', 'like', '--out', 'style.json').status).toBe(0);
    expect(ropgen('imitate', 'a.c', '--like', 'style.json').out).toBe(ropgen('imitate', 'a.c', '--like', 'like').out);
    expect(ropgen('imitate', 'a.c', '--like', 'style.json', '--only', '5-10,20').out).toBe(AFTER);
  });

  it('lints against a style, and fixes', () => {
    const { ropgen, path } = workspace({ 'a.c': BEFORE, 'b.c': HABIT });
    expect(ropgen('lint', 'a.c', '--like', 'b.c')).toMatchObject({
      status: 1,
      out: expect.stringMatching(/^a\.c:4:3: increment/),
    });
    expect(ropgen('lint', 'a.c', '--like', 'b.c', '--fix').status).toBe(0);
    expect(readFileSync(path('a.c'), 'utf8')).toBe(AFTER);
  });

  it('hides without a model, says so, and lists what is left', () => {
    const { ropgen } = workspace({ 'a.c': program('n++', 'write to someone@example.org') });
    const { status, out, err } = ropgen('hide', 'a.c');
    expect(status).toBe(0);
    expect(out).not.toMatch(/n\+\+|\/\*/);
    expect(err).toMatch(/nothing was measured[^]*someone@example\.org/);
    expect(ropgen('hide', 'a.c').out).toBe(out);
  });

  it('takes a file that another input, its neighbour or a test includes for a header', () => {
    const files = {
      'src/a.c': 'static int item_count;\n',
      'src/tests/a.test.c': '#include "../a.c"\n',
      'unity/b.c': 'static int item_count;\n',
      'unity/all.c': '#include "b.c"\n',
      'lib/c.c': 'static int item_count;\n',
      'lib/alone.c': 'static int item_count;\n',
      'tests/unit/c.test.c': '#include "../../lib/c.c"\n',
    };
    const rename = (path) =>
      workspace(files).ropgen('rewrite', path, '--attribute', '1', '--to', 'camel', '--check').out;
    expect(['src/a.c', 'src', 'unity/b.c', 'lib/c.c', 'lib/alone.c'].map(rename)).toEqual([
      '',
      '',
      '',
      '',
      expect.stringContaining('alone.c'),
    ]);
  });

  it('adds no unused header to a file that may be freestanding', () => {
    const body = 'int twice(int n) { return 2 * n; }\n';
    const { ropgen } = workspace({
      'bare.c': `#include <stddef.h>\n${body}`,
      'hosted.c': `#include <string.h>\n${body}`,
      'like.c': '#include <stdio.h>\n#include <stddef.h>\n#include <string.h>\n',
    });
    const gets = (name) => ropgen('imitate', name, '--like', 'like.c', '--only', '13').out.includes('<stdio.h>');
    expect(['bare.c', 'hosted.c'].map(gets)).toEqual([false, true]);
  });

  it('never empties a file that has no main', () => {
    const { ropgen } = workspace({ 'Shop.java': 'public class Shop {\n  public int price() { return 1; }\n}\n' });
    expect(ropgen('hide', 'Shop.java', '--whole-program', '--only', '26').out).toContain('price()');
  });
});

describeWith('gcc, g++ and javac', hasCompilers(), '--verify', () => {
  it('runs both only when it is given an input', () => {
    const { ropgen } = workspace({ 'a.c': BEFORE, in: '' });
    expect(ropgen('rewrite', 'a.c', ...PREFIX, '--verify').err).toContain('were not run');
    expect(ropgen('rewrite', 'a.c', ...PREFIX, '--stdin', 'in').err).toContain('do the same');
  });

  it('writes no result that behaves differently', () => {
    const { ropgen, path } = workspace({ 'a.c': BEFORE, in: '' });
    const { status, err } = ropgen(
      'rewrite',
      'a.c',
      '--attribute',
      '17',
      '--to',
      'freopen',
      '--unsafe',
      '--stdin',
      'in',
      '--write',
    );
    expect([status, readFileSync(path('a.c'), 'utf8')]).toEqual([1, BEFORE]);
    expect(err).toContain('not verified, so not written');
  });
});
