import { need } from '../refusal.ts';
import { hasModifier } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { canBeJumpedInto } from './flow.ts';
import { needNoUnseenMacros } from './unseen-macros.ts';

/** Refuses unless two copies of the code, of which one runs, do what the one does. */
export function needCopyable(code: Node): void {
  needNoUnseenMacros(code);
  const hasStatic = code
    .find('declaration')
    .some((declaration) => ['static', 'thread_local', '__thread'].some((word) => hasModifier(declaration, word)));
  const hasOwnType = code.find('lambda_expression', 'class_body', 'field_declaration_list').length > 0;
  need(code.find('gnu_asm_expression').length === 0, 'an `asm` statement, which may define a label, would be repeated');
  const isUnique = hasStatic || hasOwnType || canBeJumpedInto(code) || code.tree.named('__COUNTER__', code).length > 0;
  need(!isUnique, 'code with a label, a lambda or a `static` would be repeated');
}

/** Where Java's `x instanceof T t` puts `t` in scope depends on the shape of the statement around it. */
export function needNoPatternVariables(condition: Node): void {
  const declares = (test: Node): boolean => (test.child('name') ?? test.child('pattern')) !== undefined;
  need(!condition.find('instanceof_expression').some(declares), 'the condition declares a variable');
}
