/**
 * Whether a read that fails could tell `scanf` from `cin`. At a malformed number `scanf` leaves its variable alone and
 * can be called again, while `cin` stores zero and then refuses every read. Words and characters fail only at the end of
 * the input, where the two agree.
 */
import { need } from '../../refusal.ts';
import { accessOf, isPrivate } from '../../semantics/access.ts';
import { valueOf } from '../../semantics/constants.ts';
import { isBuiltSince } from '../../semantics/dialect.ts';
import { canCompleteNormally, jumpsOut } from '../../semantics/flow.ts';
import { ownerOf } from '../../semantics/functions.ts';
import { mainFunctions } from '../../semantics/linkage.ts';
import { knownUsesOf, symbolOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isFloating, isLibrary, isNumber } from '../../semantics/types.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { elseOf, enclosingStatement, expressionOf, LOOPS, statementsIn, withParentheses } from '../../syntax/shapes.ts';
import { chainsOf, type Chain } from './chains.ts';
import { CPP_INPUT, INPUT, reaches, runsBefore } from './uses.ts';

const KEEPS_VALUE = 'a failed read keeps the old value with `scanf`, and stores zero with `cin`';
const STAYS_FAILED = 'after a failed read `cin` reads no more, where `scanf` goes on';
const EXITS = words('exit _Exit abort');
const ALWAYS_EVALUATES =
  /^((binary|unary|update|assignment|call|cast|subscript|parenthesized)_expression|(subscript_)?argument_list|(init|array)_declarator|condition_clause|declaration|(expression|return)_statement)$/;

function isText(place: Node): boolean {
  const type = typeOf(place);
  return type.kind === 'array' || isNumber(type, 'char') || isLibrary(type, 'string');
}

function isInMain(node: Node): boolean {
  const program = programOf(node);
  return program.tree.named('main').length === 1 && mainFunctions(program).some((main) => main === ownerOf(node));
}

/** The code that may run after a node, to the end of the program. Undefined if other functions go on from there. */
function codeAfter(node: Node): Node[] | undefined {
  const owner = ownerOf(node);
  if (!isInMain(node) || owner?.find('labeled_statement').length) return undefined;
  const later: Node[] = [];
  for (let inner = node; inner.parent && inner.parent !== owner; inner = inner.parent) {
    later.push(...(LOOPS.includes(inner.parent.type) ? [inner.parent] : inner.parent.children.slice(inner.index + 1)));
  }
  return later;
}

function endsProgram(branch: Node): boolean {
  const jumps = jumpsOut(branch);
  if (!jumps.every((jump) => jump.type === 'return_statement' && isInMain(jump))) return false;
  if (branch.find('throw_statement').length > 0) return false;
  const last = expressionOf(statementsIn(branch).at(-1));
  return !canCompleteNormally(branch) || (last !== undefined && EXITS.has(libraryCallee(last) ?? ''));
}

/** The code that may run once the read has failed. `read` is the call, or its comparison with the number of values. */
function codeAfterFailure(read: Node): Node[] | undefined {
  const failsWhen = read.operator === '!=';
  let test = withParentheses(read);
  while (test.parent?.operator === (failsWhen ? '||' : '&&')) test = withParentheses(test.parent);
  const statement = test.parent?.type === 'condition_clause' ? test.parent.parent : undefined;
  if (!statement || read.type === 'call_expression') return codeAfter(read);
  if (failsWhen && statement.type !== 'if_statement') return codeAfter(read);
  const branch = failsWhen ? statement.child('consequence') : elseOf(statement);
  if (branch && endsProgram(branch)) return [branch];
  const later = codeAfter(statement);
  return later && branch ? [branch, ...later] : later;
}

/** What a local holds before its first use, if that is this one and comes only once after each declaration. */
function valueBefore(place: Node): 'indeterminate' | 'zero' | undefined {
  const symbol = symbolOf(place);
  if (symbol?.kind !== 'variable' || !isPrivate(symbol) || knownUsesOf(symbol)[1] !== place) return undefined;
  const [{ declaration, declarator, name, initializer }] = symbol.declarations;
  const loop = place.enclosing(...LOOPS);
  const isRepeated = loop && !loop.child('body')?.holds(name);
  if (isRepeated || declaration.type !== 'declaration' || ownerOf(place)?.find('labeled_statement').length)
    return undefined;
  if (declarator === name) return 'indeterminate';
  return initializer && valueOf(initializer) === 0 ? 'zero' : undefined;
}

function isAlwaysEvaluated(part: Node, statement: Node): boolean {
  const { parent, field } = part;
  if (part === statement || !parent) return true;
  const isTest = parent.type !== 'do_statement' && (field === 'condition' || field === 'initializer');
  const isSkippable = /^(&&|\|\||and|or)$/.test(parent.operator) && field === 'right';
  return (isTest || ALWAYS_EVALUATES.test(parent.type)) && !isSkippable && isAlwaysEvaluated(parent, statement);
}

/** Whether the program is sure to use the value next, so that it had no meaning if the read left it indeterminate. */
function isSureToBeUsed(place: Node): boolean {
  const symbol = symbolOf(place);
  const use = symbol && knownUsesOf(symbol)[2];
  const isRead = use && (accessOf(use) === 'read' || use.parent?.type === 'update_expression');
  if (!use || !isRead) return false;
  for (let next = enclosingStatement(place)?.next; next?.isNamed; next = next.next) {
    if (next.holds(use)) return isAlwaysEvaluated(use, next);
    if (jumpsOut(next).length > 0 || reaches(next, EXITS) || next.find('throw_statement').length > 0) return false;
  }
  return false;
}

/** For `scanf` to `cin`. Each rewritten read answers for its own failure, so any of them can be rewritten together. */
export function needFailureUnseen(read: Node, places: readonly Node[]): void {
  if (programOf(read).source.unsafe) return;
  need(runsBefore(read, CPP_INPUT), STAYS_FAILED);
  const numbers = places.filter((place) => !isText(place));
  const last = numbers.at(-1);
  if (!last) return;
  need(!numbers.some((place) => isFloating(typeOf(place))), '`scanf` reads `inf` and `nan`, where `cin` fails');
  // Any failure leaves the last value unread.
  if (read.type === 'call_expression' && valueBefore(last) === 'indeterminate' && isSureToBeUsed(last)) return;
  const later = codeAfterFailure(read);
  const isUnusedLater = (place: Node): boolean => {
    const symbol = symbolOf(place);
    return Boolean(
      symbol && isPrivate(symbol) && later?.every((code) => code.tree.named(symbol.name, code).length === 0),
    );
  };
  need(
    numbers.every((place) => valueBefore(place) || isUnusedLater(place)),
    KEEPS_VALUE,
  );
  need(later && !later.some((code) => reaches(code, INPUT)), STAYS_FAILED);
}

/** For `cin` to `scanf`. `cin` fails at a number that is too large, where what `scanf` does is undefined. */
export function needNoFailure({ whole, items }: Chain): void {
  const program = programOf(whole);
  if (program.source.unsafe) return;
  need(items.every(isText), 'at a malformed or too large number, `cin` and `scanf` store different values');
  const hasArray = items.some((item) => typeOf(item).kind === 'array');
  need(!hasArray || !isBuiltSince(program, 2020), 'since C++20 `cin` stops at the end of the array');
  const mayFail =
    program.tree.names.has('getline') ||
    program.tree.names.has('get') ||
    chainsOf(program).some((chain) => chain.stream === 'cin' && !chain.items.every(isText));
  need(!mayFail || runsBefore(whole, CPP_INPUT), STAYS_FAILED);
}
