import type { Examples } from '../example.ts';

export default {
  summary: `
    Whether \`freopen\` redirects the standard streams. This changes where the program reads and writes, so it is rewritten
    only with \`--unsafe\`, and the editor labels it so.`,
  examples: [
    {
      title: 'removed',
      language: 'c',
      to: 'none',
      unsafe: true,
      before: `
        #include <stdio.h>
        int main(void) {
        #ifdef LOCAL
          freopen("a.in", "r", stdin);
        #endif
          return getchar() == 'x';
        }
      `,
      after: `
        #include <stdio.h>
        int main(void) {
          return getchar() == 'x';
        }
      `,
    },
    {
      title: 'added',
      language: 'c',
      to: 'freopen',
      unsafe: true,
      before: `
        #include <stdio.h>
        int main(void) {
          puts("hello");
          return 0;
        }
      `,
      after: `
        #include <stdio.h>
        int main(void) {
          freopen("output.txt", "w", stdout);
          puts("hello");
          return 0;
        }
      `,
    },
    {
      title: 'not without being asked',
      language: 'c',
      to: 'freopen',
      before: `
        #include <stdio.h>
        int main(void) { return puts("hello") < 0; }
      `,
      refused: '--unsafe',
    },
  ],
} satisfies Examples;
