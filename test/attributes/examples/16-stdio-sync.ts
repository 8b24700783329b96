import type { Examples } from '../example.ts';

const { raw } = String;

export default {
  summary: `
    Whether \`main\` turns off \`sync_with_stdio\`. Refused where the program mixes C's streams with C++'s, or could tell in
    another way how they are buffered, as when it may end by an exception or a failed assertion.`,
  examples: [
    {
      title: 'unsynced',
      language: 'cpp',
      to: 'unsynced',
      before: raw`
        #include <iostream>
        int main() {
          std::cout << 1 << '\n';
        }
      `,
      after: raw`
        #include <iostream>
        int main() {
          std::ios::sync_with_stdio(false);
          std::cout << 1 << '\n';
        }
      `,
    },
    {
      title: 'synced',
      language: 'cpp',
      to: 'synced',
      before: raw`
        #include <iostream>
        int main() {
          std::ios::sync_with_stdio(false);
          std::cin.tie(nullptr);
          std::cout << 1 << '\n';
        }
      `,
      after: raw`
        #include <iostream>
        int main() {
          std::cout << 1 << '\n';
        }
      `,
    },
    {
      title: 'mixed streams',
      language: 'cpp',
      to: 'unsynced',
      before: `
        #include <cstdio>
        #include <iostream>
        int main() { std::cout << 1; printf("2"); }
      `,
      refused: 'mixes',
    },
  ],
} satisfies Examples;
