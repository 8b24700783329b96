import { LANGUAGES } from '../languages.ts';
import { need } from '../refusal.ts';
import { isPrivate } from '../semantics/access.ts';
import { isConstant } from '../semantics/constants.ts';
import { effectsOf, interfere, isPure, isRepeatable } from '../semantics/effects.ts';
import { symbolOf } from '../semantics/names.ts';
import { isUnaliased, locatorsOf } from '../semantics/places.ts';
import { typeOf } from '../semantics/type-of.ts';
import { areSameType, isNumber, isScalar } from '../semantics/types.ts';
import { needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import { infix, POSTFIX, replaceExpression, UNARY } from '../syntax/expressions.ts';
import type { Node } from '../syntax/node.ts';
import { expressionOf, isValueUnused, standsInList, withoutParentheses } from '../syntax/shapes.ts';
import { flushText, removeStatement, replaceStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';

/** Where a variable's value does just as well as the result of its `++`. */
const PLAIN_OPERAND =
  /^((subscript|pointer|binary|assignment|parenthesized)_expression|subscript_argument_list|field_expression)$/;

function assignmentIn(statement: Node | undefined): Node | undefined {
  const expression = expressionOf(statement);
  return expression?.type === 'assignment_expression' &&
    statement?.isWritten &&
    expression.children[1].startsOutsideMacros
    ? expression
    : undefined;
}

/** The operand at `node` is evaluated exactly once whenever `whole` is, by built-in operators. */
function isAlwaysEvaluated(node: Node, whole: Node): boolean {
  const { parent } = node;
  if (node === whole || !parent) return true;
  return (
    PLAIN_OPERAND.test(parent.type) && !/^(&&|\|\||and|or|&)$/.test(parent.operator) && isAlwaysEvaluated(parent, whole)
  );
}

/** Refuses unless the rest of the assignment cannot tell whether the variable at `use` has been stepped yet. */
function needStepUnseen(use: Node, assignment: Node): void {
  const symbol = symbolOf(use);
  const type = typeOf(use);
  needNoUnseenMacros(assignment);
  need(
    symbol && isScalar(type) && !type.isVolatile && !isNumber(type, 'bool'),
    'what is stepped is not a plain variable',
  );
  need(use.tree.named(use.token, assignment).length === 1, `\`${use.token}\` is used twice`);
  const operand = use.parent?.type === 'update_expression' ? use.parent : use;
  need(isAlwaysEvaluated(operand, assignment) && operand !== assignment.child('left'), 'it is not always evaluated');
  const { isOpaque, mayFail, mayThrow } = effectsOf(assignment);
  const isCaught = use.enclosing('try_statement', 'try_with_resources_statement') !== undefined;
  const canThrow = isOpaque || mayThrow || (mayFail && use.tree.language === 'java');
  need(!canThrow || (isPrivate(symbol) && !isCaught), 'an exception or a call could come between the two steps');
  need(
    isPrivate(symbol) || (isUnaliased(symbol) && assignment.find('call_expression').length === 0),
    `other code could see \`${use.token}\` change`,
  );
  need(
    use.tree.language !== 'cpp' || isScalar(typeOf(assignment.child('left'))),
    "the operand's operators may be overloaded",
  );
}

function splitStep(statement: Node, assignment: Node, step: Node): Rewrite {
  const [use] = step.namedChildren;
  needStepUnseen(use, assignment);
  const rest = flushText(statement, [replaceExpression(step, use.text, POSTFIX)]);
  const both = [`${step.text};`, rest];
  return { edits: [replaceStatement(statement, use.index === 0 ? both.reverse() : both)] };
}

function joinStep(statement: Node, step: Node, use: Node): Rewrite {
  needStepUnseen(use, expressionOf(statement) as Node);
  const isBefore = step.first < statement.first;
  const operator = step.operator;
  const edit = isBefore
    ? replaceExpression(use, operator + use.text, UNARY)
    : replaceExpression(use, use.text + operator, POSTFIX);
  return { edits: [edit, removeStatement(step.parent as Node)] };
}

/** Storing an element of a Java array changes no variable. */
function isUntouchedInJava(locator: Node, assignment: Node): boolean {
  const [symbol, { isOpaque, writes }] = [symbolOf(locator), effectsOf(assignment)];
  const isKept = symbol ? !writes.has(symbol) : isConstant(locator);
  return locator.tree.language === 'java' && isKept && !isOpaque && assignment.find('field_expression').length === 0;
}

/** Refuses unless reading `inner`'s target again gives the value of `inner`, and `outer` is found as before. */
function needChainable(outer: Node, inner: Node): void {
  const place = inner.part('left');
  for (const part of [outer, inner]) needNoUnseenMacros(part);
  const types = [outer, place].map(typeOf);
  const isBuiltIn = outer.tree.language !== 'cpp' || types.every(isScalar);
  need(isBuiltIn && !types[1].isVolatile && isRepeatable(place), 'its target cannot be read again');
  need(!effectsOf(place).isOpaque && !effectsOf(outer).isOpaque, 'its target cannot be read again');
  // Java reads the target of `+=` before it evaluates the right side.
  const isReadFirst = outer.tree.language === 'java' && outer.parent?.operator !== '=';
  need(!isReadFirst || !interfere(outer, inner), 'the order of evaluation matters');
  const isForward = place.tree.language === 'java' && (symbolOf(place)?.declarations[0].name.first ?? 0) > place.first;
  const isInMethod = place.enclosing('function_definition', 'class_body')?.type === 'function_definition';
  need(!isForward || isInMethod, 'an initialiser may not read a field that comes later');
  const target = symbolOf(outer);
  const isWrittenTwice = outer.tree.language !== 'java' && target && effectsOf(inner).writes.has(target);
  need(!isWrittenTwice, 'one expression would change a variable twice');
  const locators = [outer, place].flatMap(locatorsOf);
  const isShared = outer.tree.language === 'java' && !outer.isName && effectsOf(inner.part('right')).isOpaque;
  need(
    !isShared &&
      locators.every((locator) => isPure(locator) && (isUntouchedInJava(locator, inner) || !interfere(inner, locator))),
    'the order of evaluation matters',
  );
}

function chainOf(assignment: Node): Node[] {
  const inner = withoutParentheses(assignment.part('right'));
  const continues =
    inner.type === 'assignment_expression' && inner.operator === '=' && inner.children[1].startsOutsideMacros;
  return continues ? [assignment, ...chainOf(inner)] : [assignment];
}

function splitChain(statement: Node, chain: readonly Node[]): Rewrite {
  const value = chain[chain.length - 1].part('right');
  const statements = chain.map((link, index) => {
    const inner = chain[index + 1] as Node | undefined;
    if (inner) needChainable(link.part('left'), inner);
    const sharesValue =
      isConstant(value) &&
      chain.slice(index).every((one) => isNumber(typeOf(one)) && areSameType(typeOf(one), typeOf(link)));
    const source = inner && !(sharesValue && link.operator === '=') ? inner.part('left') : value;
    return `${infix(link.part('left').text, link.operator, flushText(source), link)};`;
  });
  return { edits: [replaceStatement(statement, statements.reverse())] };
}

/** `b = c; a = b;`, or `a = 0; b = 0;` for two variables of one type. */
function continuesChain(first: Node, second: Node): boolean {
  const [a, b] = [first, second].map((one) => one.child('left'));
  const [x, y] = [first, second].map((one) => one.child('right'));
  if (first.operator !== '=' || second.operator !== '=' || !a?.isName || !b?.isName || !x || !y || a.token === b.token)
    return false;
  // Java boxes each literal into an object of its own.
  const holdAlike = isScalar(typeOf(a)) && areSameType(typeOf(a), typeOf(b));
  return y.token === a.token || (x.type === 'number_literal' && x.token === y.token && holdAlike);
}

function joinChain(first: Node, second: Node): Rewrite {
  const target = second.part('left');
  needChainable(target, first);
  const isCopy = second.part('right').isName;
  const text = isCopy
    ? infix(target.text, '=', flushText(first), first)
    : infix(first.part('left').text, '=', second.text, first);
  return {
    edits: [replaceStatement(first.parent as Node, [`${text};`]), removeStatement(second.parent as Node)],
    claims: [{ name: 'chain', start: first.start, end: second.end }],
  };
}

/** The one use, in an assignment, of the variable that a neighbouring statement steps. */
function steppedUse(assignment: Node, neighbour: Node | undefined): [step: Node, use: Node] | undefined {
  const step = expressionOf(neighbour);
  const isStep = step?.type === 'update_expression' && neighbour?.isWritten && isValueUnused(step);
  const variable = isStep ? step.namedChildren[0] : undefined;
  const [use, ...others] = variable?.isName ? assignment.tree.named(variable.token, assignment) : [];
  const isCopiedOrIndex =
    use &&
    (use.parent === assignment
      ? use.field === 'right'
      : /^subscript|^pointer/.test(use.parent?.type ?? '') && use.field !== 'argument');
  return step && isCopiedOrIndex && others.length === 0 && symbolOf(use) === symbolOf(variable)
    ? [step, use]
    : undefined;
}

function sitesAt(statement: Node): Site[] {
  const assignment = assignmentIn(statement);
  if (!assignment || !isValueUnused(assignment) || assignment.hasError) return [];
  const site = (value: string, role: string, rewrite: () => Rewrite): Site[] => [
    { start: statement.start, end: statement.end, value, role, rewrite },
  ];
  const chain = chainOf(assignment);
  if (chain.length > 1) return site('combined', 'chain', () => splitChain(statement, chain));
  const step = assignment
    .find('update_expression')
    .find((one) => one.isWritten && one.enclosing('expression_statement') === statement && one.namedChildren[0].isName);
  if (step) return site('combined', 'step', () => splitStep(statement, assignment, step));
  if (!standsInList(statement)) return [];
  const stepped = steppedUse(assignment, statement.next) ?? steppedUse(assignment, statement.previous);
  if (stepped) return site('separate', 'step', () => joinStep(statement, ...stepped));
  const next = assignmentIn(statement.next);
  return next && isValueUnused(next) && continuesChain(assignment, next)
    ? site('separate', 'chain', () => joinChain(assignment, next))
    : [];
}

export const assignment: Attribute = {
  id: 9,
  name: 'assignment',
  languages: LANGUAGES,
  values: ['combined', 'separate'],
  sites: ({ tree }) => tree.ofType('expression_statement').flatMap(sitesAt),
};
