import { LANGUAGES } from '../languages.ts';
import { memo } from '../memo.ts';
import { need, wherePossible } from '../refusal.ts';
import { isPrivate } from '../semantics/access.ts';
import { needLateDeclarations, needLoopDeclarations } from '../semantics/dialect.ts';
import { canBeJumpedInto } from '../semantics/flow.ts';
import { ownerOf } from '../semantics/functions.ts';
import { lookUp, needSameMeaningAt } from '../semantics/lookup.ts';
import { isMemberName, symbolOf } from '../semantics/names.ts';
import { programOf } from '../semantics/program.ts';
import { isLocal, type NamedSymbol } from '../semantics/symbols.ts';
import { needNoUnseenMacros, needNoUnseenToken } from '../semantics/unseen-macros.ts';
import { allUsesOf } from '../semantics/words.ts';
import { replace, type Edit } from '../syntax/edits.ts';
import type { Node } from '../syntax/node.ts';
import { FUNCTIONS, statementsIn } from '../syntax/shapes.ts';
import { insertInto, removeStatement, replaceStatement } from '../syntax/statements.ts';
import type { Attribute, Rewrite, Site } from './attribute.ts';
import {
  bareText,
  declaratorText,
  needSharableSpecifiers,
  specifiersOf,
  statementText,
  withDeclarators,
} from './variables/declarators.ts';
import {
  assignmentText,
  firstUseOf,
  initialisedText,
  isAssignable,
  isTimeless,
  localDeclarations,
  localsOf,
  loopsCounting,
  needMovable,
  needNoCommentBeside,
  statementIn,
  type Local,
} from './variables/locals.ts';

/** Where a block's opening declarations end. Nothing may come before Java's `this(...)` and `super(...)`. */
const firstActionOf = memo((block: Node): Node | undefined =>
  statementsIn(block).find(({ type }) => !/^(declaration|explicit_constructor_invocation|type_definition)$/.test(type)),
);

function hoist(declaration: Node, action: Node): Rewrite {
  const block = declaration.parent as Node;
  const assignments: string[] = [];
  needNoCommentBeside(declaration);
  needNoUnseenMacros(declaration);
  const declarators = localsOf(declaration).map((local) => {
    needMovable(local, action);
    if (!local.initializer || isTimeless(local.initializer, action)) return declaratorText(local);
    need(isAssignable(local), 'it must be initialised where it is declared');
    need(
      declaration.tree.named(local.name.token, declaration).every((name) => symbolOf(name) === local.symbol),
      'an initialiser has another variable of its name',
    );
    assignments.push(assignmentText(local));
    return bareText(local);
  });
  const rest = assignments.length > 0 ? replaceStatement(declaration, assignments) : removeStatement(declaration);
  return { edits: [insertInto(block, action, [statementText(declaration, declarators)]), rest], isIndependent: true };
}

/** The counters of one name in a function become one variable at its start. */
function hoistCounter(counter: Local): Rewrite {
  const { token: name, tree } = counter.name;
  const owner = ownerOf(counter.name);
  const body = owner && FUNCTIONS.includes(owner.type) ? owner.childOfType('block') : undefined;
  const action = body && firstActionOf(body);
  need(body && action && action.first <= counter.name.first, 'it is not in the statements of a function');
  need(!lookUp(name, action) || !isLocal(lookUp(name, action) as NamedSymbol), `the function has another \`${name}\``);
  need(!canBeJumpedInto(body), 'a `goto` or `case` could jump past it');
  const symbols = new Set(
    tree
      .named(name, body)
      .filter((use) => !isMemberName(use))
      .map(symbolOf),
  );
  const edits = [...symbols].map((symbol) => {
    const declaration = symbol?.declarations[0].declaration;
    const [local, ...others] = declaration?.field === 'initializer' ? localsOf(declaration) : [];
    const isAlike =
      local &&
      others.length === 0 &&
      bareText(local) === bareText(counter) &&
      local.declaration.child('type')?.spelling === counter.declaration.child('type')?.spelling;
    need(
      symbol && isAlike && !lookUp(name, symbol.scope.node)?.scope.node.enclosing('block'),
      `the function has another \`${name}\``,
    );
    need(local.initializer && isAssignable(local), 'it must be initialised where it is declared');
    need(
      isPrivate(symbol) && allUsesOf(symbol).every((use) => ownerOf(use) === owner),
      'a lambda or a pointer could see it',
    );
    needSharableSpecifiers(local.declaration);
    for (const part of specifiersOf(local.declaration)) needSameMeaningAt(part, action);
    return replace(local.declaration.range, assignmentText(local));
  });
  needNoUnseenToken(body, name);
  return {
    edits: [insertInto(body, action, [statementText(counter.declaration, [bareText(counter)])]), ...edits],
    claims: [{ name, start: body.start, end: body.end }],
    isIndependent: true,
  };
}

/** The statement that first uses the variable, if the declaration could stand closer to that use. */
function laterPlaceOf(local: Local, action: Node): Node | undefined {
  const use = firstUseOf(local);
  const statement = use && statementIn(action.parent as Node, use);
  const isLater = statement && (statement.index > action.index || (statement === action && loopsCounting(local)));
  return isLater ? statement : undefined;
}

function sinkInto(loops: readonly Node[], local: Local): Edit[] {
  needLoopDeclarations(programOf(local.name));
  need(
    isAssignable(local) && isPrivate(local.symbol) && !local.name.enclosing('block')?.find('lambda_expression').length,
    'a lambda or a pointer could see it',
  );
  return loops.map((loop) => {
    const start = loop.part('initializer');
    const body = programOf(loop).scopes.opened.get(loop.part('body'));
    need(!body?.symbols.has(local.symbol.name), `the loop has another \`${local.symbol.name}\``);
    for (const part of specifiersOf(local.declaration)) needSameMeaningAt(part, loop);
    return replace(
      start.range,
      statementText(local.declaration, [initialisedText(local, start.part('right'))]).slice(0, -1),
    );
  });
}

function sink(declaration: Node, action: Node, early: readonly Local[]): Rewrite {
  const moved = new Set<Node>();
  needLateDeclarations(programOf(declaration));
  needNoCommentBeside(declaration);
  const edits = wherePossible(early, (local) => {
    const place = laterPlaceOf(local, action) as Node;
    needMovable(local, place);
    need(!local.initializer || isTimeless(local.initializer, place), 'its initialiser could give another value there');
    const loops = loopsCounting(local);
    const own = loops
      ? sinkInto(loops, local)
      : [insertInto(place.parent as Node, place, [statementText(declaration, [declaratorText(local)])])];
    moved.add(local.name);
    return own;
  });
  const rest = withDeclarators(declaration, (declared) =>
    moved.has(declared.name) ? undefined : declaratorText(declared),
  );
  return { edits: [rest, ...edits.flat()] };
}

function siteAt(declaration: Node): Site[] {
  const { start, end } = declaration;
  const action = firstActionOf(declaration.parent as Node);
  if (!action) return [];
  if (declaration.index > action.index)
    return [{ start, end, value: 'first-use', role: 'variable', rewrite: () => hoist(declaration, action) }];
  // A value that is computed at the start has to be, and what the first statement uses is in both places at once.
  const isFree = ({ initializer }: Local): boolean => !initializer || isTimeless(initializer, action);
  const early = localsOf(declaration).filter((local) => isFree(local) && laterPlaceOf(local, action));
  const role = early.some(loopsCounting) ? 'counter' : 'variable';
  return early.length > 0
    ? [{ start, end, value: 'scope-start', role, rewrite: () => sink(declaration, action, early) }]
    : [];
}

function counterSiteAt(loop: Node): Site[] {
  const start = loop.child('initializer');
  const [counter] = start?.type === 'declaration' && loop.startsOutsideMacros && start.isWritten ? localsOf(start) : [];
  return counter
    ? [
        {
          start: counter.declaration.start,
          end: counter.declaration.end,
          value: 'first-use',
          role: 'counter',
          rewrite: () => hoistCounter(counter),
        },
      ]
    : [];
}

export const definitionPlace: Attribute = {
  id: 6,
  name: 'definition-place',
  languages: LANGUAGES,
  values: ['scope-start', 'first-use'],
  sites: (program) =>
    [
      ...localDeclarations(program).flatMap(siteAt),
      ...program.tree.ofType('for_statement').flatMap(counterSiteAt),
    ].sort((a, b) => a.start - b.start),
};
