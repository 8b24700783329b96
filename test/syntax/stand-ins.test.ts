import { expect, it } from 'vitest';
import { analyse } from '../../core/semantics/program.ts';
import { libraryWordsOf } from '../../core/semantics/standard/usage.ts';

function unreadIn(code, language) {
  const { tree } = analyse({ text: language === 'java' ? code : `#include <lib.h>\n${code}\n`, language });
  expect(tree.errors.map(({ spelling }) => spelling)).toEqual([]);
  return [...tree.unread.keys()].map(({ text }) => text);
}

it.each([
  ['cpp', 'class LIB_API Gauge FINAL : public Base { LIB_API Gauge(); };', ['LIB_API', 'FINAL', 'LIB_API']],
  ['cpp', 'struct LIB_API Forward;', ['LIB_API']],
  ['cpp', 'namespace lib VISIBLE(default) { int a; }', ['VISIBLE(default)']],
  ['cpp', 'template <class T> LIB_API typename T::U get(T);', ['LIB_API']],
  ['cpp', 'struct S { virtual void f() const OVERRIDE = 0; NO_COPIES(S); };', ['OVERRIDE', 'NO_COPIES(S);']],
  ['cpp', 'Test(suite, name) { int n = 1; }', ['Test(suite, name)']],
  ['cpp', 'void f(int n) { LIB_STATIC unsigned k = n; RETURN n; g(k); }', ['LIB_STATIC unsigned k = n;', 'RETURN n;']],
  ['cpp', 'void S::f() { g(count); YIELD count; g(count); }', ['YIELD count;']],
  [
    'java',
    'class A { int f(Object o) { return switch (o) { case S.P(S.Q(int a), var b) -> a; default -> 0; }; } }',
    ['S.P', 'S.Q'],
  ],
  ['c', 'static DEFINE_MUTEX(lock);', ['static DEFINE_MUTEX(lock);']],
  ['c', 'asmlinkage long f(char __user *to);', ['asmlinkage', '__user']],
  ['c', 'void FORMAT(1, 2) note(const char *text, ...);', ['FORMAT(1, 2)']],
  ['c', 'LIB_PUBLIC(char *) name(void) { return 0; }', ['LIB_PUBLIC(char *)']],
  ['c', 'void f(void *p) { struct s *q = container_of(p, struct s, link); }', ['container_of(p, struct s, link)']],
  ['cpp', 'void f(int b) { EACH(a) { if (b != (a[b]) && k[b] != 1) g(); } }', ['EACH(a)', 'b != (a[b]) && k[b] != 1']],
  [
    'cpp',
    'void f(int b) { EACH(a) { if (a < 0 || a > (k[i] + r[i]*s[i]) / r[i]) g(); } }',
    ['EACH(a)', 'a < 0 || a > (k[i] + r[i]*s[i]) / r[i]'],
  ],
])('in %s, `%s` is read but for %j', (language, code, unread) => {
  expect(unreadIn(code, language)).toEqual(unread);
});

it.each([
  ['cpp', 'LL GCD(LL A, LL B); const LL MOD = 7; LL TABLE[MOD], SIZE(5); LL (*PICK)(LL);'],
  ['cpp', 'struct DSU { DSU(int N) : FLAG(N) {} ~DSU() {} operator LL() const; unsigned FLAG : 1; };'],
  ['cpp', 'struct POINT Origin{0, 0}; struct NODE Root; unsigned __int128 WIDE; int area(A * B * C);'],
  ['cpp', 'void S::f(int n) { emit changed(n); QMutexLocker locker(mutex); DWORD k = n; Job{k}.run(); }'],
  ['cpp', 'void f(long n) { printf("%" PRId64 "\\n", n); } void g(Options o = {});'],
  ['c', 'int old(a, b) FILE *a; LL b; { return 0; }'],
])('in %s, all of `%s` is read', (language, code) => {
  expect(unreadIn(code, language)).toEqual([]);
});

it('keeps the header of a keyword that only unread code uses', () => {
  const text = '#include <stdbool.h>\nvoid f(void) { int k __attribute__((unused)) = true; }\n';
  expect(libraryWordsOf(analyse({ text, language: 'c' })).has('true')).toBe(true);
});

it('reads a text that ends anywhere', () => {
  const text = 'export module m; extern template class B<long>; class API W { signals: API void f(O o = {}) { a: } };';
  for (let end = 0; end <= text.length; end++) {
    expect(analyse({ text: text.slice(0, end), language: 'cpp' }).tree.root.end).toBeLessThanOrEqual(end);
  }
});
