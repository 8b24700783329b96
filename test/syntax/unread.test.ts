import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { faultOf } from '../../bench/harness/compare.ts';
import { attributeMoves, chosenAttributes, someExemplars, wholeFileMoves } from '../../bench/rewriting/moves.ts';
import { sampleExemplars } from '../../bench/rewriting/specimen.ts';
import { attributeFor } from '../../core/attributes/index.ts';
import { seededRandom } from '../../core/random.ts';
import { hide } from '../../core/style/hide.ts';
import { rewriteAll } from '../../core/style/restyle.ts';
import { describeWith, hasCompilers } from '../needs.ts';

function filesIn(folder) {
  return readdirSync(join(import.meta.dirname, folder)).map((path) => ({
    path,
    language: path.split('.')[1],
    text: readFileSync(join(import.meta.dirname, folder, path), 'utf8'),
  }));
}

const rewritten = (attribute, to, text, language = 'cpp') =>
  rewriteAll({ text, language, wholeProgram: true }, attributeFor(attribute), to).text;

describe('a loop is rewritten beside', () => {
  it.each(filesIn('unparsed'))('$path', ({ text, language }) => {
    expect(rewritten('loops', 'while', text, language)).toMatch(/while ?\(i < 3\)/);
  });

  it.each([
    'template <class T, typename T::type* = nullptr> void f(int n) { LOOP }',
    'struct S { int** p; S(int n) : p(new int*[n]) { LOOP } };',
    'task f(int n) { LOOP co_await g(); co_return {a{1}, 2}; }',
    'typedef int (WINAPI *Call)(IN HANDLE, int n OPTIONAL); void f(int n) { LOOP }',
    'void f(int n) { if LIB_CONSTEXPR (true) { LOOP } }',
    'void f(int n) { g([&] { n = n ? n : throw 1; LOOP }); }',
    'export { void f(int n) { LOOP } }',
  ])('%s', (text) => {
    const loop = 'for (int i = 0; i < 3; i++) n += i;';
    expect(rewritten('loops', 'while', text.replace('LOOP', loop))).toMatch(/while ?\(i < 3\)/);
  });
});

describe('a loop stays', () => {
  it.each([
    ['whose body may go on with it unseen', 'for (int i = 0; i < n; i++) { CHECKED({ continue; }, int *); }'],
    ['whose counter may be hidden', 'for (int i = 0; i < n; i++) { long complex i = 1; }'],
    ['under a macro', 'UNROLL(4) for (int i = 0; i < n; i++) g(i);'],
    ['under a pragma', '\n#pragma omp parallel for\nfor (int i = 0; i < n; i++) g(i);'],
    ['near a label that is not read', 'for (int i = 0; i < n; i++) g(i); RUN({ g(); again: g(); }, int *);'],
  ])('%s', (_, body) => {
    const text = `void f(int n) { ${body} }\n`;
    expect(rewritten('loops', 'while', text, 'c')).toBe(text);
  });
});

it('renames the locals that an unread statement does not mention', () => {
  const text = (name) => `void f() { int ${name} = 1; int seenOnce = 2; g(seenOnce ? 1 : throw 1); g(${name}); }\n`;
  expect(rewritten('naming', 'snake', text('notSeen'))).toBe(text('not_seen'));
});

describeWith('gcc, g++ and javac', hasCompilers(), 'with macros that it is not told of', () => {
  const files = filesIn('unknown-macros');
  const headers = { 'lib.h': files.find(({ path }) => path === 'lib.h').text };
  const compilable = (text) => text.replace('<lib.h>', '"lib.h"');

  for (const source of files.filter(({ path }) => path !== 'lib.h')) {
    it.concurrent(`${source.path} prints the same after every rewrite`, async () => {
      const { language } = source;
      const attributes = chosenAttributes(language).filter(({ unsafe }) => !unsafe);
      const exemplars = someExemplars(sampleExemplars(), language, 2, seededRandom(1));
      const moves = [
        ...attributes.flatMap((attribute) => attributeMoves(attribute, [], 1)),
        ...[1, 2].flatMap((seed) => wholeFileMoves(attributes, seed === 1 ? exemplars : [], seed)),
      ];
      const results = new Map();
      for (const move of moves)
        results.set((await move.apply({ ...source, wholeProgram: true }, move.attributes)).text, move.title);
      const original = { language, headers, text: compilable(source.text), stdin: '' };
      const faults = [];
      for (const [text, title] of results) {
        const fault = await faultOf(original, compilable(text));
        if (fault) faults.push(`${title}: ${fault}`);
      }
      expect(faults).toEqual([]);
      expect(results.size).toBeGreaterThan(5);
    });
  }
});

it("lays out Qt's access labels as labels", async () => {
  const labels = ['public slots:', 'signals:', 'private Q_SLOTS:'];
  const text = `class Dial {\n${labels.map((label, index) => `${label}\n  void f${index}();\n`).join('')}};\n`;
  const lines = (await hide({ text, language: 'cpp' }, { seed: 1, only: [24] })).text.split('\n');
  expect(lines.map((line) => line.trim().replace(' :', ':'))).toEqual(expect.arrayContaining(labels));
});

it.each([
  ['cpp', 'static inline bool (other)(bool someFlag) { return someFlag; }'],
  ['cpp', 'template <class T> T (least)(T someFlag) { return someFlag; }'],
  ['cpp', 'int (*pick(int someFlag))(int) { return someFlag ? g : 0; }'],
  ['c', 'int (*pick(int someFlag))(int which) { return someFlag ? g : 0; }'],
])('in %s, the parameter of `%s` is renamed in the body too', (language, text) => {
  expect(rewritten('naming', 'snake', text, language)).toBe(text.replaceAll('someFlag', 'some_flag'));
});

it('never renames only half of a parameter after a macro that makes a name', () => {
  const text = 'PREFIXED(name)(int someFlag) { return someFlag; }';
  expect(rewritten('naming', 'snake', text)).toBe(text);
});
