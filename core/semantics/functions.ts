import { countLineBreaks, lineStart, startsLine } from '../syntax/lines.ts';
import type { Node } from '../syntax/node.ts';
import type { Range } from '../syntax/ranges.ts';
import { CLASS_BODIES, FUNCTIONS, outermostFunction } from '../syntax/shapes.ts';
import type { Program } from './program.ts';

export interface NamedFunction extends Range {
  name: string;
  /** Counted from 1. */
  line: number;
  lastLine: number;
}

function nameOf(definition: Node): string {
  let declarator = definition.child('name') ?? definition.child('declarator');
  for (let inner; (inner = declarator?.child('declarator'));) declarator = inner;
  // A name that a macro made stands nowhere in the text.
  const spelled = declarator?.isWritten ? declarator.text : declarator?.spelling;
  return spelled?.replace(/^[&*\s]+|\s*\([^]*/g, '') || 'function';
}

/** Those that stand in no other, each with the indentation before it. */
export function functionsOf({ tree, text }: Program): NamedFunction[] {
  const definitions = tree
    .ofType('function_definition')
    .filter((one) => one.child('body') && outermostFunction(one) === one);
  let [line, counted] = [1, 0];
  return definitions.map((definition) => {
    const { start, end } = definition;
    line += countLineBreaks(text, counted, start);
    counted = start;
    const lastLine = line + countLineBreaks(text, start, end);
    return {
      name: nameOf(definition),
      line,
      lastLine,
      start: startsLine(text, start) ? lineStart(text, start) : start,
      end,
    };
  });
}

/** The innermost function, lambda or class body. Java's `new T() {{ ... }}` runs apart from the method around it. */
export function ownerOf(node: Node): Node | undefined {
  return node.enclosing(...FUNCTIONS, ...CLASS_BODIES);
}

/** Whether code suspends or ends a C++ coroutine, and so makes its function one. */
export function hasCoroutineKeyword(code: Node): boolean {
  return code.tree.lexemes.slice(code.first, code.last + 1).some(({ text }) => /^co_(await|yield|return)$/.test(text));
}
