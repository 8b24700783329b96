import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    Named constants at file scope, against literals in place. A constant that the target lacks is spelled out with its type
    kept; the target's are added, and replace literals of the same type and value. Refused where another file could use it,
    its address may be taken, a pragma names it, it has an attribute, or its value is computed. An uncommon number is never taken
    from a target. Imitation keeps an unused constant, unless \`--only\` names this attribute.`,
  examples: [
    {
      title: 'a constant is spelled out',
      language: 'cpp',
      target: [],
      before: raw`
        #include <cstdio>
        const int MOD = 1e9 + 7;
        const double PARTS = 4;
        const int SIZE = 2 + 3;
        int table[SIZE];
        int main() { std::printf("%d %f %d\n", 7 % MOD, 10 / PARTS, 2 * SIZE); }
      `,
      after: raw`
        #include <cstdio>
        int table[2 + 3];
        int main() { std::printf("%d %f %d\n", 7 % 1000000007, 10 / 4.0, 2 * (2 + 3)); }
      `,
    },
    {
      title: "the target's constant replaces its value",
      language: 'cpp',
      like: 'const int MOD = 1e9 + 7;\n',
      before: raw`
        #include <cstdio>
        int main() { std::printf("%lld\n", 5000000000LL % 1000000007); }
      `,
      after: raw`
        #include <cstdio>

        const int MOD = 1e9 + 7;
        int main() { std::printf("%lld\n", 5000000000LL % MOD); }
      `,
    },
    {
      title: 'C takes no variable for a length or a label',
      language: 'c',
      like: 'const int SIZE = 100;\n',
      before: `
        #include <stdio.h>
        int table[100];
        int main(void) { switch (table[0]) { case 100: puts("no"); } return table[1] * 100; }
      `,
      after: `
        #include <stdio.h>

        const int SIZE = 100;
        int table[100];
        int main(void) { switch (table[0]) { case 100: puts("no"); } return table[1] * SIZE; }
      `,
    },
    {
      title: 'a hexadecimal number does not swallow a sign',
      language: 'cpp',
      target: [],
      before: `
        const int MASK = 0xFE;
        int main() { return MASK+1 - 255; }
      `,
      after: 'int main() { return 0xFE +1 - 255; }\n',
    },
    {
      title: 'an address that is kept',
      language: 'cpp',
      target: [],
      before: `
        const int LIMIT = 10;
        int main() { const int *p = &LIMIT; return *p - 10; }
      `,
      refused: 'address may be taken',
    },
    {
      title: 'a constant that other files see',
      language: 'c',
      target: [],
      before: `
        const int limit = 10;
        int half(void) { return limit / 2; }
      `,
      refused: 'another file',
    },
    {
      title: 'a profile cannot smuggle code in',
      language: 'cpp',
      target: [
        { value: 'const int N = 1; int x = puts("hi")', count: 1 },
        { value: 'const int M = 1 / 0', count: 1 },
        { value: 'const int K = 1 +', count: 1 },
        { value: 'const int GOOD = 500', count: 1 },
      ],
      before: `
        #include <cstdio>
        int main() { return 0; }
      `,
      after: `
        #include <cstdio>

        const int GOOD = 500;
        int main() { return 0; }
      `,
    },
    {
      title: 'a cast after `sizeof` gets parentheses',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        const short STEP = 3;
        int size = sizeof STEP;
      `,
      after: `
        int size = sizeof ((short)3);
      `,
    },
    {
      title: 'a template takes it by reference',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        template <const int& limit> int get() { return limit; }
        const int LIMIT = 8;
        int limit = get<LIMIT>();
      `,
      refused: 'its address may be taken',
    },
    {
      title: 'a member keeps a reference to it',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        struct Holder { const int& value; };
        const int LIMIT = 8;
        Holder* holder = new Holder{LIMIT};
      `,
      refused: 'its address may be taken',
    },
    {
      title: 'the linker may replace it',
      language: 'c',
      wholeProgram: true,
      target: [],
      before: `
        __attribute__((weak)) const int LEVEL = 2;
        int level(void) { return LEVEL; }
      `,
      refused: 'it has an attribute',
    },
    {
      title: 'a literal stays where a name would bind differently',
      language: 'cpp',
      wholeProgram: true,
      target: [{ value: 'const int MAXN = 100005', count: 1 }],
      before: `
        #include <cstdio>
        struct Sum { int operator+(int&&); };
        int f(Sum sum) { int&& spare = 100005; return sum + 100005; }
      `,
      after: `
        #include <cstdio>
        
        const int MAXN = 100005;
        struct Sum { int operator+(int&&); };
        int f(Sum sum) { int&& spare = 100005; return sum + 100005; }
      `,
    },
    {
      title: 'or where C wants a constant',
      language: 'c',
      wholeProgram: true,
      target: [{ value: 'const int MAXN = 100005', count: 1 }],
      before: `
        #include <stdio.h>
        void f(void) { struct { int width : 100005 % 7; } bits; }
      `,
      after: `
        #include <stdio.h>
        
        const int MAXN = 100005;
        void f(void) { struct { int width : 100005 % 7; } bits; }
      `,
    },
    {
      title: 'or where OpenMP would have to be told of the name',
      language: 'c',
      wholeProgram: true,
      target: [{ value: 'const int MAXN = 100005', count: 1 }],
      before: `
        #include <stdio.h>
        void f(int n) {
        #pragma omp parallel default(none) shared(n)
            n %= 100005;
        }
      `,
      after: `
        #include <stdio.h>
        
        const int MAXN = 100005;
        void f(int n) {
        #pragma omp parallel default(none) shared(n)
            n %= 100005;
        }
      `,
    },
  ],
} satisfies Examples;
