import type { Examples } from '../example.ts';

export default {
  summary: `
    \`typedef\` and \`using\`, against types that are spelled out. An alias that the target lacks is spelled out; the target's
    aliases for numbers and standard containers are added and used. Refused for an alias of a pointer, array or function
    type that is in use, where another file could use it, and where a namespace, a \`using\` or a base class could give its
    type's name another meaning. Imitation keeps an unused alias, unless \`--only\` names this attribute.`,
  examples: [
    {
      title: 'spelled out',
      language: 'cpp',
      target: [],
      before: `
        #include <vector>
        typedef long long ll;
        typedef std::vector<ll> vl;
        int main() {
          vl v(1, 70000);
          ll area = ll(v[0]) * v[0];
          return area < 0;
        }
      `,
      after: `
        #include <vector>
        int main() {
          std::vector<long long> v(1, 70000);
          long long area = (long long)v[0] * v[0];
          return area < 0;
        }
      `,
    },
    {
      title: "the target's are put to use",
      language: 'cpp',
      like: 'typedef long long ll; typedef vector<ll> vl;\n',
      before: `
        #include <vector>
        using namespace std;
        int main() {
          vector<long long> v(1);
          long long a = v[0];
          unsigned long long b = 0;
          return a + b;
        }
      `,
      after: `
        #include <vector>
        using namespace std;

        typedef long long ll;
        typedef vector<ll> vl;
        int main() {
          vl v(1);
          ll a = v[0];
          unsigned long long b = 0;
          return a + b;
        }
      `,
    },
    {
      title: 'a conversion that parses as a declaration',
      language: 'cpp',
      target: [],
      before: `
        #include <vector>
        typedef long long ll;
        int main(int n, char **) { std::vector<long long> v(n, ll(n)); }
      `,
      refused: 'cannot be written',
    },
    {
      title: 'a pointer type',
      language: 'c',
      target: [],
      before: `
        typedef int *ref;
        int f(const ref a, ref b) { return *a = *b; }
      `,
      refused: 'stands for a pointer',
    },
    {
      title: 'a profile cannot smuggle code in',
      language: 'cpp',
      target: [
        { value: 'typedef int a; int b = f();', count: 1 },
        { value: 'typedef vector<int, 3> c;', count: 1 },
        { value: 'typedef double real8;', count: 1 },
      ],
      before: `
        #include <vector>
        int main() { return 0; }
      `,
      after: `
        #include <vector>

        typedef double real8;
        int main() { return 0; }
      `,
    },
    {
      title: 'another namespace has a type of that name',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        namespace disk { struct Entry {}; using Row = Entry; }
        namespace disk::cache { struct Entry {}; Row row; }
      `,
      refused: 'could mean something else there',
    },
    {
      title: 'or a namespace of that name',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        namespace detail { struct Entry {}; }
        using Row = detail::Entry;
        namespace app { namespace detail {} Row row; }
      `,
      refused: 'could mean something else there',
    },
    {
      title: 'even `std`',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #include <string>
        using Text = std::string;
        namespace app { namespace std {} Text text; }
      `,
      refused: 'could mean something else there',
    },
    {
      title: 'a directive could make the name ambiguous',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #include <cstddef>
        struct byte {};
        using Unit = byte;
        namespace app { using namespace std; Unit unit; }
      `,
      refused: 'could mean something else there',
    },
    {
      title: 'a local namespace alias changes the qualifier',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        namespace v1 { struct Entry {}; }
        namespace v2 {}
        namespace api = v1;
        using Row = api::Entry;
        void f() { namespace api = v2; Row row; }
      `,
      refused: 'a `using` could change',
    },
    {
      title: "a library's base class has a member of that name",
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #include <vector>
        struct value_type {};
        using Row = value_type;
        struct Rows : std::vector<int> { Row first; };
      `,
      refused: 'could mean something else there',
    },
    {
      title: 'inner namespaces see what the alias saw',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        namespace disk { struct Entry {}; using Row = Entry; }
        namespace disk::cache { Row row; }
      `,
      after: `
        namespace disk { struct Entry {}; }
        namespace disk::cache { Entry row; }
      `,
    },
    {
      title: '`assert` is a macro, so a comma would split its argument',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        #include <cassert>
        #include <utility>
        using Pair = std::pair<int, int>;
        void f() { assert(Pair(1, 2).first); }
      `,
      refused: 'a comma would split',
    },
    {
      title: 'a base class is written without `struct`',
      language: 'cpp',
      wholeProgram: true,
      target: [],
      before: `
        struct Point {};
        typedef struct Point Base;
        struct Pixel : Base {};
      `,
      refused: 'its type cannot be written there',
    },
    {
      title: 'a `vector` that is not the standard one takes no alias',
      language: 'cpp',
      wholeProgram: true,
      target: [{ value: 'typedef vector<int> vi;', count: 1 }],
      before: `
        #include <memory_resource>
        #include <vector>
        void f() { using namespace std::pmr; vector<int> values(get_default_resource()); }
      `,
      after: `
        #include <memory_resource>
        #include <vector>
        
        typedef std::vector<int> vi;
        void f() { using namespace std::pmr; vector<int> values(get_default_resource()); }
      `,
    },
  ],
} satisfies Examples;
