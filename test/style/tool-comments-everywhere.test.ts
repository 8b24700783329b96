import { expect, it } from 'vitest';
import { analyse } from '../../core/semantics/program.ts';
import { hide } from '../../core/style/hide.ts';
import { imitate } from '../../core/style/imitate.ts';
import { styleOf } from '../../core/style/measure.ts';

const RULES = '/*!re2c\n    [0-9] { digits++; continue; }  \n\n    * { break; }\n    */';
const CONTRACT = '/*@ assert total >= 0;\n          @*/';
const READ = [RULES, CONTRACT, '//#if FAST  \n', '// IWYU pragma: keep', '/*<marker>*/'];
const TEXT = `#include <cstdio>
#include <cmath> // IWYU pragma: keep
static int unusedHelper() { /*<marker>*/ return 1; }
int scan(const char* cursor) {
  int digits = 0;
  for (int step = 0; step < 9; step++) {
    ${RULES}
  }
  return digits;
}
int main() {
  int total = 0;
  //#if FAST  
  for (int i = 0; i < 3; i++) {
    if (i > 0 && total < 9) {
        ${CONTRACT}
        total += scan("1");
    }
  }
  printf("%d\\n", total);
}
`;
const source = { text: TEXT, language: 'cpp', wholeProgram: true } as const;
const LIKE = '#include <cstdio>\nint main()\n{\n\tint n = 0;\n\twhile (n < 3)\n\t{\n\t\tn++;\n\t}\n}\n';

function expectKept(text) {
  expect(text).not.toBe(TEXT);
  expect(READ.filter((comment) => !text.includes(comment))).toEqual([]);
  // The `continue` in the rules would skip the step of a `while`.
  expect(text).toMatch(/for\s*\([^]*re2c/);
}

it.each([1, 2, 3, 4])('what tools read outlives hiding with seed %i, byte for byte', async (seed) => {
  expectKept((await hide(source, { seed })).text);
});

it('and imitation', () => {
  expectKept(imitate(source, styleOf(analyse({ text: LIKE, language: 'cpp' })), { mayRemove: true }).text);
});
