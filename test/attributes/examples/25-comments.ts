import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `Whether comments are written with \`//\` or \`/* */\`, or not at all. Line comments that stand directly under each
other count as one. Licences, doc comments and what tools read are not counted and stay as they are. A tool may read a
directive (\`NOLINT\`, or \`fall through\` before a \`case\`), and any comment that opens with a mark (\`/*!re2c\`, \`/*@\`, \`//#\`)
unless it is plainly documentation, a rule or code that is switched off. Imitation removes comments only if \`--only\` names this attribute. No comment is ever made up, and no quick fix removes one. A C file gets \`//\` only if it shows that it is
newer than C89.`,
  shown: 2,
  examples: [
    {
      title: 'line comments become blocks',
      language: 'java',
      to: 'block',
      before: `
        class Main {
            // The larger of the two,
            // or either if they are equal.
            int max(int a, int b) {
                return a > b ? a : b; // no overflow
            }
        }
      `,
      after: `
        class Main {
            /* The larger of the two,
             * or either if they are equal. */
            int max(int a, int b) {
                return a > b ? a : b; /* no overflow */
            }
        }
      `,
    },
    {
      title: 'licences, doc comments and directives to tools are not removed',
      language: 'cpp',
      to: 'none',
      before: `
        // SPDX-License-Identifier: MIT

        // See the file COPYING.

        /// Doubles a number.
        int twice(int n) {
            /// the easy way
            int sum = n + n; // or n * 2

            /* done */

            return sum; // NOLINT
        }
      `,
      after: `
        // SPDX-License-Identifier: MIT

        // See the file COPYING.

        /// Doubles a number.
        int twice(int n) {
            int sum = n + n;

            return sum; // NOLINT
        }
      `,
      note: 'Comments were removed',
    },
    {
      title: 'blocks become line comments where they end their line',
      language: 'cpp',
      to: 'line',
      before: raw`
        /*
         * Halves.
         *
         * Rounds down.
         */
        int half(int n /* even */) {
            /* old:
            return n >> 1; */
            return n / 2; /* C:\ */
        }
      `,
      after: raw`
        // Halves.
        //
        // Rounds down.
        int half(int n /* even */) {
            // old:
            // return n >> 1;
            return n / 2; /* C:\ */
        }
      `,
      refused: ['more follows it on its line', 'a backslash continues the line'],
    },
    {
      title: 'a C file that may be C89 keeps its blocks',
      language: 'c',
      to: 'line',
      before: 'int count; /* so far */\n',
      refused: 'C89',
    },
    {
      title: 'a C file that shows it is newer does not',
      language: 'c',
      to: 'line',
      before: 'int count; /* so far */\nint total; // in all\n',
      after: 'int count; // so far\nint total; // in all\n',
    },
    {
      title: 'a line comment that holds a marker, or runs on, stays one',
      language: 'c',
      to: 'block',
      before: raw`
        int a; // ends with */
        int b; // runs on \
        int c;
        int d; //*starred
      `,
      after: raw`
        int a; // ends with */
        int b; // runs on \
        int c;
        int d; /* *starred */
      `,
      refused: ['it holds `/*` or `*/`', 'a backslash continues the line'],
    },
    {
      title: 'a removed comment leaves the space that it stood for',
      language: 'c',
      to: 'none',
      before: raw`
        #include <stdio.h>
        #define FOUR/**/(4)
        #define TEXT(x) #x \
            /* quoted */
        int main(void) {
            int/* one */n = FOUR;
            printf(/* format */ "%s %d\n", TEXT(f(/* a */n/* b */)), n/* c */);
            return 0;
        }
      `,
      after: raw`
        #include <stdio.h>
        #define FOUR (4)
        #define TEXT(x) #x \

        int main(void) {
            int n = FOUR;
            printf("%s %d\n", TEXT(f( n )), n);
            return 0;
        }
      `,
    },
    {
      title: 'a Unicode escape can hide code in a comment',
      language: 'java',
      to: 'none',
      before: 'class Main {\n    int a; // first\n    // second \\u000a int b;\n}\n',
      after: 'class Main {\n    int a;\n    // second \\u000a int b;\n}\n',
      refused: 'Unicode escape',
    },
    {
      title: 'no line is removed above `__LINE__`',
      language: 'c',
      to: 'none',
      before: '/* where */\nint line = __LINE__;\n',
      refused: '__LINE__',
    },
  ],
} satisfies Examples;
