import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    How deeply functions nest, and how long they are. A function past the target's usual limits loses a block to a new
    helper; a helper that is called once is inlined if its caller stays within them. Refused where a jump leaves the block, a
    variable's type cannot be written, a constant would become a parameter, or the block suspends a coroutine. Also refused
    where the function is recursive, generic, a C++ member or friend, or under a pragma or an annotation.`,
  examples: [
    {
      title: 'a block is extracted',
      language: 'c',
      target: [{ value: 'nesting 1', count: 1, role: 'nesting' }],
      before: raw`
        #include <stdio.h>
        int main(void) {
          int a[3] = {1, 2, 3}, total = 0;
          for (int i = 0; i < 3; i++) {
            for (int j = 0; j < i; j++) {
              total += a[j];
            }
          }
          printf("%d\n", total);
          return 0;
        }
      `,
      after: raw`
        #include <stdio.h>
        void process(int i, int *total, int a[]) {
          for (int j = 0; j < i; j++) {
            *total += a[j];
          }
        }

        int main(void) {
          int a[3] = {1, 2, 3}, total = 0;
          for (int i = 0; i < 3; i++) {
            process(i, &total, a);
          }
          printf("%d\n", total);
          return 0;
        }
      `,
    },
    {
      title: 'Java hands the result back, and keeps its throws',
      language: 'java',
      target: [{ value: 'nesting 1', count: 1, role: 'nesting' }],
      before: `
        class Main {
          public static void main(String[] args) throws Exception {
            int total = 0;
            for (int i = 0; i < 3; i++) {
              for (int j = 0; j < i; j++) {
                total += System.in.read();
              }
            }
            System.out.println(total);
          }
        }
      `,
      after: `
        class Main {
          public static void main(String[] args) throws Exception {
            int total = 0;
            for (int i = 0; i < 3; i++) {
              total = process(i, total);
            }
            System.out.println(total);
          }

          private static int process(int i, int total) throws Exception {
            for (int j = 0; j < i; j++) {
              total += System.in.read();
            }
            return total;
          }
        }
      `,
    },
    {
      title: 'a helper is inlined',
      language: 'cpp',
      target: [{ value: 'nesting 5', count: 1, role: 'nesting' }],
      before: raw`
        #include <cstdio>
        void show(int number) {
          int twice = 2 * number;
          printf("%d\n", twice);
        }

        int main() {
          for (int t = 0; t < 2; t++) show(t + 1);
        }
      `,
      after: raw`
        #include <cstdio>

        int main() {
          for (int t = 0; t < 2; t++) {
            int number = t + 1;
            int twice = 2 * number;
            printf("%d\n", twice);
          }
        }
      `,
    },
    {
      title: 'a jump out of the block',
      language: 'c',
      target: [{ value: 'nesting 1', count: 1, role: 'nesting' }],
      before: `
        int f(int n) {
          int steps = n * n + n * n + n * n;
          while (n-- > 0) { if (n % 7 == steps % 3 + steps / 9 + 1) return n; }
          return steps;
        }
      `,
      refused: 'jump leaves',
    },
    {
      title: 'a global that the caller hides',
      language: 'cpp',
      target: [{ value: 'nesting 5', count: 1, role: 'nesting' }],
      before: `
        int n;
        void bump() { n++; }
        int main() { int n = 0; bump(); return n; }
      `,
      refused: 'something else',
    },
  ],
} satisfies Examples;
