import type { Examples } from '../example.ts';

const counter = (value) => [{ value, role: 'counter', count: 1 }];

export default {
  summary: `
    The names declared in loops' heads, inner blocks and lambdas. Each takes the target's commonest free name for its role
    (counter, count, result, flag, text, collection and so on). A name that the target uses too stays. Attribute 1 says
    when a rename is safe.`,
  examples: [
    {
      title: 'counters take the names of counters',
      language: 'c',
      like: 'void f(void) { for (int row = 0; row < 9; row++) for (int col = 0; col < 9; col++) { int cell = 0; } }',
      before: `
        int main(void) {
          int sum = 0;
          for (int i = 0; i < 3; i++)
            for (int j = 0; j < i; j++) { int t = i - j; sum += t; }
          return sum - 4;
        }
      `,
      after: `
        int main(void) {
          int sum = 0;
          for (int row = 0; row < 3; row++)
            for (int col = 0; col < row; col++) { int cell = row - col; sum += cell; }
          return sum - 4;
        }
      `,
    },
    {
      title: "the counter of a loop macro is renamed in the macro's arguments",
      language: 'cpp',
      target: counter('k'),
      before: `
        #define REP(i, n) for (int i = 0; i < (n); i++)
        int main() { int s = 0; REP(i, 3) s += i; return s - 3; }
      `,
      after: `
        #define REP(i, n) for (int i = 0; i < (n); i++)
        int main() { int s = 0; REP(k, 3) s += k; return s - 3; }
      `,
    },
    {
      title: "a macro's body reads the counter",
      language: 'c',
      target: counter('k'),
      before: `
        #define TWICE (2 * i)
        int main(void) { int s = 0; for (int i = 0; i < 2; i++) s += TWICE; return s - 2; }
      `,
      refused: "a macro's body uses the name",
    },
    {
      title: "a macro in the project's header reads the counter",
      language: 'c',
      target: counter('k'),
      headers: { 'twice.h': '#define TWICE (2 * i)\n' },
      before: `
        #include "twice.h"
        int f(void) { int s = 0; for (int i = 0; i < 2; i++) s += TWICE; return s; }
        int g(void) { int s = 0; for (int i = 0; i < 2; i++) s += i; return s; }
      `,
      after: `
        #include "twice.h"
        int f(void) { int s = 0; for (int i = 0; i < 2; i++) s += TWICE; return s; }
        int g(void) { int s = 0; for (int k = 0; k < 2; k++) s += k; return s; }
      `,
      refused: "a macro's body uses the name",
    },
    {
      title: 'a name that would hide a field in use is passed over',
      language: 'java',
      target: [{ value: 'step', role: 'counter', count: 2 }, ...counter('k')],
      before: 'class Main { int step = 2; int f() { int s = 0; for (int i = 0; i < 9; i += step) s++; return s; } }\n',
      after: 'class Main { int step = 2; int f() { int s = 0; for (int k = 0; k < 9; k += step) s++; return s; } }\n',
    },
    {
      title: 'a profile cannot put code in place of a name',
      language: 'c',
      target: [{ value: 'x = system("id"), i', role: 'counter', count: 9 }, ...counter('k')],
      before: 'int main(void) { for (int i = 0; i < 2; i++); return 0; }\n',
      after: 'int main(void) { for (int k = 0; k < 2; k++); return 0; }\n',
    },
    {
      title: 'a parse error stops only the names that it holds',
      language: 'c',
      target: counter('k'),
      broken: true,
      before: `
        void f(void) { for (int i = 0; i < 2; i++) g(i +); }
        void h(void) { for (int i = 0; i < 2; i++) g(i); }
      `,
      after: `
        void f(void) { for (int i = 0; i < 2; i++) g(i +); }
        void h(void) { for (int k = 0; k < 2; k++) g(k); }
      `,
      refused: 'it is not certain what each `i` refers to',
    },
  ],
} satisfies Examples;
