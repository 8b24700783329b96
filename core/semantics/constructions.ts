/** What the parentheses of a C++ declaration such as `vector<int> v(n)` may do. */
import { functionDeclaratorOf, type Declared } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { isConstant, valueOf } from './constants.ts';
import { symbolOf } from './names.ts';
import { isPlainData } from './plain-data.ts';
import { programOf } from './program.ts';
import { typeOfDeclared } from './type-of-declaration.ts';
import { typeOf } from './type-of.ts';
import { isLibrary } from './types.ts';

const LONGEST_SAFE_LENGTH = 2 ** 31;

/** The parser takes the arguments of `v(n)` for a function's parameters. */
function argumentsReadAsParameters({ declarator }: Declared): Node[] {
  const signature = functionDeclaratorOf(declarator);
  const isConstruction = signature && programOf(signature).scopes.constructions.has(signature);
  return isConstruction ? signature.part('parameters').namedChildren : [];
}

/** The tree does not show the call in `int k(next(n))`, nor the operators or conversions in any other argument. */
export function hidesEffects(declared: Declared): boolean {
  const isPlainName = ({ first, last, children }: Node): boolean => first === last && isPlainData(typeOf(children[0]));
  return !argumentsReadAsParameters(declared).every(isPlainName);
}

function isSafeLength(argument: Node): boolean {
  const value =
    argument.type === 'parameter_declaration' && argument.children.length === 1 ? argument.children[0] : argument;
  const length = valueOf(symbolOf(value)?.declarations[0].initializer ?? value);
  return isConstant(value) && length >= 0 && length < LONGEST_SAFE_LENGTH;
}

/** A container throws at a bad length, a substring at a bad position, and a `bitset` at a bad digit. */
export function mayThrowWhenConstructed(declared: Declared): boolean {
  const { initializer } = declared;
  const type = typeOfDeclared(declared);
  if (!isLibrary(type, 'vector', 'deque', 'list', 'string', 'bitset')) return false;
  if (initializer?.find('string_literal').length && isLibrary(type, 'bitset')) return true;
  const values =
    initializer?.type === 'argument_list' ? initializer.namedChildren : argumentsReadAsParameters(declared);
  const isText = values.length === 1 && values[0].type === 'string_literal';
  return values.length > 0 && !isText && !isSafeLength(values[0]);
}
