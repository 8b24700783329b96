import { memo } from '../../memo.ts';
import type { NamedSymbol } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { isLibrary, isNumber, type Type } from '../../semantics/types.ts';
import type { Node } from '../../syntax/node.ts';

export type Role =
  | 'function'
  | 'constant'
  | 'counter'
  | 'element'
  | 'collection'
  | 'text'
  | 'flag'
  | 'count'
  | 'result'
  | 'object'
  | 'value';

function isStepped({ parent }: Node): boolean {
  return parent?.type === 'update_expression' && parent.field === 'update';
}

function isBound({ parent, field }: Node): boolean {
  return field === 'right' && parent?.field === 'condition' && parent.parent?.type === 'for_statement';
}

function isResult({ parent, field }: Node): boolean {
  return parent?.type === 'return_statement' || (field === 'left' && parent?.operator === '+=');
}

function roleOfType(type: Type): Role | undefined {
  if (isLibrary(type, 'string', 'String', 'StringBuilder') || (type.kind === 'array' && isNumber(type.of, 'char')))
    return 'text';
  if (type.kind === 'array' || (type.kind === 'library' && type.arguments.length > 0 && type.name !== 'iterator'))
    return 'collection';
  if (isNumber(type, 'bool')) return 'flag';
  return type.kind === 'number' ? undefined : 'object';
}

/** What a name is for. It only guides the choice of a new one, so namesakes in its scope are not told apart. */
export const roleOf = memo((symbol: NamedSymbol): Role => {
  if (symbol.kind === 'function') return 'function';
  if (symbol.scope.node.type === 'for_each_statement') return 'element';
  const type = typeOfSymbol(symbol);
  if (/^[A-Z][A-Z\d_]+$/.test(symbol.name) || (type.isConst && symbol.scope.kind === 'file')) return 'constant';
  const role = roleOfType(type);
  if (role) return role;
  const uses = symbol.scope.node.tree.named(symbol.name, symbol.scope.node);
  if (symbol.scope.node.type === 'for_statement' || uses.some(isStepped)) return 'counter';
  return uses.some(isBound) ? 'count' : uses.some(isResult) ? 'result' : 'value';
});
