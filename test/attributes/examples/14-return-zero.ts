import type { Examples } from '../example.ts';

export default {
  summary: `
    Whether the real \`main\` ends in \`return 0;\`. In C it is removed only where the source, or the standard
    in \`compile_commands.json\`, shows C99 or later.`,
  examples: [
    {
      title: 'explicit',
      language: 'cpp',
      to: 'explicit',
      before: `
        int main() {
          int n = 0;
          n++;
        }
      `,
      after: `
        int main() {
          int n = 0;
          n++;
          return 0;
        }
      `,
    },
    {
      title: 'implicit, but for an early return',
      language: 'cpp',
      to: 'implicit',
      before: `
        int main(int argc, char **) {
          if (argc > 1) return 0;
          return 0;
        }
      `,
      after: `
        int main(int argc, char **) {
          if (argc > 1) return 0;
        }
      `,
    },
    {
      title: 'a project that may be C89',
      language: 'c',
      to: 'implicit',
      before: `
        int run(void);
        int main(void) { run(); return 0; }
      `,
      refused: 'C89',
    },
    {
      title: 'a program that stands alone may be C89 too, whatever its comments',
      language: 'c',
      to: 'implicit',
      wholeProgram: true,
      before: `
        // nothing to do
        int main(void) { return 0; }
      `,
      refused: 'C89',
    },
    {
      title: 'a declaration in a loop shows C99',
      language: 'c',
      to: 'implicit',
      before: `
        int main(void) {
          for (int i = 0; i < 2; i++) {}
          return 0;
        }
      `,
      after: `
        int main(void) {
          for (int i = 0; i < 2; i++) {}
        }
      `,
    },
  ],
} satisfies Examples;
