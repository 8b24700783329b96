/** Reads `c ? a : b` as a decision between copies of its statement. */

import { need } from '../../refusal.ts';
import { isInConstantFunction } from '../../semantics/compile-time.ts';
import { isConstant, valueOf } from '../../semantics/constants.ts';
import { needCopyable, needNoPatternVariables } from '../../semantics/copies.ts';
import { needLateDeclarations } from '../../semantics/dialect.ts';
import { interfere, isPure, isSelfContained } from '../../semantics/effects.ts';
import { programOf } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { needNoLingeringTemporaries, needNoLiteralObjects } from '../../semantics/temporaries.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { elementOf, isLibrary, UNKNOWN } from '../../semantics/types.ts';
import { replace } from '../../syntax/edits.ts';
import { ASSIGNMENT, infix, precedenceNeededAt, precedenceOf } from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import {
  elseOf,
  enclosingStatement,
  isValueUnused,
  operandsOf,
  receiverOf,
  standsInList,
  withoutParentheses,
  withParentheses,
} from '../../syntax/shapes.ts';
import { flushText } from '../../syntax/statements.ts';
import { OUTPUT, reaches } from '../streams/uses.ts';
import { bareText, statementText } from '../variables/declarators.ts';
import { isAssignable, localsOf } from '../variables/locals.ts';
import { needArmsAgree, needOutcomesAgree, needPlaceIndependent, needSameConversions } from './arm-types.ts';
import { outcomeOf, type Arm, type Decision } from './decision.ts';

/** Nobody would write a longer statement twice. */
const LONGEST_REPEATED = 100;
const PASSES_VALUE_ON =
  /^((parenthesized|binary|assignment|call|cast|subscript|unary)_expression|(subscript_)?argument_list)$/;

function branchesOf(ternary: Node): { test?: Node; value: Node }[] {
  const [test, value, rest] = [ternary.part('condition'), ternary.child('consequence'), elseOf(ternary)];
  need(value && rest, 'it has no middle operand');
  const inner = withoutParentheses(rest);
  const continues = inner.type === 'conditional_expression' && inner.isWritten && inner.children[1].startsOutsideMacros;
  return [{ test, value }, ...(continues ? branchesOf(inner) : [{ value: rest }])];
}

/** The operands that are evaluated beside `node` in its statement, apart from streams and the names of functions. */
function neighboursOf(node: Node, statement: Node): Node[] {
  const { parent } = node;
  if (!parent || parent === statement) return [];
  need(PASSES_VALUE_ON.test(parent.type) && !/^(&&|\|\||and|or)$/.test(parent.operator), 'it is not always evaluated');
  const others = parent.namedChildren.filter(
    (other) => other !== node && other.field !== 'name' && !(other.field === 'function' && !receiverOf(parent)),
  );
  const isStream = (operand: Node): boolean =>
    operand.find('call_expression').length === 0 && isLibrary(typeOf(operand), 'ostream', 'PrintStream');
  const operands = others.flatMap((other) => operandsOf(other, '<<')).filter((operand) => !isStream(operand));
  return [...operands, ...neighboursOf(parent, statement)];
}

function needLiftable(whole: Node, statement: Node, tests: readonly Node[], values: readonly Node[]): void {
  need(/^(expression|return)_statement$/.test(statement.type), 'it is not in a statement that could be repeated');
  need(statement.type === 'return_statement' || isValueUnused(statement.children[0]), 'its value is used');
  need(statement.text.length - whole.text.length <= LONGEST_REPEATED, 'a long statement would be repeated');
  needCopyable(statement);
  needArmsAgree(values, UNKNOWN);
  const neighbours = neighboursOf(whole, statement);
  const isFree = (test: Node): boolean =>
    isPure(test)
      ? neighbours.every((other) => isPure(other) || !interfere(other, test))
      : neighbours.every((other) => isConstant(other) || (isSelfContained(other) && !interfere(other, test))) &&
        !mayPrint(test);
  need(tests.every(isFree), 'the order of evaluation matters');
  // An arm alone can be an array, a variable or a zero where `?:` gave a plain value.
  const call = whole.parent?.type === 'argument_list' ? whole.parent.parent : undefined;
  need(
    !call ||
      whole.tree.language !== 'cpp' ||
      libraryCallee(call) ||
      values.every((value) => isConstant(value) && valueOf(value) !== 0),
    'another overload might be chosen',
  );
  const operation =
    whole.parent?.type === 'binary_expression' && whole.tree.language === 'cpp' ? whole.parent : undefined;
  const other = operation && typeOf(operation.namedChildren.find((operand) => operand !== whole));
  if (other && !elementOf(other) && !isLibrary(other, 'ostream')) needSameConversions(values, other);
  const isConstantText =
    whole.tree.language === 'java' &&
    whole.parent?.operator === '+' &&
    statement.children[0].type !== 'call_expression';
  need(!isConstantText || !isLibrary(typeOf(whole.parent), 'String'), 'the string could become a constant');
}

/** Part of a chain of `<<` may have been written by the time that a later item is evaluated. */
function mayPrint(test: Node): boolean {
  return test.tree.language === 'cpp' && reaches(test, OUTPUT);
}

function inDeclaration(declaration: Node, whole: Node, branches: ReturnType<typeof branchesOf>): Decision {
  const [local, ...others] = localsOf(declaration);
  need(
    local?.initializer === whole && others.length === 0 && standsInList(declaration),
    'it is not in a statement that could be repeated',
  );
  need(
    isAssignable(local) && whole.tree.named(local.symbol.name, whole).length === 0,
    'the variable must be initialised where it is declared',
  );
  if (declaration.next?.type === 'declaration') needLateDeclarations(programOf(declaration));
  needArmsAgree(
    branches.map(({ value }) => value),
    typeOfSymbol(local.symbol),
  );
  const arms = branches.map(({ test, value }) => ({
    test,
    body: [],
    code: () => [`${infix(local.symbol.name, '=', bare(value, ASSIGNMENT), whole)};`],
  }));
  return { statements: [declaration], before: [statementText(declaration, [bareText(local)])], arms };
}

function bare(value: Node, needed: number): string {
  const inner = withoutParentheses(value);
  return inner.isWritten && precedenceOf(inner) >= needed ? flushText(inner) : flushText(value);
}

export function readTernary(ternary: Node): Decision {
  const [whole, statement] = [withParentheses(ternary), enclosingStatement(ternary) as Node];
  need(!isInConstantFunction(ternary), 'it is in a `constexpr` function');
  const branches = branchesOf(ternary);
  const [tests, values] = [branches.flatMap(({ test }) => test ?? []), branches.map(({ value }) => value)];
  for (const test of tests) {
    needNoPatternVariables(test);
    needNoLingeringTemporaries(test);
  }
  needNoLiteralObjects(statement);
  if (statement.type === 'declaration') return inDeclaration(statement, whole, branches);
  const outcome = outcomeOf([statement]);
  if (outcome?.value === whole) {
    needOutcomesAgree(values.map((value) => ({ ...outcome, value })));
    if (outcome.assignment) needPlaceIndependent(outcome.assignment, tests);
  } else if (whole.parent === statement) {
    need(isValueUnused(whole), 'its value is used');
  } else {
    needLiftable(whole, statement, tests, values);
  }
  const needed = Math.max(precedenceNeededAt(whole), ASSIGNMENT);
  const arms = branches.map(({ test, value }): Arm => {
    const text = precedenceOf(value) < needed ? `(${value.text})` : bare(value, needed);
    const edit = replace(
      whole.range,
      /\w/.test(whole.tree.text[whole.start - 1])
        ? ` ${text}`
        : /[-+&*/]/.test(whole.tree.text[whole.start - 1]) && /^[-+&*]/.test(text)
          ? ` ${text}`
          : text,
    );
    return { test, body: [statement], code: () => [flushText(statement, [edit])] };
  });
  return { statements: [statement], before: [], arms };
}
