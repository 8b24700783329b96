import { need } from '../refusal.ts';
import type { Node } from './node.ts';

export const LOOPS = ['for_statement', 'for_each_statement', 'while_statement', 'do_statement'];
export const FUNCTIONS = ['function_definition', 'lambda_expression'];
export const CONDITIONAL_ARMS = ['preproc_if', 'preproc_elif', 'preproc_else'];
export const CLASS_BODIES = [
  'field_declaration_list',
  'class_body',
  'interface_body',
  'enum_body',
  'annotation_type_body',
];

const STATEMENT_LISTS = new Set(['block', 'case_statement', 'switch_block_statement_group', ...CONDITIONAL_ARMS]);
const STATEMENT_FIELDS = new Set(['body', 'consequence', 'alternative']);

export function withoutParentheses(node: Node): Node {
  let inner = node;
  while (inner.type === 'parenthesized_expression' && inner.children.length === 3) inner = inner.children[1];
  return inner;
}

/** The node with the parentheses that stand around it, but not those that belong to an `if` or a loop. */
export function withParentheses(node: Node): Node {
  let outer = node;
  while (outer.parent?.type === 'parenthesized_expression' && !isStatementHead(outer.parent)) outer = outer.parent;
  return outer;
}

function isStatementHead(parentheses: Node): boolean {
  return parentheses.parent?.type.endsWith('_statement') === true && parentheses.field === 'condition';
}

/** What an `if`, `while`, `do` or `switch` tests. Refuses if its parentheses declare something. */
export function conditionOf(statement: Node): Node {
  const { children } = statement.part('condition');
  need(children.length === 3 && children[1].type !== 'declaration', 'the condition declares a variable');
  return children[1];
}

/** The statement after an `if`'s `else`. */
export function elseOf(statement: Node): Node | undefined {
  const alternative = statement.child('alternative');
  return alternative?.type === 'else_clause' ? alternative.children.at(-1) : alternative;
}

/** The statements of a block, or the one statement that stands in place of a block. */
export function statementsIn(body: Node): Node[] {
  return body.type === 'block' ? body.children.slice(1, -1) : [body];
}

/** Whether other statements can be put beside it without braces. */
export function standsInList(statement: Node): boolean {
  return STATEMENT_LISTS.has(statement.parent?.type ?? '');
}

export function isStatement(node: Node): boolean {
  const { parent, field = '', type } = node;
  if (!parent || !(node.isNamed || type === ';')) return false;
  if (STATEMENT_LISTS.has(parent.type)) return !field && type !== 'switch_label';
  if (['labeled_statement', 'else_clause', 'switch_rule'].includes(parent.type)) return node.next === undefined;
  return parent.type.endsWith('_statement') && STATEMENT_FIELDS.has(field);
}

export function enclosingStatement(node: Node): Node | undefined {
  let statement: Node | undefined = node;
  while (statement && !isStatement(statement)) statement = statement.parent;
  return statement;
}

/** The statement with its labels. */
export function withLabels(statement: Node): Node {
  return statement.parent?.type === 'labeled_statement' ? withLabels(statement.parent) : statement;
}

/** The outermost function, lambda or initialiser block around a node, or the node itself. */
export function outermostFunction(node: Node): Node | undefined {
  let found: Node | undefined;
  for (let ancestor: Node | undefined = node; ancestor; ancestor = ancestor.parent) {
    if (ancestor.type === 'block' || FUNCTIONS.includes(ancestor.type)) found = ancestor;
  }
  return found;
}

/** The index of `a[i]`, unless C++ was given several. */
export function indexOf(subscript: Node): Node | undefined {
  const indices = subscript.child('indices')?.namedChildren;
  return indices ? (indices.length === 1 ? indices[0] : undefined) : subscript.child('index');
}

export function argumentsOf(call: Node): Node[] {
  return call.child('arguments')?.namedChildren ?? [];
}

/** The last identifier of `a`, `n::a`, `x.a`, `a<T>` or `a(...)`. */
export function lastNameOf(node: Node | undefined): Node | undefined {
  if (!node || node.isName) return node;
  if (node.type === 'generic_type') return lastNameOf(node.children[0]);
  if (node.type === 'scoped_type_identifier') return node.children.at(-1);
  if (node.type === 'parenthesized_expression') return undefined;
  return lastNameOf(node.child('name') ?? node.child('field') ?? node.child('function'));
}

/** The object of a method call. */
export function receiverOf(call: Node): Node | undefined {
  const callee = call.child('function');
  return callee?.type === 'field_expression' ? callee.child('argument') : call.child('argument');
}

/** The operands of `a, b, c`, or the expression itself. */
export function commaOperands(expression: Node): Node[] {
  return expression.type === 'comma_expression' ? expression.namedChildren.flatMap(commaOperands) : [expression];
}

/** Whether nothing looks at an expression's result. */
export function isValueUnused(expression: Node): boolean {
  const { parent, field } = expression;
  switch (parent?.type) {
    case 'expression_statement':
      return !yieldsItsValue(parent);
    case 'for_statement':
      return field === 'update' || field === 'initializer';
    case 'comma_expression':
      return field === 'left' || isValueUnused(parent);
    case 'parenthesized_expression':
      return isValueUnused(parent);
    default:
      return false;
  }
}

/** The last statement of GNU's `({ ... })`, or an arm of Java's switch expression. */
function yieldsItsValue(statement: Node): boolean {
  const { parent } = withLabels(statement);
  if (parent?.type === 'switch_rule') return !isStatement(parent.parent?.parent ?? parent);
  if (parent && CONDITIONAL_ARMS.includes(parent.type)) return yieldsItsValue(parent);
  return parent?.parent?.type === 'parenthesized_expression' && withLabels(statement).next?.type === '}';
}

/** The operands of `a && b && c`, for any of these spellings of the operator, or the expression itself. */
export function operandsOf(expression: Node, ...operators: string[]): Node[] {
  const inner = withoutParentheses(expression);
  const splits =
    inner.type === 'binary_expression' && operators.includes(inner.operator) && inner.children[1].startsOutsideMacros;
  return splits ? inner.namedChildren.flatMap((side) => operandsOf(side, ...operators)) : [expression];
}

/** An `if` that the user typed, that runs at run time, and whose parentheses hold one expression. */
export function isPlainIf(node: Node): boolean {
  if (node.type !== 'if_statement' || !node.startsOutsideMacros || node.childOfType('constexpr')) return false;
  const inside = node.child('condition')?.children;
  return inside?.length === 3 && inside[1].type !== 'declaration';
}

/** The expression that is the whole of a statement. */
export function expressionOf(statement: Node | undefined): Node | undefined {
  return statement?.type === 'expression_statement' ? statement.namedChildren[0] : undefined;
}
