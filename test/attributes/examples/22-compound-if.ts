import type { Examples } from '../example.ts';

export default {
  summary: `
    \`if (a && b)\` against one \`if\` inside another. A short \`else\` is repeated. Refused where \`&&\` may be overloaded, or a
    temporary would be destroyed at another time.`,
  examples: [
    {
      title: 'nested, with the else kept',
      language: 'c',
      to: 'nested',
      before: `
        int f(int a, int b) {
          if (a > 0 && (b > 0 || b < -9)) {
            return 1;
          } else {
            return 2;
          }
        }
      `,
      after: `
        int f(int a, int b) {
          if (a > 0) {
            if (b > 0 || b < -9) {
              return 1;
            } else {
              return 2;
            }
          } else {
            return 2;
          }
        }
      `,
    },
    {
      title: 'joined',
      language: 'java',
      to: 'joined',
      before: `
        class Main {
          void f(int a, int b) {
            if (a > 0 || b > 9) {
              if (b > 0) a++;
            }
          }
        }
      `,
      after: `
        class Main {
          void f(int a, int b) {
            if ((a > 0 || b > 9) && b > 0) a++;
          }
        }
      `,
    },
    {
      title: 'an overloaded &&',
      language: 'cpp',
      to: 'nested',
      before: `
        struct B { bool operator&&(B) const; };
        int f(B a, B b) { if (a && b) return 1; return 0; }
      `,
      refused: 'overloaded',
    },
  ],
} satisfies Examples;
