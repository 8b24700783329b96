import type { Examples } from '../example.ts';

export default {
  summary: `
    \`int n = 0;\` against \`int n; n = 0;\`, for the local variables that can be written either way: not constants, references,
    deduced types, arrays, C++ objects, annotated variables, or those of code that may run at compile time. A value that is
    computed stays where it is, and the declaration comes to it.`,
  examples: [
    {
      title: 'to a statement of its own',
      language: 'c',
      to: 'separate',
      before: `
        int main(void) {
          int a = 1, b = a + 1, *p = &a;
          return *p + b - 3;
        }
      `,
      after: `
        int main(void) {
          int a, b, *p;
          a = 1;
          b = a + 1;
          p = &a;
          return *p + b - 3;
        }
      `,
    },
    {
      title: 'no write is crossed',
      language: 'java',
      to: 'with-definition',
      before: `
        class Main {
          public static void main(String[] args) {
            int count = 1;
            int copy, width;
            width = 8;
            count += 5;
            copy = count * 2;
            System.out.println(copy + width);
          }
        }
      `,
      after: `
        class Main {
          public static void main(String[] args) {
            int count = 1;
            int width = 8;
            count += 5;
            int copy = count * 2;
            System.out.println(copy + width);
          }
        }
      `,
    },
    {
      title: 'an array in the same declaration',
      language: 'c',
      to: 'separate',
      before: 'int f(void) { int n = 1, a[2] = {n, n}; return a[1]; }\n',
      refused: 'must keep its initialiser',
    },
  ],
} satisfies Examples;
