import type { Examples } from '../example.ts';

const { raw } = String;

const TIGHT = `
  #include<stdio.h>
  #define SQ(x) ((x)*(x))
  int f(int a,int *b)
  {
  \tint s=0;
  \tfor(int i=0;i<a;i++)
  \t\ts+=b[i]*2-a/3;
  \tif(s>9)
  \t\ts=SQ(s);
  \telse
  \t\ts=0;
  \treturn s;
  }
`;

const AIRY = `
  #include <stdio.h>

  #define SQ(x) ((x) * (x))

  int f(int a, int *b) {
    int s = 0;
    for (int i = 0; i < a; i++) {
      s += b[i] * 2 - a / 3;
    }
    if (s > 9) {
      s = SQ(s);
    } else {
      s = 0;
    }
    return s;
  }
`;

const only = (...values: string[]) => values.map((value) => ({ value, count: 1 }));
const USUAL = only('indent: 4 spaces');

export default {
  summary: `Indentation, the place of braces, optional braces, spaces, blank lines, blanks at the end of lines, and short
statements that share a line. Each gap between two tokens is a place of some kind, such as "around \`<\` in the head of a
\`for\`", and gets what the target has at that kind of place, or at the nearest kind that the target shows. A long statement
keeps its line breaks, and none are added to it. Gaps that mean something stay: in what a macro may quote, above a use
of \`__LINE__\`, and after \`clang-format off\`.`,
  examples: [
    {
      title: "a file takes another's layout",
      language: 'c',
      like: AIRY,
      before: raw`
        #include<stdio.h>
        int main()
        {
                int n=0,i;
                for(i=0;i<9;i++)if(i%2)n+=i;else n--;


                printf("%d\n",n);return 0;
        }
      `,
      after: raw`
        #include <stdio.h>

        int main() {
          int n = 0, i;
          for (i = 0; i < 9; i++) {
            if (i % 2) {
              n += i;
            } else {
              n--;
            }
          }
          printf("%d\n", n);
          return 0;
        }
      `,
    },
    { title: 'from airy to tight', language: 'c', like: TIGHT, before: AIRY, after: TIGHT },
    { title: 'from tight to airy', language: 'c', like: AIRY, before: TIGHT, after: AIRY },
    {
      title: 'tokens that would fuse stay apart',
      language: 'cpp',
      target: only('operator: none', 'inside-brackets: space'),
      before: `
        #define FOUR (4)

        [[nodiscard]] int f(int a, int *p) {
            return a - -a + 0xE + 1 + a / *p + p[p[FOUR]];
        }
      `,
      after: `
        #define FOUR (4)

        [[ nodiscard ]] int f(int a, int *p) {
            return a- -a+0xE +1+a/ *p+p[ p[ FOUR ] ];
        }
      `,
    },
    {
      title: '`> >` stays in a file that may be C++98',
      language: 'cpp',
      target: USUAL,
      before: '#include <vector>\n\nstd::vector< std::vector< int > > grid;\n',
      after: '#include <vector>\n\nstd::vector<std::vector<int> > grid;\n',
    },
    {
      title: 'and closes up in one that is newer',
      language: 'cpp',
      target: USUAL,
      before: '#include <vector>\n\nstd::vector<std::vector<int> > *grid = nullptr;\n',
      after: '#include <vector>\n\nstd::vector<std::vector<int>> *grid = nullptr;\n',
    },
    {
      title: 'braces that matter stay',
      language: 'c',
      target: only('optional-braces: omitted'),
      before: `
        #include "steps.h"

        #define RESET(a, b) a = 0; b = 0

        void f(int x, int y) {
            if (x) {
                RESET(x, y);
            }
            if (x) {
                while (y) {
                    if (x > y) {
                        y--;
                    }
                }
            } else {
                STEP(x);
            }
        }
      `,
      after: `
        #include "steps.h"

        #define RESET(a, b) a = 0; b = 0

        void f(int x, int y) {
            if (x) {
                RESET(x, y);
            }
            if (x) {
                while (y)
                    if (x > y)
                        y--;
            } else {
                STEP(x);
            }
        }
      `,
      refused: 'may be more than one statement',
      broken: true,
    },
    {
      title: 'what a macro quotes keeps its spaces',
      language: 'c',
      target: USUAL,
      before: raw`
        #include <stdio.h>

        #define SHOW(x) printf("%s %d\n",#x,x)

        int main(void){SHOW(1+2);return 3-3;}
      `,
      after: raw`
        #include <stdio.h>

        #define SHOW(x) printf("%s %d\n", #x, x)

        int main(void) {
            SHOW(1+2);
            return 3 - 3;
        }
      `,
      refused: 'into a string',
    },
    {
      title: 'lines above `__LINE__` keep their numbers',
      language: 'c',
      target: USUAL,
      before: 'int f(int n)\n{\n\tif(n) return __LINE__;\n\treturn 0;}\n',
      after: 'int f(int n)\n{\n    if (n) return __LINE__;\n    return 0;\n}\n',
      refused: '__LINE__',
    },
    {
      title: 'a comment turns formatting off',
      language: 'c',
      target: USUAL,
      before: '// clang-format off\nint a[]={1,  2};\n// clang-format on\nint b[]={1,  2};\n',
      after: '// clang-format off\nint a[]={1,  2};\n// clang-format on\nint b[] = {1, 2};\n',
      refused: 'turns formatting off',
    },
    {
      title: 'loop macros, continued macros and statements that share a line',
      language: 'cpp',
      target: only('indent: 2 spaces', 'optional-braces: omitted', 'between-short-statements: space'),
      before: raw`
        #define REP(i,n) for(int i=0;i<n;i++)
        #define SWAP(a,b)              \
                do {                   \
                        int t=a;       \
                        a=b; b=t;      \
                } while(0)

        int main()
        {
                int x=1;
                int y=2;
                REP(i,3) REP(j,3) { SWAP(x,y); }
                return x-2;
        }
      `,
      after: raw`
        #define REP(i, n) for (int i = 0; i < n; i++)
        #define SWAP(a, b) \
          do { \
            int t = a; \
            a = b; b = t; \
          } while (0)

        int main() {
          int x = 1; int y = 2;
          REP(i, 3)
            REP(j, 3)
              SWAP(x, y);
          return x - 2;
        }
      `,
    },
    {
      title: 'doc comments, annotations, generics, lambdas and continued lines',
      language: 'java',
      target: only('indent: 2 spaces'),
      before: `
        import java.util.*;
        class Main
        {
            /**
             * Sorts the rows.
             */
            @SafeVarargs static <T> void sort(List<List<T>>... tables)
            {
                for(List<List<T>> rows:tables) rows.sort((a,b)->{return a.size()-b.size();});
                String heading=String.format("a table of %d rows and %d columns, in order of length",
                                             tables[0].size(),tables[0].get(0).size());
            }
        }
      `,
      after: `
        import java.util.*;

        class Main {
          /**
           * Sorts the rows.
           */
          @SafeVarargs
          static <T> void sort(List<List<T>>... tables) {
            for (List<List<T>> rows : tables) {
              rows.sort((a, b) -> { return a.size() - b.size(); });
            }
            String heading = String.format("a table of %d rows and %d columns, in order of length",
              tables[0].size(), tables[0].get(0).size());
          }
        }
      `,
    },
    {
      title: 'nothing from a profile but a known choice gets into the code',
      language: 'c',
      target: only('operator: /*', 'indent: exit(1);', 'brace: constructor'),
      before: 'int f(int n)\n{return n+1;}\n',
      after: 'int f(int n) {\n    return n + 1;\n}\n',
    },
  ],
} satisfies Examples;
