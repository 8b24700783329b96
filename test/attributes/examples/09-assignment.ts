import type { Examples } from '../example.ts';

export default {
  summary: `
    \`a = b = 0;\` and \`x = i++;\` against one statement for each step. Refused where the order of evaluation, an exception or
    other code could tell the difference.`,
  examples: [
    {
      title: 'separate',
      language: 'c',
      to: 'separate',
      before: `
        int main(void) {
          int a[2], i = 0, wide, x, y;
          unsigned char small;
          x = y = 0;
          wide = small = 300 + x;
          if (y == 0) a[i++] = wide;
          return a[0] - 44;
        }
      `,
      after: `
        int main(void) {
          int a[2], i = 0, wide, x, y;
          unsigned char small;
          y = 0;
          x = 0;
          small = 300 + x;
          wide = small;
          if (y == 0) {
            a[i] = wide;
            i++;
          }
          return a[0] - 44;
        }
      `,
    },
    {
      title: 'combined',
      language: 'java',
      to: 'combined',
      before: `
        class Main {
          public static void main(String[] args) {
            int[] a = new int[2];
            int i = 0, x, y;
            x = 0;
            y = 0;
            a[i] = 5;
            i++;
            System.out.println(a[0] + i + x + y);
          }
        }
      `,
      after: `
        class Main {
          public static void main(String[] args) {
            int[] a = new int[2];
            int i = 0, x, y;
            x = y = 0;
            a[i++] = 5;
            System.out.println(a[0] + i + x + y);
          }
        }
      `,
    },
    {
      title: 'an index that is read first',
      language: 'java',
      to: 'separate',
      before: 'class Main { void f(int[] a, int i) { a[i] = ++i; } }\n',
      refused: 'used twice',
    },
    {
      title: 'an exception that is caught',
      language: 'java',
      to: 'separate',
      before: 'class Main { int f(int[] a, int i, int x) { try { x = a[i++]; } catch (Exception e) { } return i; } }\n',
      refused: 'exception',
    },
  ],
} satisfies Examples;
