import { memo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { isHeader } from './linkage.ts';
import { programOf, type Program } from './program.ts';
import { typeOf } from './type-of.ts';
import { isScalar } from './types.ts';
import { hasUnreadHeaders } from './unseen-macros.ts';

const overloadedIn = memo(({ tree, headers }: Program) => {
  const names = [...tree.ofType('operator_name'), ...(headers?.tree.ofType('operator_name') ?? [])];
  return new Set(names.map(({ spelling }) => spelling.replace(/^operator| /g, '').replace(/^and$/, '&&')));
});

/** Whether an `operator&&` or the like that is not the standard library's could be chosen for these operands. */
export function mayBeOverloaded(operator: string, operands: readonly Node[]): boolean {
  const program = programOf(operands[0]);
  if (program.language !== 'cpp') return false;
  const isOpenTemplate = isHeader(program) && operands[0].enclosing('template_declaration') !== undefined;
  const mayExist = overloadedIn(program).has(operator) || hasUnreadHeaders(program) || isOpenTemplate;
  return mayExist && !operands.every((operand) => isScalar(typeOf(operand)));
}
