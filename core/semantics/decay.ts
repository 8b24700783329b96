import { memo } from '../memo.ts';
import { declaredBy } from '../syntax/declarations.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, lastNameOf, receiverOf, withParentheses } from '../syntax/shapes.ts';
import { parameterAt } from './access.ts';
import { hasForeignQualifier } from './library-types.ts';
import { meaningOf, symbolOf } from './names.ts';
import { isPlainData } from './plain-data.ts';
import { programOf, type Program } from './program.ts';
import { isGlobalName, isReserved } from './standard-library.ts';
import { isLocal, type NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { isDeduced, typeOfDeclared, typeOfParameter } from './type-of-declaration.ts';
import { isLibrary, isScalar, type Type } from './types.ts';
import { unseenMacroAround, unseenMacroAt } from './unseen-macros.ts';
import { isWordUsed } from './words.ts';

/** C++'s functions that take iterators or strings. Those of `std::ranges` have the same names, and take arrays whole. */
const TAKE_POINTERS =
  words(`accumulate adjacent_difference all_of any_of binary_search copy copy_if copy_n count count_if
  distance equal equal_range fill fill_n find find_if for_each generate inner_product iota is_sorted lexicographical_compare
  lower_bound make_heap max_element merge min_element minmax_element next_permutation none_of nth_element partial_sort
  partial_sum partition pop_heap prev_permutation push_heap random_shuffle remove remove_if replace reverse rotate
  set_difference set_intersection set_union shuffle sort sort_heap stable_sort stod stoi stol stoll string transform unique
  upper_bound`);
/** What libraries call the macro that gives an array's length. */
const MEASURES_ARRAYS = /typeof|(count|len(gth)?|size|dim)_?of|n_?(items|elem)|array_?(size|len|count)/i;

/** Nothing that converts to this type can tell an array from a pointer. */
function isMadeFromPointer(type: Type): boolean {
  if (isLibrary(type, 'string', 'string_view')) return true;
  return isScalar(type) && (!type.isReference || type.isConst === true);
}

function isPointerParameter(parameter: Node): boolean {
  if (isMadeFromPointer(typeOfParameter(parameter))) return true;
  const isTypeParameter = symbolOf(parameter.child('type'))?.scope.kind === 'template';
  return (isTypeParameter || isDeduced(parameter)) && !parameter.spelling.includes('&');
}

function libraryTakesPointer(call: Node, name: Node): boolean {
  const receiver = receiverOf(call);
  if (receiver) {
    const object = typeOf(receiver);
    if (name.token.endsWith('_range')) return false;
    return object.kind === 'library' && (object.name.endsWith('stream') || isPlainData(object));
  }
  if (hasForeignQualifier(name)) return false;
  if (TAKE_POINTERS.has(name.token)) return !isWordUsed(programOf(call), 'ranges');
  return isGlobalName(name.token) && !isReserved(name.token) && !name.token.endsWith('_s');
}

function takesPointer(call: Node, argument: Node): boolean {
  const name = lastNameOf(call);
  const callee = name && meaningOf(name);
  if (!name || !callee || callee === 'doubt' || unseenMacroAt(name)) return false;
  if (call.tree.language === 'c')
    return callee !== 'outside' || !(isReserved(name.token) || MEASURES_ARRAYS.test(name.token));
  if (callee === 'outside') return libraryTakesPointer(call, name);
  // With `f<Span>(a)`, the parameter's type is not deduced from the array.
  if (name.parent?.type === 'template_function' || name.parent?.type === 'template_method') return false;
  const position = argumentsOf(call).indexOf(argument);
  return (
    callee.kind === 'function' &&
    callee.declarations.every(({ declarator }) => {
      const parameter = parameterAt(declarator, position);
      return !parameter || isPointerParameter(parameter);
    })
  );
}

/** Such as an `operator<<` that prints a whole array. */
const hasOperatorForArrays = memo(({ tree, headers }: Program): boolean =>
  [...tree.ofType('operator_name'), ...(headers?.tree.ofType('operator_name') ?? [])].some(
    ({ parent }) => parent && parent.find('array_declarator', 'abstract_array_declarator').length > 0,
  ),
);

function decaysInOperation(operation: Node): boolean {
  if (operation.operator === '<<')
    return isLibrary(typeOf(operation), 'ostream') && !hasOperatorForArrays(programOf(operation));
  const isBuiltIn = (operand: Node): boolean => typeOf(operand).kind !== 'class';
  return /^([-+<>]|[<>=!]=)$/.test(operation.operator) && operation.namedChildren.every(isBuiltIn);
}

function decaysAsInitializer(declarator: Node): boolean {
  const declared = declarator.parent && declaredBy(declarator.parent).find((one) => one.declarator === declarator);
  if (!declared) return false;
  return declarator.tree.language === 'c' || isMadeFromPointer(typeOfDeclared(declared));
}

/** Whether an array, where it is used, stands for no more than a pointer to its first element. */
export function decaysAt(use: Node): boolean {
  const whole = withParentheses(use);
  const { parent, field } = whole;
  const lambda = use.enclosing('lambda_expression');
  if (!parent || (lambda && lambda.child('captures')?.spelling !== '[ & ]' && isLocal(symbolOf(use) as NamedSymbol)))
    return false;
  if (unseenMacroAround(use)) return false;
  switch (parent.type) {
    case 'subscript_expression':
    case 'field_expression':
      return field === 'argument';
    case 'pointer_expression':
      return parent.operator === '*';
    case 'binary_expression':
      return decaysInOperation(parent);
    case 'cast_expression':
      return use.tree.language === 'c' || isMadeFromPointer(typeOf(parent));
    case 'assignment_expression':
      return field === 'right' && (typeOf(parent).kind === 'pointer' || isLibrary(typeOf(parent), 'string'));
    case 'init_declarator':
      return field === 'value' && decaysAsInitializer(parent);
    case 'argument_list':
      return parent.parent?.type === 'call_expression' && takesPointer(parent.parent, whole);
    default:
      return false;
  }
}
