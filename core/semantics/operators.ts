import { memo } from '../memo';
import type { Node } from '../syntax/node';
import { isHeader } from './linkage';
import { programOf, type Program } from './program';
import { typeOf } from './type-of';
import { isScalar } from './types';
import { hasUnreadHeaders } from './unseen-macros';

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
