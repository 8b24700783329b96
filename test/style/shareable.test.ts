import { expect, it } from 'vitest';
import { isShareable } from '../../core/style/shareable.ts';

it.each([
  [12, 'API_KEY "abc"'],
  [12, 'endl "\\n"'],
  [12, 'KEY u8R"(abc)"'],
  [12, "TAG 'john'"],
  [12, "INITIAL 'J'"],
  [12, 'STUDENT 20481357'],
  [12, "STUDENT 20'481'357ULL"],
  [12, 'PIN 4821'],
  [12, 'TOKEN 0x5eC2e7'],
  [12, 'LATITUDE 48.8584'],
  [12, 'STUDENT (2048 * 10000 + 1357)'],
  [12, 'KEY {0x12, 0x34}'],
  [12, 'HOST IP(10, 0, 0, 42)'],
  [12, 'BORN (((19 * 100 + 99) * 100 + 12) * 100 + 25)'],
  [12, 'MAIL me@example.org'],
  [12, 'AUTHOR first.surname'],
  [12, 'PASSWORD QUOTE(opensesame)'],
  [12, 'HOME /home/someone'],
  [12, 'LIBRARY <someone/secret.h>'],
  [12, 'LOGIN s20481357'],
  [4, 'const long long id = 20481357'],
  [11, 'typedef array<int, 20481357> row;'],
  [11, 'typedef int /* by someone */ row;'],
  [3, 'solve_20481357'],
  [2, 'k9x2m7q4'],
])('a profile may not hold %i: %s', (attribute, value) => {
  expect(isShareable(attribute, value)).toBe(false);
});

it.each([
  [12, 'rep(i, n) for (int i = 0; i < (n); i++)'],
  [12, 'pb push_back'],
  [12, 'll long long'],
  [12, 'MAXN 100005'],
  [12, 'MOD 1000000007LL'],
  [12, 'MOD 998244353'],
  [12, 'INF 0x3f3f3f3f'],
  [12, 'TOP 2147483647'],
  [12, 'EPS 1e-9'],
  [12, 'PI 3.14159265359'],
  [12, "digit(c) ((c) - '0')"],
  [12, 'STEPS {-1, 0, 1, 0}'],
  [4, 'const int LIMIT = (1 << 20) + 5'],
  [4, 'const double HALF = 0.5'],
  [11, 'typedef unsigned long long uint64;'],
  [3, 'sha256'],
  [3, '合计'],
])('a profile may hold %i: %s', (attribute, value) => {
  expect(isShareable(attribute, value)).toBe(true);
});
