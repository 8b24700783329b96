import type { Examples } from '../example.ts';

const work = [{ value: 'work', role: 'function', count: 1 }];

export default {
  summary: `
    The names of functions, parameters, globals, members, and the locals of a function's outermost block. They are paired
    with the target's as in attribute 2; a function takes only a function's name, and a constant only a constant's.`,
  examples: [
    {
      title: 'functions, parameters and results',
      language: 'c',
      like: 'int work(int len) { int res = 0; for (int i = 0; i < len; i++) res += i; return res; }',
      before: `
        static int total(int n) { int sum = 0; for (int k = 0; k < n; k++) sum += k; return sum; }
        int main(void) { return total(1); }
      `,
      after: `
        static int work(int len) { int res = 0; for (int k = 0; k < len; k++) res += k; return res; }
        int main(void) { return work(1); }
      `,
    },
    {
      title: 'a function that other files can call keeps its name',
      language: 'c',
      target: work,
      before: 'int total(void) { return 0; }\n',
      refused: 'another file could use the name',
    },
    {
      title: 'unless the user vouches for the whole program',
      language: 'java',
      target: work,
      wholeProgram: true,
      before: 'class Main { static void solve() {} public static void main(String[] a) { solve(); } }\n',
      after: 'class Main { static void work() {} public static void main(String[] a) { work(); } }\n',
    },
    {
      title: 'which a header never is',
      language: 'c',
      path: 'total.h',
      target: work,
      wholeProgram: true,
      before: 'static int total(void) { return 0; }\n',
      refused: 'another file could use the name',
    },
    {
      title: 'a function that prints its own name',
      language: 'c',
      target: work,
      before: '#include <stdio.h>\nstatic void show(void) { puts(__func__); }\nint main(void) { show(); }\n',
      refused: 'prints its own name',
    },
    {
      title: 'a use in another configuration is renamed too',
      language: 'cpp',
      target: work,
      before: `
        int solve() { return 0; }
        int main() {
        #ifdef LOCAL
          solve();
        #endif
          return solve();
        }
      `,
      after: `
        int work() { return 0; }
        int main() {
        #ifdef LOCAL
          work();
        #endif
          return work();
        }
      `,
    },
    {
      title: "a local that hides the library's name in only one configuration",
      language: 'cpp',
      target: [{ value: 'input', count: 1 }],
      before: `
        #include <fstream>
        #include <iostream>
        using namespace std;
        int main() {
        #ifdef LOCAL
          ifstream cin("in.txt");
        #endif
          return cin.get() == 'x';
        }
      `,
      refused: 'not certain',
    },
  ],
} satisfies Examples;
