import { LANGUAGES } from '../languages.ts';
import { need } from '../refusal.ts';
import { isRepeatable } from '../semantics/effects.ts';
import { typeOf } from '../semantics/type-of.ts';
import { isLibrary, isNarrow, isNumber, isScalar, unboxed } from '../semantics/types.ts';
import { needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import { replace } from '../syntax/edits.ts';
import { ASSIGNMENT, infix, operandText, POSTFIX, replaceExpression, UNARY } from '../syntax/expressions.ts';
import type { Node } from '../syntax/node.ts';
import { isValueUnused, withoutParentheses } from '../syntax/shapes.ts';
import type { Attribute, Rewrite } from './attribute.ts';

interface Increment {
  node: Node;
  form: string;
  operand: Node;
  sign: string;
}

function isOne(node: Node | undefined): boolean {
  return node?.token === '1' && node.startsOutsideMacros;
}

function incrementAt(node: Node): Increment | undefined {
  const operator = node.children.find((child) => !child.isNamed);
  const [operand, right] = node.namedChildren as (Node | undefined)[];
  if (!operator?.isWritten || !operand || !node.isWritten) return undefined;
  const found = (form: string, sign: string): Increment => ({ node, form, operand: withoutParentheses(operand), sign });
  if (node.type === 'update_expression') return found(operator.index === 0 ? 'prefix' : 'postfix', operator.type[0]);
  if (/^[-+]=$/.test(operator.type)) return isOne(right) ? found('plus-assign', operator.type[0]) : undefined;
  const isSum = operator.type === '=' && right?.type === 'binary_expression' && /^[-+]$/.test(right.operator);
  const addsOne = isSum && isOne(right.child('right')) && right.child('left')?.spelling === operand.spelling;
  return addsOne ? found('assign', right.operator) : undefined;
}

function needFormsAgree({ node, form, operand }: Increment, to: string): void {
  const { language } = node.tree;
  const type = typeOf(operand);
  const forms = [form, to];
  const onlyMovesOperator = forms.every((one) => one.endsWith('fix'));
  if (forms.includes('assign')) {
    need(isRepeatable(operand), 'the operand has a side effect');
    need(!type.isVolatile, 'the operand is volatile or atomic');
  } else if (language === 'c' || (language === 'java' && onlyMovesOperator)) {
    // Nothing can overload these forms, so they agree on every type that allows them.
    return;
  }
  need(type.kind !== 'unknown', "the operand's type is not known");
  if (language === 'java') {
    need(isNumber(unboxed(type)), 'the operand is not a number');
    const needsCast = isNarrow(unboxed(type)) && (to === 'assign' || (to === 'plus-assign' && !isNumber(type)));
    need(!needsCast, 'the sum would need a cast to the narrow type');
  } else if (language === 'cpp') {
    need(!isNumber(type, 'bool'), 'a `bool` cannot be incremented');
    need(
      isScalar(type) || (isLibrary(type, 'iterator') && onlyMovesOperator),
      "the operand's operators may be overloaded",
    );
  }
}

function isWholeCondition(node: Node): boolean {
  const head = node.parent?.children.length === 3 && node.parent.children[0].type === '(' ? node.parent : node;
  return head.field === 'condition' && /^(if|while|do|for)_statement$/.test(head.parent?.type ?? '');
}

function rewrite(increment: Increment, to: string): Rewrite {
  const { node, form, operand, sign } = increment;
  need(isValueUnused(node) || (form !== 'postfix' && to !== 'postfix'), 'its value is used');
  needNoUnseenMacros(node);
  needFormsAgree(increment, to);
  if (to === 'postfix')
    return { edits: [replaceExpression(node, operandText(operand, POSTFIX) + sign + sign, POSTFIX)] };
  const place = operandText(operand, UNARY);
  if (to === 'prefix') return { edits: [replaceExpression(node, sign + sign + place, UNARY)] };
  const text =
    to === 'assign' ? infix(place, '=', infix(place, sign, '1', node), node) : infix(place, `${sign}=`, '1', node);
  // Compilers warn of an assignment that is a whole condition, unless it has parentheses of its own.
  return {
    edits: [isWholeCondition(node) ? replace(node.range, `(${text})`) : replaceExpression(node, text, ASSIGNMENT)],
  };
}

export const increment: Attribute = {
  id: 10,
  name: 'increment',
  languages: LANGUAGES,
  values: ['postfix', 'prefix', 'plus-assign', 'assign'],
  sites: ({ tree }) =>
    tree.ofType('update_expression', 'assignment_expression').flatMap((node) => {
      const found = incrementAt(node);
      if (!found) return [];
      // Many write `++i` in a loop's head and `n++` elsewhere. Where the value is used, the form is hardly a choice.
      const role = node.field === 'update' ? 'loop' : isValueUnused(node) ? 'statement' : 'value';
      return { start: node.start, end: node.end, value: found.form, role, rewrite: (to) => rewrite(found, to) };
    }),
};
