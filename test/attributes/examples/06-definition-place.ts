import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    Local variables declared at the start of their block, against where they are first used. Loop counters move between the
    function's start and the head of each \`for\`. Refused where a constructor, a computed array length, a lambda, a \`goto\` or
    another variable of the same name is affected, where a local \`using\` stands between the two places, and in C that may
    be C89.`,
  examples: [
    {
      title: 'to the first use',
      language: 'cpp',
      to: 'first-use',
      before: raw`
        #include <cstdio>
        int main() {
          int i, total = 0, n;
          puts("start");
          n = 3;
          for (i = 0; i < n; i++) total += i;
          for (i = 0; i < 2; i++) total *= 2;
          printf("%d\n", total);
        }
      `,
      after: raw`
        #include <cstdio>
        int main() {
          puts("start");
          int n;
          n = 3;
          int total = 0;
          for (int i = 0; i < n; i++) total += i;
          for (int i = 0; i < 2; i++) total *= 2;
          printf("%d\n", total);
        }
      `,
    },
    {
      title: 'to the start',
      language: 'java',
      to: 'scope-start',
      before: `
        class Main {
          public static void main(String[] args) {
            System.out.println("start");
            int total = 0;
            int n = args.length + 3;
            for (int i = 0; i < n; i++) total += i;
            for (int i = 0; i < 2; i++) total *= 2;
            System.out.println(total);
          }
        }
      `,
      after: `
        class Main {
          public static void main(String[] args) {
            int total = 0;
            int n;
            int i;
            System.out.println("start");
            n = args.length + 3;
            for (i = 0; i < n; i++) total += i;
            for (i = 0; i < 2; i++) total *= 2;
            System.out.println(total);
          }
        }
      `,
    },
    {
      title: 'a counter that is read after its loop stays outside it',
      language: 'cpp',
      to: 'first-use',
      before: `
        int main() {
          int i, n = 2;
          n++;
          for (i = 0; i < n; i++) {}
          return i - 3;
        }
      `,
      after: `
        int main() {
          int n = 2;
          n++;
          int i;
          for (i = 0; i < n; i++) {}
          return i - 3;
        }
      `,
    },
    {
      title: 'a length that is read later',
      language: 'c',
      to: 'scope-start',
      before: `
        int f(int n) {
          n++;
          int a[n];
          return sizeof a;
        }
      `,
      refused: 'length is computed',
    },
    {
      title: 'a field that the local would hide',
      language: 'java',
      to: 'scope-start',
      before: `
        class Main {
          int level;
          int f() {
            level = 9;
            int level = 4;
            return level;
          }
        }
      `,
      refused: 'has another',
    },
    {
      title: 'C89',
      language: 'c',
      to: 'first-use',
      before: `
        int f(int n) {
          int m;
          n++;
          n++;
          m = n;
          return m;
        }
      `,
      refused: 'C89',
    },
  ],
} satisfies Examples;
