import type { Examples } from '../example.ts';

export default {
  summary: `
    \`for\` against \`while\`; \`do\`, for-each and macros' loops are neither. Going to \`while\`, the step is repeated before
    each \`continue\`, and the counter gets braces only if its name or lifetime needs them. Going to \`for\`, the statements
    that start and step the counter move into the head where that is safe. Refused if the body hides a name that the step
    uses, or a \`finally\` or a destructor could tell the order. A variable that a pointer may outlive stays out of the head.`,
  shown: 2,
  examples: [
    {
      title: 'to while, with a continue',
      language: 'c',
      to: 'while',
      before: `
        int main(void) {
          int sum = 0;
          for (int i = 0; i < 4; i++) {
            if (i % 2) continue;
            sum += i;
          }
          return sum - 2;
        }
      `,
      after: `
        int main(void) {
          int sum = 0;
          int i = 0;
          while (i < 4) {
            if (i % 2) {
              i++;
              continue;
            }
            sum += i;
            i++;
          }
          return sum - 2;
        }
      `,
    },
    {
      title: 'to for',
      language: 'java',
      to: 'for',
      before: `
        class Main {
          int sum(int n) {
            int sum = 0;
            int i = 0;
            while (i < n) {
              sum += i;
              i++;
            }
            return sum;
          }
        }
      `,
      after: `
        class Main {
          int sum(int n) {
            int sum = 0;
            for (int i = 0; i < n; i++) {
              sum += i;
            }
            return sum;
          }
        }
      `,
    },
    {
      title: 'nested loops without braces, and a name that is needed again',
      language: 'cpp',
      to: 'while',
      before: `
        int main() {
          int s = 0;
          for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++) s += j;
          int i = 2;
          return s - i;
        }
      `,
      after: `
        int main() {
          int s = 0;
          {
            int i = 0;
            while (i < 2) {
              int j = 0;
              while (j < 2) {
                s += j;
                j++;
              }
              i++;
            }
          }
          int i = 2;
          return s - i;
        }
      `,
    },
    {
      title: 'a counter that is used afterwards, and a step that a continue skips, stay where they are',
      language: 'cpp',
      to: 'for',
      before: `
        int main() {
          int i = 0;
          while (i < 4) {
            if (i++ == 0) continue;
            i++;
          }
          while (true) return i - 5;
        }
      `,
      after: `
        int main() {
          int i = 0;
          for (; i < 4;) {
            if (i++ == 0) continue;
            i++;
          }
          for (;;) return i - 5;
        }
      `,
    },
    {
      title: 'the body hides what the step uses',
      language: 'c',
      to: 'while',
      before: 'int main(void) { int step = 1; for (int i = 0; i < 3; i += step) { int step = 2; } }\n',
      refused: 'the body declares its own `step`',
    },
    {
      title: 'a finally runs before the step',
      language: 'java',
      to: 'while',
      before:
        'class Main { int s; void f() { for (int i = 0; i < 3; i++) { try { continue; } finally { s += i; } } } }\n',
      refused: '`try`',
    },
    {
      title: 'a destructor runs before the step',
      language: 'cpp',
      to: 'while',
      before: 'int i, s;\nstruct G { ~G() { s += i; } };\nint main() { for (i = 0; i < 3; i++) { G g; } }\n',
      refused: 'destructor',
    },
    {
      title: 'a continue in a macro',
      language: 'c',
      to: 'while',
      before: '#define SKIP(c) if (c) continue\nint main(void) { for (int i = 0; i < 3; i++) { SKIP(i); } }\n',
      refused: 'macro',
    },
    {
      title: 'a comment in the head',
      language: 'c',
      to: 'while',
      before: 'int main(void) { for (int i = 0; /* three */ i < 3; i++) {} }\n',
      refused: 'a comment would be lost',
    },
  ],
} satisfies Examples;
