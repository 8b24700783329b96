import type { Examples } from '../example.ts';

export default {
  summary: `
    Whether the real \`main\` ends in \`return 0;\`. It is not removed from a C project that may be C89.`,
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
  ],
} satisfies Examples;
