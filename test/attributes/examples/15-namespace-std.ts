import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    \`using namespace std;\` against \`std::\`. Refused in a header, and where one of the program's own names, or one that another
    \`using\` or an argument's namespace brings in, competes with the library's.`,
  examples: [
    {
      title: 'qualified',
      language: 'cpp',
      to: 'qualified',
      before: raw`
        #include <cmath>
        #include <cstdio>
        #include <iostream>
        using namespace std;
        #define SHOW(x) cout << x << endl
        int main() {
          int string = 6;
          SHOW(abs(-2.5) + max(string, 1));
          printf("%d\n", string);
        }
      `,
      after: raw`
        #include <cmath>
        #include <cstdio>
        #include <iostream>
        #define SHOW(x) std::cout << x << std::endl
        int main() {
          int string = 6;
          SHOW(std::abs(-2.5) + std::max(string, 1));
          printf("%d\n", string);
        }
      `,
    },
    {
      title: "a member in a constructor's initialiser, and a helper of GCC's",
      language: 'cpp',
      to: 'qualified',
      before: `
        #include <algorithm>
        #include <string>
        using namespace std;
        struct Text {
          int n;
          Text(string s) : n(__gcd((int)s.size(), 0)) {}
        };
        int main() { return Text("").n; }
      `,
      after: `
        #include <algorithm>
        #include <string>
        struct Text {
          int n;
          Text(std::string s) : n(std::__gcd((int)s.size(), 0)) {}
        };
        int main() { return Text("").n; }
      `,
    },
    {
      title: 'using',
      language: 'cpp',
      to: 'using',
      before: `
        #include <algorithm>
        #include <iostream>
        int main() {
          int max = 1;
          std::cout << std::max(max, 2) << std::endl;
        }
      `,
      after: `
        #include <algorithm>
        #include <iostream>

        using namespace std;
        int main() {
          int max = 1;
          cout << std::max(max, 2) << endl;
        }
      `,
    },
    {
      title: 'a friend that the plain name would find',
      language: 'cpp',
      to: 'using',
      before: `
        #include <iostream>
        #include <utility>
        namespace grid {
        struct Cell {
          friend void swap(Cell &, Cell &) { std::cout << "own"; }
        };
        }
        int main() {
          grid::Cell a, b;
          std::swap(a, b);
        }
      `,
      refused: 'compete',
    },
    {
      title: 'a global that would be ambiguous',
      language: 'cpp',
      to: 'using',
      before: `
        #include <algorithm>
        int count;
        int main() { return std::min(count, 1); }
      `,
      refused: 'compete',
    },
    {
      title: "a function that may lose to the library's",
      language: 'cpp',
      to: 'qualified',
      before: `
        #include <algorithm>
        using namespace std;
        long max(long a, long b) { return a + b; }
        int main() { return max(0, 0); }
      `,
      refused: 'competes',
    },
    {
      title: 'another namespace in use has the same names',
      language: 'cpp',
      to: 'using',
      before: `
        #include <algorithm>
        using namespace std::ranges;
        int main() { int row[] = {2, 1}; sort(row); std::reverse(row, row + 2); }
      `,
      refused: '`sort` would be ambiguous',
    },
    {
      title: 'a function that its argument brings with it',
      language: 'cpp',
      to: 'qualified',
      before: `
        #include <chrono>
        #include <cmath>
        using namespace std;
        int main() { return abs(chrono::seconds(0)).count(); }
      `,
      refused: '`abs` may come from another namespace',
    },
    {
      title: "a pragma that names one of the library's types",
      language: 'cpp',
      to: 'qualified',
      before: `
        #include <vector>
        using namespace std;
        #pragma omp declare reduction(last : vector<int> : omp_out = omp_in)
        int main() {}
      `,
      refused: 'a pragma names `vector`',
    },
  ],
} satisfies Examples;
