import { LANGUAGES } from '../languages.ts';
import { need, wherePossible } from '../refusal.ts';
import { isConstant } from '../semantics/constants.ts';
import { needLateDeclarations } from '../semantics/dialect.ts';
import { canBeJumpedInto } from '../semantics/flow.ts';
import { symbolOf } from '../semantics/names.ts';
import { programOf } from '../semantics/program.ts';
import { needNoUnseenMacros } from '../semantics/unseen-macros.ts';
import { allUsesOf } from '../semantics/words.ts';
import type { Declared } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { expressionOf, isValueUnused } from '../syntax/shapes.ts';
import { removeStatement, replaceStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import { bareText, declaratorText, statementText, withDeclarators } from './variables/declarators.ts';
import {
  assignmentText,
  firstUseOf,
  initialisedText,
  isAssignable,
  isTimeless,
  localDeclarations,
  localsOf,
  needMovable,
  statementIn,
  valueAssignedBy,
  type Local,
} from './variables/locals.ts';

function separate(declaration: Node): Rewrite {
  const locals = localsOf(declaration);
  const initialised = locals.filter(({ initializer }) => initializer);
  needNoUnseenMacros(declaration);
  need(initialised.every(isAssignable), 'another variable of the declaration must keep its initialiser');
  const sizes = declaration.find('array_declarator').flatMap((array) => array.child('size') ?? []);
  need(sizes.every(isConstant), "an array's length is computed");
  for (const { symbol } of locals) {
    const namesOther = declaration.tree.named(symbol.name, declaration).some((name) => symbolOf(name) !== symbol);
    need(!namesOther, `an initialiser has another \`${symbol.name}\``);
  }
  if (declaration.next?.type === 'declaration') needLateDeclarations(programOf(declaration));
  const bare = (declared: Declared): string => (declared.initializer ? bareText(declared) : declaratorText(declared));
  return { edits: [withDeclarators(declaration, bare, initialised.map(assignmentText))] };
}

interface Pair {
  local: Local;
  /** The statement that is the variable's first use, and the value that it assigns. */
  statement: Node;
  value: Node;
}

function pairOf(local: Local): Pair | undefined {
  const use = local.initializer || !isAssignable(local) ? undefined : firstUseOf(local);
  const statement = use && statementIn(local.declaration.parent as Node, use);
  const assignment = expressionOf(statement);
  const value = assignment && isValueUnused(assignment) ? valueAssignedBy(assignment, local.symbol) : undefined;
  return statement && value && value.type !== 'initializer_list' ? { local, statement, value } : undefined;
}

/** The value can be worked out at the declaration: it is fixed, or nothing comes between. */
function canRise({ local: { declaration, declarator }, statement, value }: Pair): boolean {
  const isNext = declaration.next === statement && declarator.next?.type === ';';
  return !canBeJumpedInto(declaration.parent as Node) && (isNext || isTimeless(value, declaration));
}

function join(declaration: Node, pairs: readonly Pair[]): Rewrite {
  const texts = new Map<Node, string | undefined>();
  const edits = wherePossible(pairs, (pair) => {
    const { local, statement, value } = pair;
    allUsesOf(local.symbol);
    needNoUnseenMacros(statement);
    const text = initialisedText(local, value);
    const rises = canRise(pair);
    if (!rises) needLateDeclarations(programOf(declaration));
    if (!rises) needMovable(local, statement);
    const edit = rises ? removeStatement(statement) : replaceStatement(statement, [statementText(declaration, [text])]);
    texts.set(local.name, rises ? text : undefined);
    return edit;
  });
  const textOf = (declared: Declared): string | undefined =>
    texts.has(declared.name) ? texts.get(declared.name) : declaratorText(declared);
  return { edits: [withDeclarators(declaration, textOf), ...edits] };
}

function sitesAt(declaration: Node): Site[] {
  const { start, end } = declaration;
  const locals = localsOf(declaration);
  const pairs = locals.flatMap((local) => pairOf(local) ?? []);
  const isChoice = locals.some((local) => local.initializer && isAssignable(local));
  return [
    ...(isChoice ? [{ start, end, value: 'with-definition', rewrite: () => separate(declaration) }] : []),
    ...(pairs.length > 0 ? [{ start, end, value: 'separate', rewrite: () => join(declaration, pairs) }] : []),
  ];
}

export const initializationPlace: Attribute = {
  id: 7,
  name: 'initialization-place',
  languages: LANGUAGES,
  values: ['with-definition', 'separate'],
  sites: (program) => localDeclarations(program).flatMap(sitesAt),
};
