import type { Examples } from '../example.ts';

export default {
  summary: `
    How a variable goes up or down by one: \`i++\`, \`++i\`, \`i += 1\` or \`i = i + 1\`. Refused where the value of a postfix
    form is used, the operand has a side effect and would be evaluated another number of times, its type is not known or
    may overload the operators, or Java would need a cast.`,
  examples: [
    {
      title: 'to an assignment',
      language: 'c',
      to: 'assign',
      before: `
        int main(void) {
          int a[2] = {0, 0}, *p = a;
          for (int i = 0; i < 2; i++) (*p)--;
          return 2 * ++a[1] + a[0];
        }
      `,
      after: `
        int main(void) {
          int a[2] = {0, 0}, *p = a;
          for (int i = 0; i < 2; i = i + 1) *p = *p - 1;
          return 2 * (a[1] = a[1] + 1) + a[0];
        }
      `,
    },
    {
      title: 'to postfix',
      language: 'c',
      to: 'postfix',
      before: 'int main(void) { int n = 0, *p = &n; *p += 1; n = n - 1; return --n + 1; }\n',
      after: 'int main(void) { int n = 0, *p = &n; (*p)++; n--; return --n + 1; }\n',
      refused: 'its value is used',
    },
    {
      title: "to prefix, a library's iterator too",
      language: 'cpp',
      to: 'prefix',
      before: '#include <set>\nint main() { std::set<int> s{1}; for (auto it = s.begin(); it != s.end(); it++); }\n',
      after: '#include <set>\nint main() { std::set<int> s{1}; for (auto it = s.begin(); it != s.end(); ++it); }\n',
    },
    {
      title: 'to plus-assign, spaced like its neighbours',
      language: 'java',
      to: 'plus-assign',
      before: 'class Main { void f() { char c=97; Character d=c; c++; d++; } }\n',
      after: 'class Main { void f() { char c=97; Character d=c; c+=1; d++; } }\n',
      refused: 'cast',
    },
    {
      title: 'an operand with a side effect',
      language: 'c',
      to: 'assign',
      before: 'int next(void);\nint a[9];\nvoid f(void) { a[next()]++; }\n',
      refused: 'side effect',
    },
    {
      title: "a class's own operators",
      language: 'cpp',
      to: 'prefix',
      before: 'struct N { void operator++(int) {} };\nint main() { N n; n++; }\n',
      refused: 'overloaded',
    },
    {
      title: 'a string is no counter',
      language: 'java',
      to: 'postfix',
      before: 'class Main { void f(String s) { s += 1; } }\n',
      refused: 'not a number',
    },
    {
      title: 'a macro that prints its argument',
      language: 'c',
      to: 'plus-assign',
      before:
        '#include <stdio.h>\n#define SHOW(e) printf("%s %d", #e, (e))\nint main(void) { int n = 0; SHOW(++n); }\n',
      refused: 'repeats or quotes',
    },
  ],
} satisfies Examples;
