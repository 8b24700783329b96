import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    \`cin\` and \`cout\` against \`scanf\` and \`printf\`. Refused where a type is not known, a manipulator anywhere in the
    program could change the text, the streams are unsynchronised, or another file could use them. \`endl\` keeps its flush,
    unless \`main\` ends there.

    The two libraries fail differently on a malformed number, so a read is rewritten only where a failure cannot show.
    \`scanf\` of integers becomes \`cin\` if the variable had no value and is used next, or if no read and no use of an old
    value can follow the failure. \`cin\` becomes \`scanf\` for words and characters. \`--unsafe\` assumes well-formed input, and
    rewrites the other reads too.`,
  examples: [
    {
      title: 'to stdio',
      language: 'cpp',
      to: 'stdio',
      before: raw`
        #include <iostream>
        int main() {
          long long n = 0;
          char c = 'x';
          while (std::cin >> c) n++;
          std::cout << "100% of " << n << ' ' << c << 2.5 << '\n';
        }
      `,
      after: raw`
        #include <iostream>
        #include <cstdio>
        int main() {
          long long n = 0;
          char c = 'x';
          while (scanf(" %c", &c) == 1) n++;
          printf("100%% of %lld %c%g\n", n, c, 2.5);
        }
      `,
    },
    {
      title: 'to iostream',
      language: 'cpp',
      to: 'iostream',
      before: raw`
        #include <cstdio>
        int main() {
          int n = 0;
          scanf("%d", &n);
          printf("Case #%d: %.3f%%\n", n + 1, n / 3.0);
          puts("done");
        }
      `,
      after: raw`
        #include <cstdio>
        #include <iostream>
        #include <iomanip>
        int main() {
          int n = 0;
          std::cin >> n;
          std::cout << "Case #" << n + 1 << ": " << std::fixed << std::setprecision(3) << n / 3.0 << "%\n";
          std::cout << "done\n";
        }
      `,
    },
    {
      title: 'a value from before a failed read',
      language: 'cpp',
      to: 'iostream',
      before: `
        #include <cstdio>
        int main() { int age = -1; scanf("%d", &age); return age < 0; }
      `,
      refused: 'keeps the old value',
    },
    {
      title: 'a read after one that may have failed',
      language: 'cpp',
      to: 'iostream',
      before: `
        #include <cstdio>
        int main() { int a = 0, b = -1; scanf("%d", &a); scanf("%d", &b); return a + b; }
      `,
      refused: 'reads no more',
    },
    {
      title: 'a read whose failure ends the program',
      language: 'cpp',
      to: 'iostream',
      stdin: '2 5 abc',
      before: `
        #include <cstdio>
        #include <iostream>
        int main() {
          int count = -1, item = -1, sum = 0;
          if (scanf("%d", &count) != 1) return 1;
          while (count-- > 0 && scanf("%d", &item) == 1) sum += item;
          return sum;
        }
      `,
      after: `
        #include <cstdio>
        #include <iostream>
        int main() {
          int count = -1, item = -1, sum = 0;
          if (!(std::cin >> count)) return 1;
          while (count-- > 0 && std::cin >> item) sum += item;
          return sum;
        }
      `,
    },
    {
      title: 'variables that have no value until they are read',
      language: 'cpp',
      to: 'iostream',
      stdin: '2 5 6',
      before: `
        #include <cstdio>
        #include <iostream>
        int main() {
          int count, sum = 0;
          scanf("%d", &count);
          while (count--) { int item; scanf("%d", &item); sum += item; }
          return sum;
        }
      `,
      after: `
        #include <cstdio>
        #include <iostream>
        int main() {
          int count, sum = 0;
          std::cin >> count;
          while (count--) { int item; std::cin >> item; sum += item; }
          return sum;
        }
      `,
    },
    {
      title: 'a number that `cin` sets to zero when it fails',
      language: 'cpp',
      to: 'stdio',
      before: `
        #include <iostream>
        int main() { int n; std::cin >> n; return n; }
      `,
      refused: 'store different values',
    },
    {
      title: 'any read, where well-formed input may be assumed',
      language: 'cpp',
      to: 'stdio',
      unsafe: true,
      before: `
        #include <cstdio>
        #include <iostream>
        int main() { long long n = -1; char c; while (std::cin >> n >> c) n++; }
      `,
      after: `
        #include <cstdio>
        #include <iostream>
        int main() { long long n = -1; char c; while (scanf("%lld %c", &n, &c) == 2) n++; }
      `,
    },
    {
      title: 'a prompt that `cin` flushes',
      language: 'cpp',
      to: 'stdio',
      before: `
        #include <cstdio>
        #include <iostream>
        int main() { char c = 0; printf("again? "); std::cin >> c; return c; }
      `,
      refused: 'flushes the output',
    },
    {
      title: 'a flush that the other side may wait for',
      language: 'cpp',
      to: 'stdio',
      before: `
        #include <cstdio>
        #include <iostream>
        int main() {
          std::cout << "ready" << std::endl;
          return getchar() == 'x';
        }
      `,
      after: raw`
        #include <cstdio>
        #include <iostream>
        int main() {
          printf("ready\n");
          fflush(stdout);
          return getchar() == 'x';
        }
      `,
    },
    {
      title: 'a manipulator that stays in force',
      language: 'cpp',
      to: 'stdio',
      before: `
        #include <iostream>
        void prepare() { std::cout << std::hex; }
        int main() { prepare(); std::cout << 26; }
      `,
      refused: 'manipulator',
    },
    {
      title: 'an item that prints',
      language: 'cpp',
      to: 'iostream',
      before: `
        #include <cstdio>
        int f() { return printf("%5d", 1); }
        int main() { printf("a%d", f()); }
      `,
      refused: 'output of its own',
    },
    {
      title: 'a place that depends on the value before',
      language: 'cpp',
      to: 'stdio',
      before: `
        #include <iostream>
        int main() { int i = 0, a[2]; std::cin >> i >> a[i]; }
      `,
      refused: 'depends on another',
    },
  ],
} satisfies Examples;
