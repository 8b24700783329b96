import { describe, expect, it } from 'vitest';
import { analyse } from '../../core/semantics/program.ts';
import { fitted } from '../../core/style/fit.ts';
import { applyEdits } from '../../core/syntax/edits.ts';
import { wouldFuse } from '../../core/syntax/fusing.ts';

describe('neighbours in C++', () => {
  it.each(['a b', 'é b', '- -1', '/ *p', '* =', ': ::x', '< ::x', '0xE +1', '1 ...', 'L "a"', '# #', '? ?'])(
    'fuse in `%s`',
    (pair) => expect(wouldFuse(...pair.split(' '), 'cpp')).toBe(true),
  );

  it.each(['a +', '+ -1', 'i++ +1', '<< ::x', '... x', 'xE +1', 'return "a"', ') x'])('stay apart in `%s`', (pair) =>
    expect(wouldFuse(...pair.split(' '), 'cpp')).toBe(false),
  );
});

describe('an edit', () => {
  it.each([
    ['int a = 1-X;', '-1', 'int a = 1- -1;'],
    ['int a = 1-X-1;', '', 'int a = 1- -1;'],
    ['int a = X+1;', '0xE', 'int a = 0xE +1;'],
    ['int a = b?c:X;', '::d', 'int a = b?c: ::d;'],
    ['void f(X=0);', 'int*', 'void f(int* =0);'],
    ['vector<X> a;', 'set<int>', 'vector<set<int>> a;'],
    ['/** See A#X. */', 'b', '/** See A#b. */'],
  ])('of `%s` to `%s` gives `%s`', (text, written, result) => {
    const start = text.indexOf('X');
    const edits = fitted(analyse({ text, language: 'cpp' }), [{ start, end: start + 1, text: written }]);
    expect(applyEdits(text, edits)).toBe(result);
  });
});
