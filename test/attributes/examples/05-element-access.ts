import type { Examples } from '../example.ts';

export default {
  summary: `
    \`a[i]\` against \`*(a + i)\`, for built-in arrays and pointers. Containers are left alone. Refused where the type is not
    known, or the order in which the array and the index are evaluated matters.`,
  examples: [
    {
      title: 'to pointers',
      language: 'c',
      to: 'pointer',
      before: `
        #include <stdio.h>
        int main(void) {
          int a[3] = {2, 4, 6}, i = 1;
          scanf("%d", &a[i]);
          return a[i + 1] /a[0] - 3;
        }
      `,
      after: `
        #include <stdio.h>
        int main(void) {
          int a[3] = {2, 4, 6}, i = 1;
          scanf("%d", a + i);
          return *(a + (i + 1)) / *a - 3;
        }
      `,
    },
    {
      title: 'to indexes',
      language: 'c',
      to: 'index',
      before: `
        struct P { int x; };
        int f(int *p, struct P *q, int i) { return *(p + i + 1) + (q + i)->x; }
      `,
      after: `
        struct P { int x; };
        int f(int *p, struct P *q, int i) { return p[i + 1] + q[i].x; }
      `,
    },
    {
      title: 'a container is no array',
      language: 'cpp',
      to: 'pointer',
      before: `
        #include <vector>
        int main() { std::vector<int> v(2); int a[2] = {}; return v[1] + a[1]; }
      `,
      after: `
        #include <vector>
        int main() { std::vector<int> v(2); int a[2] = {}; return v[1] + *(a + 1); }
      `,
    },
    {
      title: 'an index that moves its pointer',
      language: 'cpp',
      to: 'pointer',
      before: 'int f(int *p) { return p[*p++]; }\n',
      refused: 'order of evaluation',
    },
  ],
} satisfies Examples;
