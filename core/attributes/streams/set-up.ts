/** Adding and removing the calls with which a program sets up its streams. */
import { need } from '../../refusal.ts';
import { programOf } from '../../semantics/program.ts';
import { replace } from '../../syntax/edits.ts';
import { endsLine, lineStart, nextLineStart } from '../../syntax/lines.ts';
import type { Node } from '../../syntax/node.ts';
import { overlapping, overlaps, type Range } from '../../syntax/ranges.ts';
import { commaOperands, isValueUnused, standsInList } from '../../syntax/shapes.ts';
import { removeStatement, removeText } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';

function operandsOf(statement: Node): Node[] {
  return statement.type === 'expression_statement' ? statement.namedChildren.flatMap(commaOperands) : [];
}

/** The whole `#ifdef LOCAL ... #endif`, if nothing but these statements is in it. */
function emptiedConditional(statements: readonly Node[]): Range | undefined {
  const holder = statements[0].parent;
  if (holder?.type !== 'preproc_if' || holder.child('alternative') || !standsInList(holder)) return undefined;
  const program = programOf(holder);
  const directives = overlapping(program.preprocessed.directives, holder);
  const isEmptied = holder.namedChildren.every((child) => child.field === 'condition' || statements.includes(child));
  const hasComment = overlapping(program.tokens, holder).some(({ kind }) => kind === 'comment');
  if (!isEmptied || directives.length !== 2 || hasComment || !endsLine(program.text, holder.end)) return undefined;
  return { start: lineStart(program.text, holder.start), end: nextLineStart(program.text, holder.end) };
}

/** Removes a call whose value is unused, and with it the neighbouring calls that belong to the same habit. */
export function removeSetUp(call: Node, belongs: (other: Node) => boolean): Rewrite {
  const statement = call.enclosing('expression_statement');
  need(statement && isValueUnused(call) && operandsOf(statement).includes(call), 'its value is used');
  const goes = (operand: Node): boolean => operand === call || belongs(operand);
  const kept = operandsOf(statement).filter((operand) => !goes(operand));
  if (kept.length > 0)
    return { edits: [replace(statement.children[0].range, kept.map(({ text }) => text).join(', '))] };
  if (!standsInList(statement)) return { edits: [removeStatement(statement)] };
  const { text } = call.tree;
  const joins = (a: Node, b: Node): boolean => text.slice(a.end, Math.max(a.end, b.start)).trim() === '';
  const isAlike = (other: Node | undefined): other is Node =>
    other?.type === 'expression_statement' && operandsOf(other).every(goes);
  const run = [statement];
  for (let one = statement.previous; isAlike(one) && joins(one, run[0]); one = one.previous) run.unshift(one);
  for (let one = statement.next; isAlike(one) && joins(run[run.length - 1], one); one = one.next) run.push(one);
  const [first, last] = [run[0], run[run.length - 1]];
  const range = { start: first.start, end: last.end };
  const isWhole = [first.previous, last.next].every((other) => !other || !overlaps(other, range));
  need(isWhole, 'part of it comes from a macro');
  const conditional = emptiedConditional(run);
  return conditional
    ? { edits: [replace(conditional, '')], liberties: ['directives'] }
    : { edits: [removeText(text, range)] };
}
