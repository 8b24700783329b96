/** Writes a decision as statements of each form. */

import { need } from '../../refusal.ts';
import { holdsExactly, valueOf } from '../../semantics/constants.ts';
import { needNoPatternVariables } from '../../semantics/copies.ts';
import { isPure } from '../../semantics/effects.ts';
import { canBeJumpedInto, canCompleteNormally, jumpsOut } from '../../semantics/flow.ts';
import { mayBeOverloaded } from '../../semantics/operators.ts';
import { needNoLingeringTemporaries } from '../../semantics/temporaries.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { areSameType, isIntegral, isLibrary, isNumber, number, promoted, type Type } from '../../semantics/types.ts';
import { bracedText, ifChainText, indentedText } from '../../syntax/branches.ts';
import {
  CONDITIONAL,
  conditionText,
  infix,
  operandText,
  POSTFIX,
  precedenceOfOperator,
} from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { headText } from '../../syntax/statements.ts';
import { needNoNarrowing, needOutcomesAgree, needPlaceIndependent } from './arm-types.ts';
import { selectionOf, sharedLead, type Arm, type Decision, type Outcome } from './decision.ts';

const EQUALITY = precedenceOfOperator('==');
const LONGEST_TERNARY = 140;

/** The selector is evaluated once by a `switch`, and once for each comparison by the other forms. */
function needPlainSelector(selector: Node): void {
  need(isPure(selector), 'the selector has a side effect');
  need(selector.last - selector.first < 12, 'a long selector would be repeated');
}

/** C's `switch` converts a wider label to the selector's type, where `==` widens the selector. */
function keepsItsValue(label: Node, selector: Type): boolean {
  const type = promoted(typeOf(label));
  if (isNumber(type, 'int', 'unsigned') || isNumber(selector, 'long long', 'unsigned long long', 'int64_t', 'uint64_t'))
    return true;
  // The library's constants are `int`s, but for the limits of wider types and the requests of `ioctl`.
  if (label.isName && type.kind === 'unknown') return !/_M(AX|IN)$|IOC|^BLK/.test(label.token);
  return (
    areSameType(type, selector) ||
    (holdsExactly(number('int'), valueOf(label)) && (valueOf(label) >= 0 || isNumber(promoted(selector), 'int')))
  );
}

function testOf({ test, labels }: Arm, selector: Node | undefined): string | undefined {
  if (!labels || !selector) return test && conditionText(test);
  const type = typeOf(selector);
  needPlainSelector(selector);
  const isText = isLibrary(type, 'String');
  const isComparable = { c: true, cpp: isIntegral(type) || type.kind === 'enum', java: isIntegral(type) || isText };
  need(isComparable[selector.tree.language], "the selector's type is not known to compare by `==`");
  need(type.kind !== 'enum' || !mayBeOverloaded('==', [selector]), '`==` may be overloaded');
  if (selector.tree.language === 'c')
    need(
      labels.every((label) => keepsItsValue(label, type)),
      "a label may be converted to the selector's type",
    );
  const compare = (label: Node): string =>
    isText
      ? `${operandText(selector, POSTFIX)}.equals(${label.text})`
      : infix(operandText(selector, EQUALITY + 1), '==', operandText(label, EQUALITY + 1), selector);
  return labels.map(compare).reduce((left, right) => infix(left, '||', right, selector));
}

const declares = ({ body }: Arm): boolean => body.some(({ type }) => !type.endsWith('_statement') && type !== 'block');

export function asIf({ arms, selector, statements }: Decision): string[] {
  const branches = arms.map((arm) => ({
    condition: testOf(arm, selector),
    statements: arm.code(),
    needsBraces: declares(arm) || arm.body.length > 1 || arm.body.some((one) => one.find('if_statement').length > 0),
  }));
  return [ifChainText(branches, statements[0])];
}

export function asTernary(decision: Decision): string[] {
  const {
    arms,
    selector,
    statements: [place],
  } = decision;
  need(sharedLead(decision), 'its arms do more than give a value');
  const outcomes = arms.map(({ outcome }) => outcome as Outcome);
  const [{ assignment }] = outcomes;
  const tests = arms.flatMap(({ test }) => test ?? []);
  need(
    outcomes.every(({ value }) => value.type !== 'initializer_list' && value.type !== 'lambda_expression'),
    "an arm's type is not known",
  );
  needOutcomesAgree(outcomes);
  needNoNarrowing(outcomes);
  if (assignment) needPlaceIndependent(assignment, selector ? [selector] : tests);
  for (const test of tests) {
    needNoPatternVariables(test);
    needNoLingeringTemporaries(test);
  }
  const choice = arms.reduceRight((rest, arm, index) => {
    const value = operandText(outcomes[index].value, CONDITIONAL + Number(rest !== ''));
    const test = arm.test ? operandText(arm.test, CONDITIONAL + 1) : testOf(arm, selector);
    return test === undefined ? value : infix(infix(test, '?', value, place), ':', rest, place);
  }, '');
  need(choice.length <= LONGEST_TERNARY && !choice.includes('\n'), 'it would be too long to read');
  return [
    `${assignment ? infix(assignment.children[0].text, assignment.operator, choice, place) : `return ${choice}`};`,
  ];
}

function needSwitchable(selector: Node, labels: readonly Node[]): void {
  const type = typeOf(selector);
  const values = labels.map(valueOf);
  needPlainSelector(selector);
  const isJava = selector.tree.language === 'java';
  need(
    isJava ? isNumber(type, 'int', 'char', 'short', 'byte') : isIntegral(type) && !isNumber(type, 'bool'),
    "the selector's type cannot be switched on",
  );
  const isWide = isNumber(type, 'int') || (!isJava && isNumber(type, 'long', 'long long'));
  const fit = labels.every(
    (label, index) => isNumber(typeOf(label), 'int', 'char') && (isWide || (values[index] >= 0 && values[index] < 128)),
  );
  need(fit && new Set(values).size === values.length, 'the values cannot all be labels');
}

export function asSwitch(decision: Decision): string[] {
  const selection = selectionOf(decision);
  need(selection?.selector, 'it does not compare one value with constants');
  const {
    arms,
    selector,
    statements: [place],
  } = selection;
  needSwitchable(
    selector,
    arms.flatMap(({ labels }) => labels ?? []),
  );
  const cases = arms.map((arm) => {
    const jumps = arm.body.flatMap(jumpsOut);
    need(!jumps.some(({ spelling }) => spelling === 'break ;'), 'a `break` would leave only the `switch`');
    need(!arm.body.some(canBeJumpedInto), 'a `goto` or `case` could jump into it');
    const last = arm.body.at(-1);
    const statements = [...arm.code(), ...(!last || canCompleteNormally(last) ? ['break;'] : [])];
    const heads = (arm.labels?.map((label) => `case ${label.text}:`) ?? ['default:']).join('\n');
    const [head, ...others] = heads.split('\n').reverse();
    return [
      ...others.reverse(),
      declares(arm) ? bracedText(head, statements, place) : indentedText(head, statements, place),
    ].join('\n');
  });
  return [bracedText(headText('switch', conditionText(selector), place), cases, place)];
}
