import { refuse } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { elseOf, FUNCTIONS, isStatement, LOOPS, statementsIn, withoutParentheses } from '../syntax/shapes.ts';
import { meaningOf } from './names.ts';
import { isDeclaredWith, isLocal } from './symbols.ts';

const JUMPS = [
  'break_statement',
  'continue_statement',
  'return_statement',
  'goto_statement',
  'yield_statement',
  'co_return_statement',
];

function labelOf(statement: Node): string | undefined {
  return statement.children.find((child) => child.isName)?.token;
}

function withoutLabels(statement: Node): Node {
  return statement.type === 'labeled_statement'
    ? withoutLabels(statement.children[statement.children.length - 1])
    : statement;
}

/** The loop that a `continue` repeats, the statement that a `break` leaves, a `goto`'s label, a `return`'s function. */
export function targetOf(jump: Node): Node | undefined {
  if (jump.type === 'goto_statement') {
    return jump
      .enclosing(...FUNCTIONS)
      ?.find('labeled_statement')
      .find((node) => labelOf(node) === labelOf(jump));
  }
  if (jump.type.endsWith('return_statement')) return jump.enclosing(...FUNCTIONS);
  const label = jump.type === 'yield_statement' ? undefined : labelOf(jump);
  for (let node = jump.parent; node; node = node.parent) {
    if (label) {
      if (node.type === 'labeled_statement' && labelOf(node) === label) return withoutLabels(node);
    } else if (node.type === 'switch_statement') {
      if (jump.type === (isStatement(node) ? 'break_statement' : 'yield_statement')) return node;
    } else if (LOOPS.includes(node.type) && jump.type !== 'yield_statement') {
      return node;
    }
  }
  return undefined;
}

/** The `break`s or `continue`s of a loop or `switch`. An unseen macro may hold more: see `needNoUnseenToken`. */
export function jumpsTo(statement: Node, type: 'break_statement' | 'continue_statement'): Node[] {
  return statement.find(type).filter((jump) => targetOf(jump) === statement);
}

/** The jumps inside a node whose targets are outside it. */
export function jumpsOut(node: Node): Node[] {
  return node.find(...JUMPS).filter((jump) => {
    const target = targetOf(jump);
    return !target || !node.holds(target);
  });
}

/** Whether control can enter a node other than at its start: by a `goto` label, or a `case` of a `switch` outside it. */
export function canBeJumpedInto(node: Node): boolean {
  if (node.tree.language === 'java') return false;
  const isForeignCase = (label: Node): boolean => !node.holds(label.enclosing('switch_statement') ?? node.tree.root);
  return node.find('labeled_statement').length > 0 || node.find('case_statement').some(isForeignCase);
}

function isEndless(loop: Node): boolean {
  const head = loop.child('condition');
  if (!head) return loop.type === 'for_statement';
  const condition = withoutParentheses(head.type === 'condition_clause' ? head.children[1] : head);
  if (condition.type === 'true' || condition.token === '1') return true;
  // Java also takes any constant expression that is true for endless, and we do not evaluate those.
  const mayBeConstant = (name: Node): boolean => {
    const meaning = meaningOf(name);
    if (typeof meaning === 'string') return name.token !== 'length';
    const isFinal =
      isDeclaredWith(meaning, 'final') || (!isLocal(meaning) && meaning.scope.node.type === 'interface_body');
    return isFinal || meaning.kind === 'type';
  };
  const isConstant =
    condition.find('call_expression').length === 0 && condition.find('identifier').every(mayBeConstant);
  if (loop.tree.language === 'java' && isConstant && condition.type !== 'false')
    refuse('a loop nearby has a constant condition');
  return false;
}

/** Whether the statement after it is reachable, by Java's rules (JLS 14.22). In C and C++ it errs towards yes. */
export function canCompleteNormally(statement: Node): boolean {
  const isLeft = (): boolean => jumpsTo(statement, 'break_statement').some((jump) => !isCancelled(jump, statement));
  if (JUMPS.includes(statement.type) || statement.type === 'throw_statement') return false;
  switch (statement.type) {
    case 'block': {
      const last = statementsIn(statement).at(-1);
      return !last || canCompleteNormally(last) || isLeft();
    }
    case 'labeled_statement':
      return canCompleteNormally(withoutLabels(statement));
    case 'if_statement': {
      const otherwise = elseOf(statement);
      return (
        !otherwise || canCompleteNormally(statement.part('consequence')) || canCompleteNormally(otherwise) || isLeft()
      );
    }
    case 'for_statement':
    case 'while_statement':
      return statement.tree.language !== 'java' || isLeft() || !isEndless(statement);
    case 'do_statement': {
      const repeats =
        canCompleteNormally(statement.part('body')) || jumpsTo(statement, 'continue_statement').length > 0;
      return statement.tree.language !== 'java' || isLeft() || (repeats && !isEndless(statement));
    }
    case 'switch_statement':
      return statement.tree.language !== 'java' || isLeft() || switchFallsOut(statement);
    case 'synchronized_statement':
      return canCompleteNormally(statement.part('body')) || isLeft();
    case 'try_statement':
    case 'try_with_resources_statement': {
      const catches = statement.children.filter(({ type }) => type === 'catch_clause');
      const anyCompletes = [statement, ...catches].some((part) => canCompleteNormally(part.part('body')));
      return isLeft() || (anyCompletes && finallyCompletes(statement));
    }
    default:
      return true;
  }
}

function finallyCompletes(statement: Node): boolean {
  const block = statement.childOfType('finally_clause')?.childOfType('block');
  return !block || canCompleteNormally(block);
}

/** A `finally` that it passes never ends. */
function isCancelled(jump: Node, target: Node): boolean {
  for (let node = jump; node !== target && node.parent; node = node.parent) {
    if (node.type !== 'finally_clause' && !finallyCompletes(node.parent)) return true;
  }
  return false;
}

function switchFallsOut(statement: Node): boolean {
  const arms = statement.part('body').namedChildren;
  const hasDefault = arms.some((arm) =>
    arm.children.some((label) => label.type === 'switch_label' && label.childOfType('default')),
  );
  if (!hasDefault && arms.some((arm) => arm.childOfType('switch_label')?.childOfType('pattern')))
    refuse('a `switch` nearby matches patterns');
  const ends = arms[0]?.type === 'switch_rule' ? arms : arms.slice(-1);
  return !hasDefault || ends.some((arm) => canCompleteNormally(arm.children[arm.children.length - 1]));
}
