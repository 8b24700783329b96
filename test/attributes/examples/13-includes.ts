import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    Standard headers, and imports from the JDK. Those that the target lacks are dropped where nothing needs them, or replaced
    by those that are needed; the target's portable ones are added, but not to a library file that may be freestanding. Java's imports change between wildcard and single only
    in a whole program, since a class of the same package hides a wildcard's.`,
  examples: [
    {
      title: 'only the headers that are needed',
      language: 'cpp',
      target: [],
      before: `
        #include <bits/stdc++.h>
        using namespace std;
        int main() {
          vector<int> v{2, 1};
          sort(v.begin(), v.end());
          cout << v[0] << endl;
        }
      `,
      after: `
        #include <algorithm>
        #include <iostream>
        #include <vector>
        using namespace std;
        int main() {
          vector<int> v{2, 1};
          sort(v.begin(), v.end());
          cout << v[0] << endl;
        }
      `,
    },
    {
      title: 'no header whose names the program has taken',
      language: 'c',
      like: `
        #include <stdio.h>
        #include <math.h>
        #include <string.h>
      `,
      before: raw`
        #include <stdio.h>
        #include <limits.h>
        static int y1 = 3;
        int main(void) { printf("%d\n", y1); return 0; }
      `,
      after: raw`
        #include <stdio.h>
        #include <string.h>
        static int y1 = 3;
        int main(void) { printf("%d\n", y1); return 0; }
      `,
    },
    {
      title: 'to single imports',
      language: 'java',
      like: 'import java.util.List;\n',
      wholeProgram: true,
      before: `
        import java.io.*;
        import java.util.*;
        class Main { List<String> names = new ArrayList<>(); }
      `,
      after: `
        import java.util.List;
        import java.util.ArrayList;
        class Main { List<String> names = new ArrayList<>(); }
      `,
    },
    {
      title: 'to wildcards',
      language: 'java',
      like: 'import java.io.*;\n',
      wholeProgram: true,
      before: `
        import java.util.ArrayList;
        import java.util.List;
        class Main { List<String> names = new ArrayList<>(); }
      `,
      after: `
        import java.io.*;
        import java.util.*;
        class Main { List<String> names = new ArrayList<>(); }
      `,
    },
    {
      title: "the target's imports, where they can mean nothing",
      language: 'java',
      like: `
        import java.util.Map;
        import java.util.List;
        import java.math.*;
      `,
      before: `
        package shop;

        class Main { List items; }
        class List {}
      `,
      after: `
        package shop;

        import java.util.Map;
        import java.math.*;

        class Main { List items; }
        class List {}
      `,
    },
    {
      title: 'another file could have a List',
      language: 'java',
      like: 'import java.util.List;\n',
      before: `
        import java.util.*;
        class Main { List<String> names; }
      `,
      refused: 'another file',
    },
    {
      title: "a project's header may rely on it",
      language: 'c',
      target: [],
      before: `
        #include <stdio.h>
        #include <other/library.h>
      `,
      refused: 'rely on it',
    },
    {
      title: 'headers that the language itself needs',
      language: 'cpp',
      target: [],
      before: `
        #include <compare>
        #include <typeinfo>
        #include <vector>
        int main() { return typeid(1) != typeid(2) || (1 <=> 1) != 0; }
      `,
      after: `
        #include <compare>
        #include <typeinfo>
        int main() { return typeid(1) != typeid(2) || (1 <=> 1) != 0; }
      `,
      // The tests compile as C++17.
      broken: true,
    },
    {
      title: 'a macro of the library that an #if tests',
      language: 'cpp',
      target: [],
      before: `
        #include <version>
        #include <cstdio>
        int main() {
        #ifdef __cpp_lib_ranges
          std::puts("ranges");
        #endif
        }
      `,
      refused: 'which header defines `__cpp_lib_ranges`',
    },
    {
      title: 'a name in a pragma needs its header, and a comment stays',
      language: 'c',
      target: [],
      before: `
        #include <limits.h>
        #include <math.h> // for sqrt
        #pragma omp declare reduction(top : int : omp_out = omp_in) initializer(omp_priv = INT_MIN)
        int main(void) { return 0; }
      `,
      after: `
        #include <limits.h>
        // for sqrt
        #pragma omp declare reduction(top : int : omp_out = omp_in) initializer(omp_priv = INT_MIN)
        int main(void) { return 0; }
      `,
    },
    {
      title: "an import that only a Javadoc link's parameters need",
      language: 'java',
      target: [],
      before: `
        import java.util.List;
        import java.util.Map;
        /** See {@link #take(List)}. */
        class Main { void take(java.util.List<String> words) {} }
      `,
      after: `
        import java.util.List;
        /** See {@link #take(List)}. */
        class Main { void take(java.util.List<String> words) {} }
      `,
    },
  ],
} satisfies Examples;
