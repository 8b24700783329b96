import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    \`#define\`s, against the text that they stand for. A macro that the target lacks is expanded; the target's are added, and
    written wherever they expand to the code that is there. Refused where an \`#if\`, an \`#undef\`, a pragma, a header or a macro that
    stays could tell. A macro with a string or an uncommon number is never taken from a target. Imitation keeps a macro that is
    unused or ignores an argument, unless \`--only\` names this attribute.`,
  examples: [
    {
      title: 'expanded',
      language: 'cpp',
      target: [],
      before: raw`
        #include <cstdio>
        #define FOR(i, a, b) for (int i = (a); i < (b); ++i)
        #define REP(i, n) FOR(i, 0, n)
        #define MARGIN 2 + 3
        int main() {
          int n = 2;
          REP(k, n) std::printf("%d\n", -MARGIN * k);
        }
      `,
      after: raw`
        #include <cstdio>
        int main() {
          int n = 2;
          for (int k = 0; k < n; ++k) std::printf("%d\n", -2 + 3 * k);
        }
      `,
    },
    {
      title: "the target's are put to use",
      language: 'cpp',
      like: `
        #define rep(i, n) for (int i = 0; i < (n); ++i)
        #define all(x) (x).begin(), (x).end()
        #define pb push_back
      `,
      before: `
        #include <algorithm>
        #include <vector>
        int main() {
          std::vector<int> v;
          for (int k = 0; k < 2 + 1; k++) v.push_back(-k);
          for (int k = 0; k < 2 && k < 1; k++) v.push_back(k);
          std::sort(v.begin(), v.end());
          return v[0] + 2;
        }
      `,
      after: `
        #include <algorithm>
        #include <vector>

        #define rep(i, n) for (int i = 0; i < (n); ++i)
        #define all(x) (x).begin(), (x).end()
        #define pb push_back
        int main() {
          std::vector<int> v;
          rep(k, 2 + 1) v.pb(-k);
          for (int k = 0; k < 2 && k < 1; k++) v.pb(k);
          std::sort(all(v));
          return v[0] + 2;
        }
      `,
    },
    {
      title: 'a counter in parentheses is still declared',
      language: 'cpp',
      target: [],
      before: `
        #define REP(i, n) for (int (i) = 0; i < n; i++)
        int main() { int n = 0; REP(k, 2) n++; return n - 2; }
      `,
      after: 'int main() { int n = 0; for (int k = 0; k < 2; k++) n++; return n - 2; }\n',
    },
    {
      title: 'tokens that would fuse stay apart',
      language: 'c',
      target: [],
      before: `
        #define NEG -1
        int main(void) { return 1-NEG - 2; }
      `,
      after: 'int main(void) { return 1- -1 - 2; }\n',
    },
    {
      title: 'one that an #if tests',
      language: 'c',
      target: [],
      before: `
        #define LEVEL 2
        #if LEVEL > 1
        int f(void) { return LEVEL; }
        #endif
      `,
      refused: 'names it',
    },
    {
      title: 'one that steers the library',
      language: 'c',
      target: [],
      before: `
        #define _POSIX_C_SOURCE 200809L
        #include <stdio.h>
      `,
      refused: 'steers',
    },
    {
      title: 'a profile cannot change what the code means',
      language: 'cpp',
      target: [
        { value: 'int long long', count: 1 },
        { value: 'main other', count: 1 },
        { value: 'A "open', count: 1 },
        { value: 'B 1 /* x', count: 1 },
        { value: 'return return 1 +', count: 1 },
        { value: 'GOOD 12', count: 1 },
      ],
      before: `
        #include <cstdio>
        int main() { return 0; }
      `,
      after: `
        #include <cstdio>

        #define GOOD 12
        int main() { return 0; }
      `,
    },
    {
      title: 'the comments on its line stay',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #define WIDTH 3 // in cells
        int width = WIDTH;
      `,
      after: `
        // in cells
        int width = 3;
      `,
    },
    {
      title: '`assert` is a macro, so a comma would split its argument',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #include <cassert>
        #include <utility>
        #define PAIR std::pair<int, int>
        void f() { assert(PAIR(1, 2).first); }
      `,
      refused: 'a comma would split',
    },
    {
      title: 'parentheses stay where they decide what is declared',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #define SAME(x) (x)
        struct Box { Box(int) {} };
        void f(int n) { Box box(SAME(int(n))); decltype(auto) alias = SAME(n); }
      `,
      after: `
        struct Box { Box(int) {} };
        void f(int n) { Box box((int(n))); decltype(auto) alias = (n); }
      `,
    },
    {
      title: 'a pragma in a string names it',
      language: 'c',
      wholeProgram: true,
      target: [],
      before: `
        #define WORKERS 2
        void f(int* n) { _Pragma("omp parallel num_threads(WORKERS)") *n = WORKERS; }
      `,
      refused: 'a pragma names',
    },
  ],
} satisfies Examples;
