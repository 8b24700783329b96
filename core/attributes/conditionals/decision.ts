/** A choice between several ways to go on, whichever way it was written. */

import { valueOf } from '../../semantics/constants.ts';
import type { Node } from '../../syntax/node.ts';
import { expressionOf, isValueUnused, operandsOf, withoutParentheses } from '../../syntax/shapes.ts';

/** An arm that does nothing but `return value;` or `place = value;`. */
export interface Outcome {
  /** Absent for a `return`. */
  assignment?: Node;
  value: Node;
}

export interface Arm {
  /** One of these two, or neither for the arm that takes what is left. */
  test?: Node;
  labels?: Node[];
  /** The statements that it runs, for analysis, and their text, flush left. */
  body: Node[];
  code(): string[];
  outcome?: Outcome;
}

export interface Decision {
  /** The statements that it replaces. */
  statements: Node[];
  /** What must stand before it. */
  before: string[];
  /** What the labels are compared with. */
  selector?: Node;
  arms: Arm[];
}

export function outcomeOf(body: readonly Node[]): Outcome | undefined {
  const [statement] = body;
  if (body.length !== 1 || !statement.startsOutsideMacros) return undefined;
  if (statement.type === 'return_statement') return statement.namedChildren[0] && { value: statement.namedChildren[0] };
  const assignment = expressionOf(statement);
  const isPlain = assignment?.type === 'assignment_expression' && isValueUnused(assignment);
  return isPlain ? { assignment, value: assignment.part('right') } : undefined;
}

/** Whether all arms return, or all assign to one place in one way, and one of them takes what is left. */
export function sharedLead({ arms }: Decision): boolean {
  const leadOf = ({ outcome }: Arm): string | undefined =>
    outcome &&
    (outcome.assignment ? `${outcome.assignment.children[0].spelling} ${outcome.assignment.operator}` : 'return');
  const last = arms[arms.length - 1];
  return (
    arms.length > 1 && !last.test && !last.labels && arms.every((arm) => leadOf(arm) && leadOf(arm) === leadOf(last))
  );
}

/** The decision by labels, if each of two or more tests compares one expression with literals. */
export function selectionOf(decision: Decision): Decision | undefined {
  let selector: Node | undefined;
  const labelOf = (test: Node): Node | undefined => {
    const comparison = withoutParentheses(test);
    const [left, right] =
      comparison.type === 'binary_expression' && comparison.operator === '==' ? comparison.namedChildren : [];
    return right && (selector ??= left).spelling === left.spelling && !Number.isNaN(valueOf(right)) ? right : undefined;
  };
  const arms: Arm[] = [];
  for (const arm of decision.arms) {
    const labels = arm.test && operandsOf(arm.test, '||').map(labelOf);
    if (labels && !labels.every((label) => label !== undefined)) return undefined;
    arms.push({ ...arm, test: undefined, labels });
  }
  return arms.filter(({ labels }) => labels).length > 1 ? { ...decision, selector, arms } : undefined;
}
