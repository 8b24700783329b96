import type { Examples } from '../example.ts';

export default {
  summary: `
    Arrays against \`new\`, \`malloc\` and \`calloc\`. Zeroing is kept, and a local array is freed on every way out of its block.
    Refused where the array is used as a whole, a \`goto\` or an exception could skip the freeing, the pointer is kept, the
    stack could overflow, alignment would be lost, or the program has its own allocator. A global array changes only in a
    whole program.`,
  examples: [
    {
      title: 'dynamic',
      language: 'c',
      to: 'dynamic',
      before: `
        #include <string.h>
        int main(int argc, char **argv) {
          int grid[4][2];
          memset(grid, 0, sizeof grid);
          if (argc > 5) return 1;
          argc = grid[3][1];
          return argc;
        }
      `,
      after: `
        #include <string.h>
        #include <stdlib.h>
        int main(int argc, char **argv) {
          int (*grid)[2] = calloc(4, sizeof(*grid));
          memset(grid, 0, 4 * sizeof(*grid));
          if (argc > 5) {
            free(grid);
            return 1;
          }
          argc = grid[3][1];
          free(grid);
          return argc;
        }
      `,
    },
    {
      title: 'a global stays zeroed',
      language: 'cpp',
      to: 'dynamic',
      before: `
        #include <cstdlib>
        int seen[10];
        int main() { return seen[9]; }
      `,
      after: `
        #include <cstdlib>
        int *seen = (int *)calloc(10, sizeof(*seen));
        int main() { return seen[9]; }
      `,
    },
    {
      title: 'static',
      language: 'c',
      to: 'static',
      before: `
        #include <stdlib.h>
        int main(void) {
          int *a = calloc(4, sizeof(int));
          int last = a[3];
          free(a);
          return last;
        }
      `,
      after: `
        #include <stdlib.h>
        int main(void) {
          int a[4] = {0};
          int last = a[3];
          return last;
        }
      `,
    },
    {
      title: 'a range-for needs the array',
      language: 'cpp',
      to: 'dynamic',
      before: 'int main() { int a[2] = {}, n = 0; for (int x : a) n += x; return n; }\n',
      refused: 'whole array',
    },
    {
      title: 'memory that is returned',
      language: 'c',
      to: 'static',
      before: `
        #include <stdlib.h>
        int *make(void) { int *a = malloc(4 * sizeof(int)); return a; }
      `,
      refused: 'kept',
    },
  ],
} satisfies Examples;
