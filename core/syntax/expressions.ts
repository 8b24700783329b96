import { replace, type Edit } from './edits.ts';
import { mannerOf } from './manner.ts';
import type { Node } from './node.ts';
import { withoutParentheses, withParentheses } from './shapes.ts';

/** Higher binds tighter. */
const COMMA = 0;
export const ASSIGNMENT = 1;
export const CONDITIONAL = 2;
export const UNARY = 14;
export const POSTFIX = 15;

const BINARY_LEVELS = [
  '|| or',
  '&& and',
  '| bitor',
  '^ xor',
  '& bitand',
  '== != not_eq',
  '< > <= >= instanceof',
  '<=>',
  '<< >> >>>',
  '+ -',
  '* / %',
];
const BINARY = new Map(
  BINARY_LEVELS.flatMap((level, index) => level.split(' ').map((name) => [name, index + 3] as const)),
);

export function precedenceOfOperator(operator: string): number {
  return BINARY.get(operator) ?? (operator === ',' ? COMMA : ASSIGNMENT);
}

export function precedenceOf(node: Node): number {
  switch (node.type) {
    case 'comma_expression':
    case 'assignment_expression':
    case 'binary_expression':
    case 'instanceof_expression':
      return precedenceOfOperator(node.operator);
    case 'conditional_expression':
      return CONDITIONAL;
    case 'lambda_expression':
      return node.tree.language === 'java' ? ASSIGNMENT : POSTFIX;
    case 'update_expression':
      return node.children[0].isNamed ? POSTFIX : UNARY;
    case 'new_expression':
      return node.tree.language === 'java' ? POSTFIX : UNARY;
    case 'unary_expression':
    case 'pointer_expression':
    case 'cast_expression':
    case 'sizeof_expression':
    case 'delete_expression':
    case 'array_creation_expression':
    case 'switch_statement':
      return UNARY;
    default:
      return POSTFIX;
  }
}

/** The loosest expression that can stand where `node` does without parentheses. */
export function precedenceNeededAt(node: Node): number {
  const { parent, field } = node;
  switch (parent?.type) {
    case 'binary_expression':
    case 'instanceof_expression':
      return precedenceOf(parent) + Number(field !== 'left');
    case 'assignment_expression':
      return field === 'left' ? UNARY : ASSIGNMENT;
    case 'conditional_expression':
      return field === 'condition' ? CONDITIONAL + 1 : CONDITIONAL;
    case 'update_expression':
    case 'unary_expression':
    case 'pointer_expression':
    case 'cast_expression':
    case 'sizeof_expression':
    case 'delete_expression':
      return precedenceOf(parent);
    case 'call_expression':
    case 'field_expression':
    case 'method_reference':
    case 'subscript_expression':
      return field === 'index' ? ASSIGNMENT : POSTFIX;
    case 'template_argument_list':
      return precedenceOfOperator('+');
    case 'parenthesized_expression':
    case 'condition_clause':
    case 'expression_statement':
    case 'for_statement':
      return COMMA;
    default:
      return ASSIGNMENT;
  }
}

/** A node's text, in parentheses if it binds more loosely than `needed`. */
export function operandText(node: Node, needed: number): string {
  return precedenceOf(node) < needed ? `(${node.text})` : node.text;
}

/** `left operator right`, spaced as the file of `neighbour` spaces it. */
export function infix(left: string, operator: string, right: string, neighbour: Node): string {
  const manner = mannerOf(neighbour.tree);
  const gap = BINARY.has(operator) || '?:'.includes(operator) ? manner.aroundOperator : manner.aroundAssignment;
  const wouldFuse = /[-+&*/]$/.test(left) || /^[-+&*]/.test(right) || /\w/.test(operator);
  return [left, operator, right].join(wouldFuse && operator !== '=' ? ' ' : gap);
}

/** Adds the parentheses that the new expression needs, and drops those that only the old one did. */
export function replaceExpression(node: Node, text: string, precedence: number): Edit {
  const outer = withParentheses(node);
  const wereNeeded = outer !== node && outer.isWritten && precedenceOf(node) < precedenceNeededAt(outer);
  const replaced = wereNeeded && outer.parent?.type !== 'sizeof_expression' ? outer : node;
  return replace(replaced.range, precedence < precedenceNeededAt(replaced) ? `(${text})` : text);
}

/** To stand alone between the parentheses of an `if`. An assignment keeps its own, which compilers ask for. */
export function conditionText(node: Node): string {
  const inner = withoutParentheses(node);
  return inner.isWritten && precedenceOf(inner) > ASSIGNMENT ? inner.text : node.text;
}

export function callText(name: string, values: readonly string[], neighbour: Node): string {
  return `${name}(${values.join(`,${mannerOf(neighbour.tree).afterComma}`)})`;
}
