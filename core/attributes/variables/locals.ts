/** What attributes 6 and 7 ask about local variables. */

import { memo } from '../../memo.ts';
import { need, succeeds } from '../../refusal.ts';
import { isInConstantFunction } from '../../semantics/compile-time.ts';
import { isConstant } from '../../semantics/constants.ts';
import { isDecorated } from '../../semantics/declaration-attributes.ts';
import { mayHaveDestructor } from '../../semantics/effects.ts';
import { canBeJumpedInto } from '../../semantics/flow.ts';
import { needSameMeaningAt } from '../../semantics/lookup.ts';
import { knownUsesOf, symbolOf } from '../../semantics/names.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isAutomatic, type NamedSymbol } from '../../semantics/symbols.ts';
import { isDeduced, typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { isScalar } from '../../semantics/types.ts';
import { allUsesOf, wordTokens } from '../../semantics/words.ts';
import { declaredBy, hasModifier, type Declared } from '../../syntax/declarations.ts';
import { infix } from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { contains } from '../../syntax/ranges.ts';
import { flushText } from '../../syntax/statements.ts';
import { bareText, flushSlice, isOwnDeclaration, needSharableSpecifiers, specifiersOf } from './declarators.ts';

export interface Local extends Declared {
  symbol: NamedSymbol;
}

export function localsOf(declaration: Node): Local[] {
  const { declared } = programOf(declaration).scopes;
  const all = declaredBy(declaration);
  const locals = all.flatMap((one) => {
    const symbol = declared.get(one.name);
    return symbol && isAutomatic(symbol) && symbol.declarations.length === 1 ? { ...one, symbol } : [];
  });
  return locals.length === all.length ? locals : [];
}

/** The declarations of automatic variables that the user wrote as statements of a block. */
export const localDeclarations = memo(({ tree }: Program): Node[] =>
  tree
    .ofType('declaration')
    .filter(
      (node) =>
        node.parent?.type === 'block' && node.parent.isWritten && isOwnDeclaration(node) && localsOf(node).length > 0,
    ),
);

/** Declaring it bare and then assigning to it does what initialising it does. */
export function isAssignable({ symbol, declaration, initializer }: Local): boolean {
  if (
    isDeduced(declaration) ||
    isDecorated(declaration) ||
    (initializer && (initializer.type === 'initializer_list' || initializer.previous?.type !== '='))
  )
    return false;
  if (declaration.tree.language === 'java') return !hasModifier(declaration, 'final');
  const type = typeOfSymbol(symbol);
  if (isInConstantFunction(declaration)) return false;
  return (isScalar(type) || type.kind === 'enum') && !type.isConst && !type.isVolatile && !type.isReference;
}

export function assignmentText({ name, initializer, declaration }: Local): string {
  return `${infix(name.text, '=', flushSlice(declaration, (initializer as Node).range), declaration)};`;
}

export function initialisedText(local: Local, value: Node): string {
  return infix(bareText(local), '=', flushText(value), value);
}

/** The statement of `block` that a node is, or is in. */
export function statementIn(block: Node, node: Node): Node {
  return node.parent && node.parent !== block ? statementIn(block, node.parent) : node;
}

export function firstUseOf({ symbol, name }: Local): Node | undefined {
  return knownUsesOf(symbol).find((use) => use !== name);
}

/** The `e` of `x = e`, if `x` is this variable and `e` does not name it. */
export function valueAssignedBy(expression: Node | undefined, symbol: NamedSymbol): Node | undefined {
  const isAssignment =
    expression?.type === 'assignment_expression' && expression.operator === '=' && expression.startsOutsideMacros;
  const value = isAssignment && symbolOf(expression.child('left')) === symbol ? expression.child('right') : undefined;
  return value && value.tree.named(symbol.name, value).length === 0 ? value : undefined;
}

/** The `for` loops that hold all of a variable's uses, if each of them starts by setting it. */
export function loopsCounting({ symbol, name }: Pick<Local, 'symbol' | 'name'>): Node[] | undefined {
  const loops: Node[] = [];
  for (const use of knownUsesOf(symbol)) {
    const loop = use.parent?.parent;
    const starts = loop?.type === 'for_statement' && loop.childrenIn('initializer');
    if (use === name || loops.at(-1)?.holds(use)) continue;
    if (!loop || !starts || starts.length > 1 || starts[0] !== use.parent || !valueAssignedBy(use.parent, symbol))
      return undefined;
    loops.push(loop);
  }
  return loops.length > 0 ? loops : undefined;
}

/** Refuses unless the variable, without its initialiser, can be declared just before `place` instead. */
export function needMovable(local: Local, place: Node): void {
  const { symbol, declaration, declarator, initializer, name } = local;
  const program = programOf(name);
  needSharableSpecifiers(declaration);
  allUsesOf(symbol);
  need(!mayHaveDestructor(symbol), 'its constructor or destructor would run at another time');
  need(!canBeJumpedInto(symbol.scope.node), 'a `goto` or `case` could jump past it');
  const parts = [
    ...specifiersOf(declaration),
    ...declarator.find('array_declarator').flatMap((array) => array.child('size') ?? []),
  ];
  for (const part of parts.filter((one) => !initializer?.holds(one))) {
    need(part.field !== 'size' || isConstant(part), "the array's length is computed");
    needSameMeaningAt(part, place);
  }
  need(!program.scopes.constructions.has(declarator), 'its constructor would run at another time');
  const crossed = { start: Math.min(place.start, declaration.start), end: Math.max(place.start, declaration.start) };
  const isNamed = ({ first }: Node): boolean => place.first <= first && first < name.first;
  const isMentioned = wordTokens(program, symbol.name, crossed).some((token) => !contains(declaration, token));
  need(
    !isMentioned && !program.tree.named(symbol.name).some(isNamed),
    `the code in between has another \`${symbol.name}\``,
  );
}

/** Evaluating it at any other point of its function gives the same value. */
export function isTimeless(value: Node, place: Node): boolean {
  const isFixed = (node: Node): boolean =>
    node.type === 'initializer_list' ? node.namedChildren.every(isFixed) : isConstant(node);
  return isFixed(value) && succeeds(() => needSameMeaningAt(value, place));
}

/** A declaration's edit may not drop a comment that stands beside it, away from what it describes. */
export function needNoCommentBeside({ tree: { text }, end }: Node): void {
  need(!/^[ \t]*\/[/*]/.test(text.slice(end, end + 80)), 'a comment describes it where it is');
}
