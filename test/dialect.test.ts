import { describe, expect, it } from 'vitest';
import { attributeFor } from '../core/attributes/index.ts';
import { showsCpp11, standardYearOf } from '../core/semantics/dialect.ts';
import { analyse } from '../core/semantics/program.ts';
import { rewriteAll } from '../core/style/restyle.ts';

const built = (text, language, standard) => ({ text, language, build: { prelude: '', standard } });

describe("the build's standard", () => {
  it.each([
    ['c', 'ansi', 1989],
    ['c', 'gnu90', 1990],
    ['c', 'iso9899:199409', 1994],
    ['c', 'c9x', 1999],
    ['c', 'gnu2x', 2023],
    ['c', 'c++17', undefined],
    ['cpp', 'c++03', 2003],
    ['cpp', 'gnu++98', 1998],
    ['cpp', 'c++latest', 2023],
    ['cpp', 'gnu11', undefined],
  ])('for %s, %s is of %s', (language, standard, year) => {
    expect(standardYearOf(analyse(built('', language, standard)))).toBe(year);
  });

  it('decides whether `return 0` may go', () => {
    const text = '#include <stdbool.h>\nint main(void) { return 0; }\n';
    const implicit = (source) => rewriteAll(source, attributeFor(14), 'implicit').text;
    expect(implicit(built(text, 'c', 'gnu89'))).toBe(text);
    expect(implicit(built('int main(void) { return 0; }\n', 'c', 'c11'))).not.toContain('return');
  });

  it('decides whether a declaration may follow a statement', () => {
    const text = 'void g(int);\nvoid f(void) {\n  int n;\n  g(0);\n  n = 2;\n  g(n);\n}\n';
    const sunk = (standard) => rewriteAll(built(text, 'c', standard), attributeFor(6), 'first-use').text;
    expect(sunk('c89')).toBe(text);
    expect(sunk('c99')).toContain('g(0);\n  int n;');
  });

  it('decides whether C++11 may be written', () => {
    expect(showsCpp11(analyse(built('int n;', 'cpp', 'c++14')))).toBe(true);
    expect(showsCpp11(analyse(built('int unordered_map;', 'cpp', 'c++98')))).toBe(false);
  });
});
