import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { accessOf } from './access.ts';
import { effectsOf } from './effects.ts';
import { programOf, type Program } from './program.ts';
import { typeOf } from './type-of.ts';
import { isScalar } from './types.ts';
import { hasUnreadHeaders } from './unseen-macros.ts';

const LIBRARY_GUARDS =
  /^(lock_guard|(unique|scoped|shared)_lock|o?fstream|osyncstream|async|jthread|(unique|shared)_ptr)$/;

const hasVisibleDestructors = memo(
  (program: Program): boolean =>
    hasUnreadHeaders(program) ||
    [program.tree, program.headers?.tree].some(
      (tree) =>
        tree &&
        (tree.ofType('destructor_name').length > 0 || [...tree.names.keys()].some((name) => LIBRARY_GUARDS.test(name))),
    ),
);

/** Whether a C++ expression may make an object that lives until the end of its full expression. */
export function mayMakeTemporaries(expression: Node): boolean {
  if (expression.tree.language !== 'cpp') return false;
  return expression
    .find('call_expression', 'compound_literal_expression', 'cast_expression', 'binary_expression')
    .some((part) => !isScalar(typeOf(part)) && !/^([<>]=?|[=!]=|&&|\|\|)$/.test(part.operator));
}

/** For a rewrite that ends a full expression after `expression`, and so destroys its temporaries sooner. */
export function needNoLingeringTemporaries(expression: Node): void {
  if (expression.tree.language !== 'cpp') return;
  const mayBeSeen = hasVisibleDestructors(programOf(expression)) && effectsOf(expression).isOpaque;
  const mayKeepPointer = expression
    .find('assignment_expression')
    .some((assignment) => typeOf(assignment).kind !== 'number' && mayMakeTemporaries(assignment));
  need(!mayBeSeen && !mayKeepPointer, 'a temporary object would be destroyed at another time');
}

/** For a rewrite that puts C code into a narrower block: a compound literal lives only as long as its block does. */
export function needNoLiteralObjects(code: Node): void {
  const isPointedTo = (literal: Node): boolean => accessOf(literal) === 'escape';
  const literals = code.tree.language === 'c' ? code.find('compound_literal_expression') : [];
  need(!literals.some(isPointedTo), 'a compound literal would not live as long');
}
