import { need } from '../../refusal.ts';
import { isStandardMacro } from '../../semantics/standard-library.ts';
import type { Node } from '../../syntax/node.ts';
import { lastNameOf } from '../../syntax/shapes.ts';

/** `assert`, `offsetof` and `va_arg` are parsed as calls, but are macros. */
function isInLibraryMacro(node: Node): boolean {
  const call = node.enclosing('call_expression', 'offsetof_expression');
  if (!call) return false;
  const callee = call.type === 'call_expression' ? (lastNameOf(call.child('function'))?.token ?? '') : 'offsetof';
  return isStandardMacro(callee) || isInLibraryMacro(call);
}

/** Refuses to write `pair<int, int>` or `{1, 2}` in their arguments: only parentheses guard a comma there. */
export function needNoCommaInLibraryMacro(place: Node, text: string): void {
  let depth = 0;
  const hasBareComma = [...text].some((character) => {
    depth += Number(character === '(') - Number(character === ')');
    return character === ',' && depth <= 0;
  });
  need(!hasBareComma || !isInLibraryMacro(place), "a comma would split a macro's argument");
}
