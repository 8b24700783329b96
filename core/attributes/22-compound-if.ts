import { LANGUAGES } from '../languages.ts';
import { need } from '../refusal.ts';
import { needCopyable, needNoPatternVariables } from '../semantics/copies.ts';
import { canCompleteNormally } from '../semantics/flow.ts';
import { mayBeOverloaded } from '../semantics/operators.ts';
import { needNoLingeringTemporaries } from '../semantics/temporaries.ts';
import { needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import { bracedText, indentedText } from '../syntax/branches.ts';
import { replace } from '../syntax/edits.ts';
import { conditionText, infix, operandText, precedenceOfOperator } from '../syntax/expressions.ts';
import { indentationAt, reindent } from '../syntax/lines.ts';
import { mannerOf } from '../syntax/manner.ts';
import type { Node } from '../syntax/node.ts';
import { conditionOf, elseOf, isPlainIf, operandsOf, standsInList, statementsIn } from '../syntax/shapes.ts';
import { commentsAround, flushText, headText, replaceStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';

/** Splitting repeats the `else`. Nobody would write more than this many tokens again. */
const MOST_REPEATED = 150;

function conjunctsOf(statement: Node): Node[] {
  return operandsOf(conditionOf(statement), '&&', 'and');
}

/** The `if` that is the whole body of this one, if both do the same when they fail. */
function innerIfOf(outer: Node): Node | undefined {
  const [inner, ...others] = statementsIn(outer.part('consequence'));
  if (!inner || others.length > 0 || !isPlainIf(inner)) return undefined;
  const [first, second] = [elseOf(outer), elseOf(inner)];
  if (!first || !second) return first === second ? inner : undefined;
  return first.last - first.first === second.last - second.first && first.spelling === second.spelling
    ? inner
    : undefined;
}

function needBuiltInAnd(operands: readonly Node[], statement: Node): void {
  for (const operand of operands) needNoUnseenMacros(operand);
  need(!mayBeOverloaded('&&', operands), '`&&` may be overloaded');
  for (const operand of operands.slice(0, -1)) needNoLingeringTemporaries(operand);
  const [body, otherwise] = [statement.part('consequence'), elseOf(statement)];
  if (body.type !== 'block') needNoUnseenMacros(body);
  if (otherwise) for (const operand of operands) needNoPatternVariables(operand);
}

function split(statement: Node): Rewrite {
  const { text, language } = statement.tree;
  const [body, otherwise] = [statement.part('consequence'), elseOf(statement)];
  const operands = conjunctsOf(statement);
  needBuiltInAnd(operands, statement);
  const tests = operands.map(conditionText);
  const edit = replace(conditionOf(statement).range, tests[tests.length - 1]);
  const heads = tests.slice(0, -1).map((test) => headText('if', test, statement));
  const comments = commentsAround(conditionOf(statement), operands);
  const place = (...code: string[]): Rewrite => ({ edits: [replaceStatement(statement, [...comments, ...code])] });
  const wrap = body.type === 'block' || otherwise ? bracedText : indentedText;
  const nest = (innermost: string, ending = ''): string =>
    heads.reduceRight((inner, head) => wrap(head, [inner], statement) + ending, innermost);
  if (!otherwise) return place(nest(flushText(statement, [edit])));

  const flushFrom = (start: number): string =>
    reindent(text.slice(start, otherwise.range.end), language, indentationAt(text, statement.start), '');
  const keyword = otherwise.previous ?? otherwise;
  const isBare = standsInList(statement) && otherwise.find('declaration', 'instanceof_expression').length === 0;
  const isShort = (otherwise.last - otherwise.first) * heads.length <= MOST_REPEATED;
  if (!isShort && isBare && !canCompleteNormally(body)) {
    // The body never ends, so what follows the `if` is its `else`.
    const withoutElse = replace({ start: body.range.end, end: statement.end }, '');
    return place(nest(flushText(statement, [edit, withoutElse])), flushFrom(otherwise.start));
  }
  need(isShort, 'a long `else` branch would be repeated');
  needCopyable(otherwise);
  return place(
    nest(flushText(statement, [edit]), mannerOf(statement.tree).beforeElse + flushFrom(keyword.range.start)),
  );
}

function join(outer: Node, inner: Node): Rewrite {
  const operands = [conditionOf(outer), conditionOf(inner)];
  needBuiltInAnd(operands, inner);
  const otherwise = elseOf(outer);
  if (otherwise) needCopyable(otherwise);
  const [left, right] = operands.map((operand) => operandText(operand, precedenceOfOperator('&&')));
  const joined = flushText(inner, [replace(operands[1].range, infix(left, '&&', right, outer))]);
  const comments = commentsAround(outer, [operands[0], inner, ...(otherwise ? [otherwise] : [])]);
  return { edits: [replaceStatement(outer, [...comments, joined])] };
}

function sitesAt(statement: Node): Site[] {
  if (!isPlainIf(statement)) return [];
  // With an `else`, nesting has a price, so those who nest elsewhere may not nest there.
  const site = { start: statement.start, end: statement.end, role: elseOf(statement) ? 'with-else' : 'plain' };
  const inner = innerIfOf(statement);
  return [
    ...(conjunctsOf(statement).length > 1 ? [{ ...site, value: 'joined', rewrite: () => split(statement) }] : []),
    ...(inner ? [{ ...site, value: 'nested', rewrite: () => join(statement, inner) }] : []),
  ];
}

export const compoundIf: Attribute = {
  id: 22,
  name: 'compound-if',
  languages: LANGUAGES,
  values: ['joined', 'nested'],
  sites: ({ tree }) => tree.ofType('if_statement').flatMap(sitesAt),
};
