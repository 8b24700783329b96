import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    Functions, classes, variables and macros that nothing uses, and \`#if 0\` blocks. They are only ever removed, with their
    comments, and never by a quick fix; a note names each. Refused where a rename would be, or where an initialiser has an
    effect or may throw.`,
  examples: [
    {
      title: 'removed, with what only they use',
      language: 'cpp',
      to: 'none',
      before: raw`
        #include <cstdio>
        #define TWICE(x) (2 * (x))
        int base = 1, used = 2;

        // Kept from another problem.
        int spare() { return TWICE(base); }

        #if 0
        int old;
        #endif
        int main() {
          int unused = 3;
          std::printf("%d\n", used);
        }
      `,
      after: raw`
        #include <cstdio>
        int used = 2;

        int main() {
          std::printf("%d\n", used);
        }
      `,
      note: [
        'Removed the macro `TWICE`, which nothing uses.',
        'Removed the variable `base`, which nothing uses.',
        'Removed the function `spare`, which nothing uses.',
        'Removed the variable `unused`, which nothing uses.',
        'Removed the `#if 0` block that begins `int old;`.',
      ].join('\n'),
    },
    {
      title: 'a specialisation that only the library names',
      language: 'cpp',
      to: 'none',
      before: `
        #include <unordered_set>
        enum class E {};
        namespace std { template <> struct hash<E> { size_t operator()(E) const { return 0; } }; }
        int main() { return std::unordered_set<E>().size(); }
      `,
      refused: 'library',
    },
    {
      title: 'an initialiser with an effect',
      language: 'c',
      to: 'none',
      before: `
        #include <stdio.h>
        int main(void) { int n = puts("hello"); return 0; }
      `,
      refused: 'may have an effect',
    },
    {
      title: 'only private members of a class that others can use',
      language: 'java',
      to: 'none',
      before: `
        class Main {
          private static int spare() { return 1; }
          static int shared() { return 2; }
        }
      `,
      after: `
        class Main {
          static int shared() { return 2; }
        }
      `,
    },
  ],
} satisfies Examples;
