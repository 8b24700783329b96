import type { Examples } from '../example.ts';

export default {
  summary: `
    \`typedef\` and \`using\`, against types that are spelled out. An alias that the target lacks is spelled out; the target's
    aliases for numbers and standard containers are added and used. Refused for an alias of a pointer, array or function
    type that is in use, and where another file could use it.`,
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
  ],
} satisfies Examples;
