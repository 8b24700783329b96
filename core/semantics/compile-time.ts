/** Where C and C++ want a value before the program runs. */
import { memo, recursiveMemo } from '../memo.ts';
import { ifPossible } from '../refusal.ts';
import { hasModifier } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { lastNameOf, outermostFunction } from '../syntax/shapes.ts';
import { symbolOf, usesOf } from './names.ts';
import { programOf, type Program } from './program.ts';
import { isDeclaredWith, isVariable } from './symbols.ts';

const CONSTANT_HOLDERS = new Set([
  'alias_declaration',
  'alignas_qualifier',
  'attribute_declaration',
  'attribute_specifier',
  'decltype',
  'enumerator',
  'field_declaration',
  'gnu_asm_expression',
  'new_declarator',
  'noexcept',
  'requires_clause',
  'requires_expression',
  'static_assert_declaration',
  'subscript_designator',
  'template_argument_list',
]);
/** Intrinsics take immediate operands, and format strings are checked by the compiler. */
const TAKES_CONSTANTS = /^(_|(static_assert|format(_to(_n)?)?|print(ln)?)$)/;

function wantsConstant(holder: Node, part: Node): boolean {
  if (CONSTANT_HOLDERS.has(holder.type) || part.field === 'size') return true;
  switch (holder.type) {
    case 'case_statement':
      return part.field === 'value';
    case 'if_statement':
      return part.field === 'condition' && holder.childOfType('constexpr') !== undefined;
    case 'declaration':
      // What initialises a `const` decides whether that is a constant in turn.
      return ['const', 'constexpr', 'constinit', 'static'].some((word) => hasModifier(holder, word));
    case 'call_expression': {
      const name = lastNameOf(holder);
      const callee = symbolOf(name);
      return callee ? isDeclaredWith(callee, 'consteval') : TAKES_CONSTANTS.test(name?.token ?? '');
    }
    default:
      return false;
  }
}

/** Whether an expression may be part of one that has to be constant. */
export function isInConstantExpression(expression: Node): boolean {
  for (let part = expression; part.parent && part.type !== 'block'; part = part.parent) {
    if (wantsConstant(part.parent, part)) return true;
  }
  return false;
}

/** Whether a constant expression calls an object, which may be any lambda that was passed on or copied. */
const callsObjectAtCompileTime = memo(({ tree }: Program): boolean => {
  const callsObject = (call: Node): boolean => {
    const callee = call.child('function');
    const symbol = symbolOf(lastNameOf(call));
    return symbol ? isVariable(symbol) : /^(call|parenthesized|compound_literal)_expression$/.test(callee?.type ?? '');
  };
  return tree.ofType('call_expression').some((call) => callsObject(call) && isInConstantExpression(call));
});

/** Since C++17 a lambda is `constexpr` wherever it can be. */
const mayRunAtCompileTime = recursiveMemo<Node, boolean>(false, (lambda): boolean => {
  const isMarked = /\bconst(expr|eval)\b/.test(lambda.child('declarator')?.spelling ?? '');
  if (isMarked || outermostFunction(lambda) === lambda || isInConstantExpression(lambda)) return true;
  const variable = lambda.parent?.type === 'init_declarator' ? symbolOf(lambda.parent.child('declarator')) : undefined;
  const isCalledEarly = (use: Node): boolean =>
    isInConstantExpression(use) || (use.first > lambda.last && isInConstantFunction(use));
  const uses = variable ? ifPossible(() => usesOf(variable)) : [];
  if (!uses) return true;
  const isOnlyCalled = uses.length > 0 && uses.slice(1).every(({ field }) => field === 'function');
  return uses.some(isCalledEarly) || (!isOnlyCalled && callsObjectAtCompileTime(programOf(lambda)));
});

/** Before C++20, such a function may not leave a variable uninitialised or allocate, and in C++11 it is one `return`. */
export function isInConstantFunction(node: Node): boolean {
  const owner = node.enclosing('function_definition', 'lambda_expression');
  if (!owner || node.tree.language !== 'cpp') return false;
  if (owner.type === 'lambda_expression') return mayRunAtCompileTime(owner) || isInConstantFunction(owner);
  return hasModifier(owner, 'constexpr') || hasModifier(owner, 'consteval');
}
