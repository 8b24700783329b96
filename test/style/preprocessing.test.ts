import { describe, expect, it } from 'vitest';
import { loadTraps } from '../../bench/rewriting/traps.ts';
import { attributeFor } from '../../core/attributes/index.ts';
import { analyse } from '../../core/semantics/program.ts';
import { hide } from '../../core/style/hide.ts';
import { rewriteAll } from '../../core/style/restyle.ts';

const snakeCased = (source) => rewriteAll({ language: 'cpp', ...source }, attributeFor('naming'), 'snake').text;

describe("the build's prelude", () => {
  const text = 'int f(int maxSize) { return maxSize; }\n';

  it('keeps a name from being renamed onto its macro', () => {
    expect(snakeCased({ text })).toContain('max_size');
    expect(snakeCased({ text, build: { prelude: '#define max_size 3\n' } })).toBe(text);
  });

  it('has its headers read', () => {
    const headers = (path) => ({ path, text: '#define max_size 3\n' });
    expect(snakeCased({ text, headers, build: { prelude: '#include "forced.h"\n' } })).toBe(text);
  });

  it('makes no arm dead, and fixes no value', () => {
    const arms = '#ifdef FAST\nint a = FAST;\n#else\nint b;\n#endif\n';
    const { tree } = analyse({ text: arms, language: 'c', build: { prelude: '#define FAST 1\n' } });
    expect([...tree.names.keys()]).toEqual(['a', 'FAST', 'b']);
  });
});

describe('in a module', () => {
  const lines = ['module;', 'export module shop.cartTotals;', 'import boxSizes;', 'export import :itemLabels;'];
  const text = `${lines[0]}
#include <cstdio>
${lines.slice(1).join('\n')}
export const int perBox = 12;
export {
const int perCrate = 144;
}
export int boxesFor(int itemCount) {
  int boxCount = 0;
  for (int left = itemCount; left > 0; left -= perBox) boxCount++;
  return boxCount;
}
`;

  it('only locals are renamed', () => {
    expect(snakeCased({ text })).toBe(text.replaceAll('Count', '_count'));
  });

  it.each([1, 2, 3, 4])('hiding with seed %i keeps its lines whole, and the first one first', async (seed) => {
    const hidden = (await hide({ text, language: 'cpp' }, { seed })).text.split('\n');
    expect(hidden.filter((line) => /\b(module|import)\b/.test(line))).toEqual(lines);
    expect(hidden[0]).toBe(lines[0]);
  });
});

it('reads `module` and `import` as names elsewhere', () => {
  const text = 'struct module { int import; }; int f(module m) { int import = m.import; return import; }';
  expect(analyse({ text, language: 'cpp' }).tree.root.hasError).toBe(false);
});

it('gives a file with lone carriage returns the result of a clean one, with its own line ends', async () => {
  const clean = loadTraps().filter(({ text }, index) => index % 6 === 0 && !text.includes('\r'));
  for (const { text, language, title } of clean) {
    const expected = await hide({ text, language }, { seed: 1 });
    const result = await hide({ text: text.replaceAll('\n', '\r'), language }, { seed: 1 });
    expect(result.text, title).toBe(expected.text.replaceAll('\n', '\r'));
  }
});

it('does not take a no-break space after a backslash for a blank', () => {
  const text = 'int f() {\n  int n = 0;\n  // \\\u00a0\n  if (n) n++;\n  return n;\n}\n';
  expect(analyse({ text, language: 'c' }).tree.ofType('if_statement')).toHaveLength(1);
});
