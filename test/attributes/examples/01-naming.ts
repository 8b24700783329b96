import type { Examples } from '../example.ts';

export default {
  summary: `
    The convention of each variable, parameter, field and function whose name shows one. A single lower-case word, a name
    in capitals and a type's name show none. Functions, fields and variables are each compared with their own kind.

    A rename, here and in attributes 2 and 3, is made only when every use is in view, the new name meets no other
    (keywords, macros, library names and inherited members count), and nothing can observe the old one (\`#\`, \`##\`,
    \`__func__\`, reflection, overriding, a library's templates, the linker). A name stays if a pragma, an \`asm\` string, an
    annotation or a documentation link holds it; \`@param\` tags follow a rename. Java's instance fields and accessors
    stay if a serialiser could read them. A name that another file could use stays, unless the file has a \`main\` and
    needs only the standard library, or \`--whole-program\` is given. New names are ASCII.`,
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
    {
      title: 'the labels of asm operands are not variables',
      language: 'c',
      to: 'snake',
      before: 'int main(void) { int inValue = 0; __asm__("# %[inValue]" : : [inValue] "r"(inValue)); return 0; }\n',
      after: 'int main(void) { int in_value = 0; __asm__("# %[inValue]" : : [inValue] "r"(in_value)); return 0; }\n',
    },
    {
      title: "an attribute's name is not a variable's",
      language: 'c',
      to: 'pascal',
      before: `
        static int warn_unused_result = 0;
        __attribute__((warn_unused_result)) static int get(void) { return warn_unused_result; }
        int main(void) { return get(); }
      `,
      after: `
        static int WarnUnusedResult = 0;
        __attribute__((warn_unused_result)) static int get(void) { return WarnUnusedResult; }
        int main(void) { return get(); }
      `,
    },
    {
      title: 'a namespace is not the parameter of the same name',
      language: 'cpp',
      to: 'pascal',
      before: `
        #include <string>
        namespace my_std = std;
        int digits(int my_std) { return my_std::to_string(my_std).size(); }
      `,
      after: `
        #include <string>
        namespace my_std = std;
        int digits(int MyStd) { return my_std::to_string(MyStd).size(); }
      `,
    },
    {
      title: 'a local that a using-declaration hides',
      language: 'cpp',
      to: 'snake',
      before: `
        namespace tree { int maxDepth = 0; }
        int depth() { int maxDepth = 1; { using tree::maxDepth; return maxDepth; } }
      `,
      refused: 'it is not certain what each `maxDepth` refers to',
    },
    {
      title: 'the documentation of templates, prototypes and aliases',
      language: 'cpp',
      wholeProgram: true,
      to: 'snake',
      before: `
        /// @param lowEnd where it starts
        /// @param highEnd not below @p lowEnd
        template <class T> T width(T lowEnd, T highEnd) { return highEnd - lowEnd; }
        /** @param[in] rowCount how many */
        void fill(int rowCount);
        /// @tparam bitCount how wide
        template <int bitCount> struct Mask;
        /// @param exitCode its status
        using Handler = void (*)(int exitCode);
      `,
      after: `
        /// @param low_end where it starts
        /// @param high_end not below @p low_end
        template <class T> T width(T low_end, T high_end) { return high_end - low_end; }
        /** @param[in] row_count how many */
        void fill(int row_count);
        /// @tparam bit_count how wide
        template <int bit_count> struct Mask;
        /// @param exit_code its status
        using Handler = void (*)(int exit_code);
      `,
    },
    {
      title: 'a name that a pragma forbids',
      language: 'c',
      to: 'camel',
      before: `
        #pragma GCC poison rowCount
        int main(void) { int row_count = 0; return row_count; }
      `,
      refused: 'a pragma forbids `rowCount`',
    },
  ],
} satisfies Examples;
