import { recursiveMemo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import type { NamedSymbol } from './symbols.ts';
import { typeOfSymbol } from './type-of-declaration.ts';
import { isScalar, type Type } from './types.ts';

/** Copying, comparing or destroying one runs nothing of the user's, and does no input or output. */
export function isPlainData(type: Type): boolean {
  if (type.kind === 'array') return isPlainData(type.of);
  if (type.kind === 'library') {
    const isValue =
      /^(string|vector|pair|tuple|deque|list|array|queue|stack|priority_queue|bitset|complex|greater|less|iterator|(unordered_)?(multi)?(set|map))$/.test(
        type.name,
      );
    return (
      isValue &&
      type.arguments
        .slice(0, /^(array|bitset)$/.test(type.name) ? Number(type.name === 'array') : undefined)
        .every(isPlainData)
    );
  }
  if (type.kind !== 'class') return isScalar(type) || type.kind === 'enum';
  return (
    isPlainClass(type.body.node) &&
    type.body.bases.length === 0 &&
    [...type.body.symbols.values()].every((member) => member.kind !== 'field' || isPlainMember(member))
  );
}

const isPlainMember = recursiveMemo<NamedSymbol, boolean>(false, (member) => isPlainData(typeOfSymbol(member)));

/** No constructor, destructor, operator or member initialiser, nor a macro that could declare one. */
function isPlainClass(body: Node): boolean {
  const hasSpecialMember = body.find('function_definition', 'declaration').some((member) => !member.child('type'));
  return (
    !body.hasError &&
    !hasSpecialMember &&
    body.find('operator_name').length === 0 &&
    !body.children.some((member) => member.child('default_value'))
  );
}
