import { memo } from '../memo.ts';
import { attempt, Refusal } from '../refusal.ts';
import { declaredBy, functionDeclaratorOf } from '../syntax/declarations.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { argumentsOf, FUNCTIONS, isValueUnused, lastNameOf, receiverOf } from '../syntax/shapes.ts';
import { ownerOf } from './functions.ts';
import { elementOfRange, hasForeignQualifier, MATH_FUNCTIONS } from './library-types.ts';
import { meaningOf, usesOf } from './names.ts';
import { isPlainData } from './plain-data.ts';
import { programOf } from './program.ts';
import { isStandardName } from './standard-library.ts';
import { isAutomatic, type NamedSymbol } from './symbols.ts';
import { hasUnseenOverloads, typeOf } from './type-of.ts';
import { isDeduced, typeOfDeclared, typeOfSymbol } from './type-of-declaration.ts';
import { isLibrary, isScalar, type Type } from './types.ts';
import { hasUnreadHeaders, unseenMacroAround } from './unseen-macros.ts';

/** What a use does to a variable or a part of it. After an `escape`, a pointer or reference may change it at any time. */
export type Access = 'read' | 'write' | 'escape';

/** Library functions that only read their arguments and what those point to. */
export const PURE_FUNCTIONS = new Set([
  ...MATH_FUNCTIONS,
  ...words(`abs labs llabs min max __gcd strlen strcmp strncmp memcmp isalpha isdigit isalnum isspace isupper islower tolower
    toupper atoi make_pair to_string __builtin_popcount __builtin_popcountll __builtin_clz __builtin_ctz`),
]);

/** Library methods that leave their object as it is. */
export const PURE_METHODS =
  words(`size length empty count front back top at begin end rbegin rend find c_str substr charAt
  isEmpty indexOf substring intValue longValue doubleValue`);

const READERS = words('printf fprintf puts putchar fputs fputc putc assert exit malloc calloc');
/** These write through a pointer or reference, but do not keep it. */
const WRITERS = words('scanf fscanf sscanf sprintf snprintf memset swap getline');
/** Containers copy what these are given. */
const COPYING_METHODS = words(
  'push_back push_front push insert erase count find resize assign at substr lower_bound upper_bound',
);

function isOutside(call: Node, ...lists: ReadonlySet<string>[]): boolean {
  const name = lastNameOf(call);
  return (
    name !== undefined &&
    !receiverOf(call) &&
    meaningOf(name) === 'outside' &&
    !hasForeignQualifier(name) &&
    lists.some((list) => list.has(name.token))
  );
}

function accessThroughPointer(pointer: Node): Access {
  const call = pointer.parent?.type === 'argument_list' ? pointer.parent.parent : undefined;
  if (call?.type !== 'call_expression') return 'escape';
  const storesCount = argumentsOf(call).some(({ type, token }) => type === 'string_literal' && /%[hlz]*n/.test(token));
  if (storesCount && isOutside(call, READERS)) return 'write';
  if (
    isOutside(call, READERS) ||
    (isOutside(call, PURE_FUNCTIONS) && !/^(min|max|make_pair)$/.test(lastNameOf(call)?.token ?? ''))
  )
    return 'read';
  return isOutside(call, WRITERS) && (isValueUnused(call) || lastNameOf(call)?.token !== 'memset') ? 'write' : 'escape';
}

/** A view such as `span` or `string_view` is initialised like a copy, but points into its source. */
function holdsCopy(target: Type, value: Type): boolean {
  if (target.kind === 'class') return value.kind === 'class' && target.body === value.body;
  return isPlainData(target);
}

function bindsAsCopy(target: Type, value: Type): boolean {
  return !target.isReference && holdsCopy(target, value);
}

/** The parameter that takes the argument at this position, which may be an earlier pack. */
export function parameterAt(declarator: Node, position: number): Node | undefined {
  const parameters = functionDeclaratorOf(declarator)?.child('parameters')?.namedChildren ?? [];
  return parameters.find(({ type }, index) => index === position || type === 'variadic_parameter_declaration');
}

function accessAsArgument(argument: Node, call: Node | undefined): Access {
  if (call?.type === 'init_declarator') return accessAsInitializer(argument, call);
  if (call?.type !== 'call_expression') return 'escape';
  if (call.child('function')?.type === 'primitive_type' || isOutside(call, READERS)) return 'read';
  // `min` and `max` return a reference to an argument.
  if (isOutside(call, PURE_FUNCTIONS))
    return accessOf(call) === 'escape' && /^m(in|ax)$/.test(lastNameOf(call)?.token ?? '') ? 'escape' : 'read';
  if (isOutside(call, WRITERS)) return 'write';
  const name = lastNameOf(call);
  const object = typeOf(receiverOf(call));
  if (name && object.kind === 'library' && COPYING_METHODS.has(name.token))
    return isPlainData(object) || object.arguments.some((held) => holdsCopy(held, typeOf(argument)))
      ? 'read'
      : 'escape';
  const callee = name && meaningOf(name);
  if (typeof callee !== 'object') return 'escape';
  if (callee.kind === 'type') return isScalar(typeOfSymbol(callee)) ? 'read' : 'escape';
  if (callee.kind !== 'function' || hasUnseenOverloads(callee)) return 'escape';
  const position = argumentsOf(call).indexOf(argument);
  const takesCopy = callee.declarations.every(({ declarator }) => {
    const parameter = parameterAt(declarator, position);
    const [declared] = parameter ? declaredBy(parameter) : [];
    return declared ? bindsAsCopy(typeOfDeclared(declared), typeOf(argument)) : !parameter?.spelling.includes('&');
  });
  return takesCopy ? 'read' : 'escape';
}

function accessAsInitializer(value: Node, declarator: Node): Access {
  const declared = declarator.parent && declaredBy(declarator.parent).find((one) => one.declarator === declarator);
  return declared && bindsAsCopy(typeOfDeclared(declared), typeOf(value)) ? 'read' : 'escape';
}

/** What C++ adds: a plain mention can bind a reference or call an operator. */
function accessInCpp(use: Node, parent: Node): Access {
  switch (parent.type) {
    case 'argument_list':
      return accessAsArgument(use, parent.parent);
    case 'init_declarator':
      return use.field === 'value' ? accessAsInitializer(use, parent) : 'write';
    case 'conditional_expression':
      return use.field === 'condition' ? 'read' : accessOf(parent);
    case 'comma_expression':
      return use.field === 'left' ? 'read' : accessOf(parent);
    case 'binary_expression':
    case 'assignment_expression': {
      const sides = [parent.child('left'), parent.child('right')].map(typeOf);
      if (parent.operator === '>>' && !isScalar(sides[0])) return sides[0].kind === 'library' ? 'write' : 'escape';
      if (isLibrary(sides[0], 'ostream')) return use.field === 'left' ? 'write' : 'read';
      if (parent.operator === '=' && !holdsCopy(sides[0], sides[1])) return 'escape';
      // Serialisers write through their right operand: `archive & value`.
      if (/^[&%]$/.test(parent.operator) && sides[0].kind === 'unknown' && isValueUnused(parent)) return 'escape';
      return sides.some((side) => side.kind === 'class') && definesOperators(use) ? 'escape' : 'read';
    }
    case 'cast_expression':
      return typeOf(parent).kind === 'void' || bindsAsCopy(typeOf(parent), typeOf(use)) ? 'read' : 'escape';
    case 'return_statement':
      return /&|decltype/.test(returnPartOf(parent)) ? 'escape' : 'read';
    case 'for_each_statement':
      return copiesElements(parent) ? 'read' : 'escape';
    case 'co_await_expression':
    case 'co_yield_statement':
    case 'call_expression':
    case 'initializer_list':
    case 'initializer_pair':
    case 'lambda_capture_initializer':
    case 'lambda_capture_specifier':
    case 'parameter_declaration':
    case 'optional_parameter_declaration':
    case 'declaration':
      return 'escape';
    default:
      return 'read';
  }
}

function copiesElements(loop: Node): boolean {
  if (loop.child('declarator')?.type === 'reference_declarator') return false;
  const element = elementOfRange(typeOf(loop.child('right')));
  return isDeduced(loop) || declaredBy(loop).every((declared) => bindsAsCopy(typeOfDeclared(declared), element));
}

function returnPartOf(statement: Node): string {
  const owner = statement.enclosing(...FUNCTIONS);
  const declarator = owner?.child('declarator');
  const trailing = declarator?.childOfType('trailing_return_type')?.spelling ?? '';
  return `${owner?.child('type')?.spelling ?? ''} ${declarator?.children[0].token ?? ''} ${trailing}`;
}

/** Whether the program or its headers overload any operator. */
export function definesOperators(node: Node): boolean {
  const { tree, headers } = programOf(node);
  return (
    tree.ofType('operator_name', 'operator_cast').length > 0 || (headers?.tree.ofType('operator_name').length ?? 0) > 0
  );
}

/** In C, what looks like a library's function may be a macro that assigns to its argument, as `swap(a, b)` does. */
function isPassedToUnknown({ parent }: Node): boolean {
  const callee = parent?.type === 'argument_list' ? parent.parent?.child('function') : undefined;
  if (callee?.type !== 'identifier' || !hasUnreadHeaders(programOf(callee))) return false;
  return meaningOf(callee) === 'outside' && !isStandardName(callee.token, 'c');
}

/** For an identifier, or any expression that names an object. */
export function accessOf(use: Node): Access {
  const { parent, field } = use;
  const { language } = use.tree;
  if (!parent || programOf(use).scopes.declared.has(use)) return 'write';
  if (parent.type === 'parenthesized_expression' && parent.field !== 'condition') return accessOf(parent);
  if (parent.type === 'qualified_identifier' || (parent.type === 'field_expression' && field === 'field'))
    return accessOf(parent);
  if (parent.type === 'update_expression' || (parent.type === 'assignment_expression' && field === 'left')) {
    return language === 'cpp' && !isValueUnused(parent) && accessOf(parent) === 'escape' ? 'escape' : 'write';
  }
  if (language === 'java' || parent.type === 'sizeof_expression') return 'read';
  if (unseenMacroAround(use) || parent.type.startsWith('gnu_asm')) return 'escape';
  const type = typeOf(use);
  if (parent.type === 'pointer_expression' && parent.operator === '&') return accessThroughPointer(parent);
  if (field === 'argument' && /^(field|subscript|pointer)_expression$/.test(parent.type)) {
    if (type.kind === 'pointer' || isLibrary(type, 'iterator')) return 'read';
    if (parent.field === 'function' && language === 'cpp') return methodAccess(type, parent);
    return type.kind === 'class' && parent.type !== 'field_expression' ? 'escape' : accessOf(parent);
  }
  if (type.kind === 'array') return accessThroughPointer(use);
  // A member or element of unknown type may be an array, which decays to a pointer into the variable.
  if (type.kind === 'unknown' && parent.type !== 'expression_statement') return 'escape';
  if (language === 'cpp') return accessInCpp(use, parent);
  return isPassedToUnknown(use) ? 'write' : 'read';
}

function methodAccess(object: Type, method: Node): Access {
  const name = lastNameOf(method)?.token ?? '';
  if (object.kind !== 'library') return 'escape';
  if (/^(size|length|empty|count|substr)$/.test(name)) return 'read';
  if (/^(front|back|top|at)$/.test(name) && method.parent) return accessOf(method.parent);
  return method.parent && isValueUnused(method.parent) ? 'write' : 'escape';
}

/** A local that only its own name can reach: no call, and no write through a pointer, can see or change it. */
export const isPrivate = memo((symbol: NamedSymbol): boolean => {
  if (!isAutomatic(symbol)) return false;
  if (symbol.scope.node.tree.language === 'java') return true;
  const type = typeOfSymbol(symbol);
  const uses = attempt(() => usesOf(symbol));
  if (type.isReference || type.isVolatile || uses instanceof Refusal) return false;
  const owner = ownerOf(symbol.declarations[0].name);
  return uses.every((use) => ownerOf(use) === owner && accessOf(use) !== 'escape');
});
