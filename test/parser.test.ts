import { expect, it } from 'vitest';
import { loadTraps } from '../bench/rewriting/traps.ts';
import { analyse } from '../core/semantics/program.ts';
import { addonEngine, webAssemblyEngine } from '../core/syntax/engines.ts';
import { currentEngine, parserOn } from '../core/syntax/parser.ts';
import { reparser } from '../core/syntax/reparser.ts';
import { Tree } from '../core/syntax/tree.ts';
import { describeWith, hasAddon } from './needs.ts';

const outline = (node) => [node.type, node.field, node.start, node.end, node.children.map(outline)];

const webAssembly = await webAssemblyEngine();

describeWith("tree-sitter's addon", hasAddon(), 'WebAssembly', () => {
  it('gives the same trees as the addon', () => {
    const parsers = [addonEngine(), webAssembly].map(parserOn);
    for (const { text, language, title } of loadTraps()) {
      const { lexemes } = analyse({ text, language }).tree;
      const [native, portable] = parsers.map((parser) => outline(new Tree(text, lexemes, language, parser).root));
      expect(portable, title).toEqual(native);
    }
  });
});

it.each([
  ['the usual engine', currentEngine()],
  ['WebAssembly', webAssembly],
])('parses an edited text as it would a new one, on %s', (_, engine) => {
  const [again, anew] = [reparser(engine), parserOn(engine)];
  const body = 'int f(int a) { if (a) a++; return a * 2; }\nint g() { return f(1); }\n';
  const edits = [
    ['a++;', 'a++; a--;'],
    ['return a', 'else return a'],
    ['f(1)', 'f(1) + f(22)'],
    ['int g() {', 'struct S { int x; }; int g() {'],
    ['if (a) a++;', ''],
  ];
  for (const [from, to] of edits)
    for (const text of [body.repeat(3), body + body.replace(from, to) + body])
      expect(again(text, 'cpp').nodes, to).toEqual(anew(text, 'cpp').nodes);
});

it('reads an operator with a blank between its brackets', () => {
  const text = 'struct S { int operator( ) (int a); int operator [ ] (int a); };';
  expect(analyse({ text, language: 'cpp' }).tree.errors).toEqual([]);
});

it('does not take a declaration in parentheses for a cast', () => {
  expect(analyse({ text: 'void f() { for (int (i) = 0; i < 9; i++); }', language: 'cpp' }).tree.errors).toHaveLength(1);
});

it('reads comparisons that look like a template', () => {
  const { tree } = analyse({ text: 'bool f(int a, int b) { return a < 0 || b > (a); }', language: 'cpp' });
  expect([tree.errors, tree.ofType('binary_expression').map(({ operator }) => operator)]).toEqual([
    [],
    ['||', '<', '>'],
  ]);
});
