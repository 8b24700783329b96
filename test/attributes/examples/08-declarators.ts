import type { Examples } from '../example.ts';

export default {
  summary: `
    \`int a, b;\` against \`int a; int b;\`. Declarations are joined only if they follow each other with the same specifiers.
    Refused where the declaration also defines its type, has an attribute or an annotation, or deduces different types.`,
  examples: [
    {
      title: 'split, each with its own stars',
      language: 'c',
      to: 'split',
      before: `
        int main(void) {
          int a = 0, *p = &a, rows[2] = {0, 1};
          return *p + rows[0];
        }
      `,
      after: `
        int main(void) {
          int a = 0;
          int *p = &a;
          int rows[2] = {0, 1};
          return *p + rows[0];
        }
      `,
    },
    {
      title: 'joined',
      language: 'java',
      to: 'joined',
      before: `
        class Main {
          int width;
          int height = 2;
          long area;
        }
      `,
      after: `
        class Main {
          int width, height = 2;
          long area;
        }
      `,
    },
    {
      title: 'a type that is a macro',
      language: 'cpp',
      to: 'split',
      before: `
        #define ll long long
        int main() {
          ll a = 0, b = 0;
          return a + b;
        }
      `,
      after: `
        #define ll long long
        int main() {
          ll a = 0;
          ll b = 0;
          return a + b;
        }
      `,
    },
    {
      title: 'an unnamed struct',
      language: 'c',
      to: 'split',
      before: 'struct { int x; } a, b;\n',
      refused: 'defines its type',
    },
  ],
} satisfies Examples;
