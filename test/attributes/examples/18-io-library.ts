import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    \`cin\` and \`cout\` against \`scanf\` and \`printf\`. They read the same from well-formed input; on malformed input, the two
    libraries fail differently. Refused where a type is not known, a manipulator anywhere in the program could change the
    text, the streams are unsynchronised, or another file could use them. \`endl\` keeps its flush if anything could wait for it.`,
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
          while (std::cin >> n >> c) n++;
          std::cout << "100% of " << n << ' ' << c << 2.5 << '\n';
        }
      `,
      after: raw`
        #include <iostream>
        #include <cstdio>
        int main() {
          long long n = 0;
          char c = 'x';
          while (scanf("%lld %c", &n, &c) == 2) n++;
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
