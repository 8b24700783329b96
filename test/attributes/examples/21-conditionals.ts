import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    \`?:\`, \`if\` and \`switch\`. An \`if\` counts only if it could be one of the others. Refused where cases fall through, a \`break\`
    would leave something else, the selector has a side effect, or \`?:\` would convert its arms differently.`,
  examples: [
    {
      title: 'to if',
      language: 'c',
      to: 'if',
      before: raw`
        #include <stdio.h>
        int main(int argc, char **argv) {
          int n = argc > 1 ? 2 : 1;
          printf("%s\n", n == 1 ? "one" : "two");
          switch (n) {
            default:
              n = 9;
              break;
            case 1:
            case 2:
              n--;
              break;
          }
          return n;
        }
      `,
      after: raw`
        #include <stdio.h>
        int main(int argc, char **argv) {
          int n;
          if (argc > 1) {
            n = 2;
          } else {
            n = 1;
          }
          if (n == 1) {
            printf("%s\n", "one");
          } else {
            printf("%s\n", "two");
          }
          if (n == 1 || n == 2) {
            n--;
          } else {
            n = 9;
          }
          return n;
        }
      `,
    },
    {
      title: 'to ?:',
      language: 'java',
      to: 'ternary',
      before: `
        class Main {
          long f(int a, long b) {
            if (a > 0) return a;
            return b;
          }
        }
      `,
      after: `
        class Main {
          long f(int a, long b) {
            return a > 0 ? a : b;
          }
        }
      `,
    },
    {
      title: 'to switch',
      language: 'cpp',
      to: 'switch',
      before: `
        int f(char c, int n) {
          if (c == 'a' || c == 'b') {
            int m = n * 2;
            n += m;
          } else if (c == 'c') {
            return 0;
          } else {
            n--;
          }
          return n;
        }
      `,
      after: `
        int f(char c, int n) {
          switch (c) {
            case 'a':
            case 'b': {
              int m = n * 2;
              n += m;
              break;
            }
            case 'c':
              return 0;
            default:
              n--;
              break;
          }
          return n;
        }
      `,
    },
    {
      title: 'an `if` inside a macro does not take the `else`',
      language: 'c',
      to: 'if',
      before: `
        #define NOTE(x) if (x > 5) x = 0
        int main(int n, char **argv) {
          if (n > 9) n = 9;
          switch (n) { case 1: NOTE(n); break; default: n = 7; }
          return n;
        }
      `,
      after: `
        #define NOTE(x) if (x > 5) x = 0
        int main(int n, char **argv) {
          if (n > 9) n = 9;
          if (n == 1) {
            NOTE(n);
          } else {
            n = 7;
          }
          return n;
        }
      `,
    },
    {
      title: 'a constexpr function may have to stay one return',
      language: 'cpp',
      to: 'if',
      before: 'constexpr int f(int n) { return n > 0 ? n : 0; }\n',
      refused: 'constexpr',
    },
    {
      title: 'a fall-through',
      language: 'c',
      to: 'if',
      before: 'int f(int n) { switch (n) { case 1: n++; case 2: n++; } return n; }\n',
      refused: 'falls through',
    },
    {
      title: 'a break that leaves the loop',
      language: 'c',
      to: 'switch',
      before: 'void f(int n) { for (;;) { if (n == 1) break; else if (n == 2) n--; } }\n',
      refused: '`break`',
    },
    {
      title: 'arms that ?: would unbox',
      language: 'java',
      to: 'ternary',
      before: 'class Main { Object f(boolean c, Integer a, Double b) { if (c) return a; else return b; } }\n',
      refused: 'different types',
    },
  ],
} satisfies Examples;
