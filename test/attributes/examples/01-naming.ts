import type { Examples } from '../example.ts';

export default {
  summary: `
    The convention of each variable, parameter, field and function whose name shows one. A single lower-case word, a name
    in capitals and a type's name show none. Functions, fields and variables are each compared with their own kind.

    A rename, here and in attributes 2 and 3, is made only when every use is in view, the new name meets no other
    (keywords, macros, library names and inherited members count), and nothing can observe the old one (\`#\`, \`##\`,
    \`__func__\`, reflection, overriding, serialisation). A name that another file could use stays, unless the file has a
    \`main\` and needs only the standard library, or \`--whole-program\` is given. New names are ASCII.`,
  examples: [
    {
      title: 'to snake case',
      language: 'c',
      to: 'snake',
      before: `
        static int addUp(int firstValue, int HTTPCode) { return firstValue + HTTPCode; }
        int main(void) { return addUp(1, -1); }
      `,
      after: `
        static int add_up(int first_value, int http_code) { return first_value + http_code; }
        int main(void) { return add_up(1, -1); }
      `,
    },
    {
      title: 'to camel case, with the documentation of a parameter',
      language: 'java',
      to: 'camel',
      before: `
        class Main {
          private static int last_seen;
          /** @param new_value what to keep */
          static void keep_it(int new_value) { last_seen = new_value; }
        }
      `,
      after: `
        class Main {
          private static int lastSeen;
          /** @param newValue what to keep */
          static void keep_it(int newValue) { lastSeen = newValue; }
        }
      `,
      refused: 'another file could use the name',
    },
    {
      title: 'to pascal case, members too',
      language: 'cpp',
      to: 'pascal',
      before: `
        struct Box { int side_length; int get_area() { return side_length * side_length; } };
        int main() { Box my_box{0}; return my_box.get_area(); }
      `,
      after: `
        struct Box { int SideLength; int GetArea() { return SideLength * SideLength; } };
        int main() { Box MyBox{0}; return MyBox.GetArea(); }
      `,
    },
    {
      title: 'to a leading underscore',
      language: 'c',
      to: 'leading-underscore',
      before: 'int main(void) { int RowCount = 0, col_count = 0; return RowCount + col_count; }\n',
      after: 'int main(void) { int _rowCount = 0, _col_count = 0; return _rowCount + _col_count; }\n',
    },
    {
      title: 'two names that would become one',
      language: 'c',
      to: 'snake',
      before: 'int main(void) { int rowCount = 1, RowCount = 1; return rowCount - RowCount; }\n',
      after: 'int main(void) { int row_count = 1, RowCount = 1; return row_count - RowCount; }\n',
      refused: 'already in use',
    },
    {
      title: 'a name that would become a keyword',
      language: 'cpp',
      to: 'camel',
      before: 'int main() { int Case = 0; return Case; }\n',
      refused: '`case` is a keyword',
    },
  ],
} satisfies Examples;
