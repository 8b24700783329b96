/** Puts a helper's body in place of its only call. */

import { need } from '../../refusal.ts';
import { accessOf, isPrivate } from '../../semantics/access.ts';
import { isPure } from '../../semantics/effects.ts';
import { jumpsOut } from '../../semantics/flow.ts';
import { hasPragmaBetween, isUnderPragma } from '../../semantics/function-pragmas.ts';
import { hasCoroutineKeyword, ownerOf } from '../../semantics/functions.ts';
import { isExported, isWholeProgram } from '../../semantics/linkage.ts';
import { lookUp, needSameMeaningAt } from '../../semantics/lookup.ts';
import { isMemberName, knownUsesOf, symbolOf } from '../../semantics/names.ts';
import { needUnobservedName } from '../../semantics/observable-names.ts';
import { programOf } from '../../semantics/program.ts';
import { isLocal, type NamedSymbol } from '../../semantics/symbols.ts';
import { mayMakeTemporaries, needNoLiteralObjects } from '../../semantics/temporaries.ts';
import { hasUnseenOverloads, typeOf } from '../../semantics/type-of.ts';
import { isFinal, typeOfDeclared, typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { areSameType, isScalar } from '../../semantics/types.ts';
import { allUsesOf, wordTokens } from '../../semantics/words.ts';
import { declaredBy, hasModifier, parametersOf } from '../../syntax/declarations.ts';
import { infix } from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, outermostFunction, standsInList, statementsIn } from '../../syntax/shapes.ts';
import { codeBetween, commentsIn, flushText, replaceStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { removeDefinition, withComments } from '../definitions/preamble.ts';
import { nameOfFunction, needOutsideTry, needPlainFunction, needPortable } from './portable.ts';

/** The call, if it is the function's only use and a statement of its own. */
export function onlyCallOf(definition: Node): Node | undefined {
  const name = nameOfFunction(definition);
  const symbol = name && programOf(name).scopes.declared.get(name);
  const [use, ...others] =
    symbol && definition.child('type')?.token === 'void'
      ? name.tree.named(symbol.name).filter((one) => one !== name)
      : [];
  const call = use?.parent?.type === 'call_expression' && use.index === 0 ? use.parent : undefined;
  const isStatement = call?.parent?.type === 'expression_statement' && call.isWritten && !definition.holds(call);
  return isStatement && others.length === 0 && symbolOf(use) === symbol && !isExported(symbol as NamedSymbol)
    ? call
    : undefined;
}

/** Java captures only a variable that is never assigned again, and C++ captures only locals. */
function isCapturedAlike(parameter: NamedSymbol, variable: NamedSymbol): boolean {
  const [{ name }] = parameter.declarations;
  const isCaptured = knownUsesOf(parameter).some(
    (use) => ownerOf(use) !== ownerOf(name) || use.parent?.type === 'resource',
  );
  if (!isCaptured) return true;
  const [declared] = variable.declarations;
  return (
    name.tree.language === 'java' &&
    knownUsesOf(variable).every((use) => use === declared.name || accessOf(use) === 'read')
  );
}

/** Java forbids a label inside a statement with the same one. */
function needOwnLabels(body: Node, call: Node): void {
  const labels = new Set(body.find('labeled_statement').map(({ children }) => children[0].token));
  for (let outer = call.enclosing('labeled_statement'); outer; outer = outer.enclosing('labeled_statement')) {
    need(!labels.has(outer.children[0].token), `the caller has its own \`${outer.children[0].token}\``);
  }
}

/** In C++ the body's names and operators would also find what is declared between the helper and its call. */
function needSameOverloads({ tree, last }: Node, call: Node): void {
  const isBetween = (node: Node): boolean => last < node.first && node.last < call.first && !outermostFunction(node);
  need(!tree.ofType('using_declaration').some(isBetween), 'a `using` stands between the two');
  const operators = tree.ofType('operator_name').filter((name) => !name.enclosing('field_declaration_list', 'block'));
  need(!operators.some(({ first }) => last < first && first < call.first), 'an operator is declared between the two');
}

/** The declaration that gives a parameter its value, unless the caller's variable of that name will do. */
function bindingOf(parameter: Node, value: Node, all: readonly string[]): string[] {
  const [declared] = declaredBy(parameter);
  need(declared && parameter.type === 'parameter_declaration', 'a parameter has no name, or a default');
  const [inner, outer] = [symbolOf(declared.name), symbolOf(value)];
  const type = typeOfDeclared(declared);
  const constant =
    outer?.name === declared.name.token ? outer.declarations[0] : { declaration: parameter, initializer: value };
  const mayBeConstant = isFinal(constant.declaration) && constant.initializer?.find('call_expression').length === 0;
  need(!mayBeConstant, 'a parameter could become a constant');
  if (inner && outer?.name === inner.name && areSameType(type, typeOfSymbol(outer)) && isCapturedAlike(inner, outer)) {
    const isKept = knownUsesOf(inner).every((use) => use === declared.name || accessOf(use) === 'read');
    if (
      (type.isReference && !type.isConst === !typeOfSymbol(outer).isConst) ||
      (isKept && isPrivate(outer) && (isScalar(type) || value.tree.language === 'java'))
    )
      return [];
  }
  need(
    isPure(value) && !all.some((name) => value.tree.named(name, value).length > 0),
    'an argument has a side effect, or names a parameter',
  );
  need(!/[[(]/.test(parameter.spelling) || value.tree.language === 'java', 'a parameter is an array or a function');
  need(
    value.tree.language !== 'cpp' || (isScalar(type) && (!type.isReference || areSameType(type, typeOf(value)))),
    'a parameter is an object',
  );
  const mayPointIntoTemporary = (type.kind !== 'number' || type.isReference) && mayMakeTemporaries(value);
  need(!mayPointIntoTemporary, 'a temporary object would be destroyed at another time');
  needNoLiteralObjects(value);
  needSameMeaningAt(parameter, value);
  return [`${infix(parameter.text, '=', flushText(value), value)};`];
}

export function inline(definition: Node): Rewrite {
  const program = programOf(definition);
  const [call, body] = [onlyCallOf(definition), definition.part('body')];
  const caller = call && ownerOf(call);
  need(call?.parent && caller?.type === 'function_definition', 'it is not called just once, as a statement');
  const symbol = symbolOf(nameOfFunction(definition)) as NamedSymbol;
  for (const one of [definition, caller]) needPlainFunction(one);
  need(
    caller.parent === definition.parent && definition.find('annotation', 'marker_annotation').length === 0,
    'the call is in another class or namespace',
  );
  needUnobservedName(symbol);
  allUsesOf(symbol);
  need(wordTokens(program, symbol.name).length === 2, 'a macro names it');
  need(
    program.language === 'java'
      ? hasModifier(definition, 'static') || hasModifier(definition, 'private') || isWholeProgram(program)
      : !hasUnseenOverloads(symbol),
    'another function of its name may be called',
  );
  need(jumpsOut(body).length === 0, 'it returns early');
  needPortable(body, caller);
  needOwnLabels(body, call);
  const hasArray = body.find('array_declarator').length > 0;
  need(!hasArray || !hasCoroutineKeyword(caller), 'a coroutine may not hold an array of variable length');
  need(!isUnderPragma(definition) && !hasPragmaBetween(definition, caller), 'a `#pragma` applies to the function');
  const stopsExceptions = definition.child('declarator')?.childOfType('noexcept', 'throw_specifier');
  need(!stopsExceptions, 'an exception would no longer end the program');
  need(caller.tree.named(nameOfFunction(caller)?.token ?? '', caller).length === 1, 'the function is recursive');
  if (definition.childOfType('throws')) needOutsideTry(call);
  needSameOverloads(definition, call);

  const parameters = parametersOf(definition).filter(({ spelling }) => spelling !== 'void');
  const names = parameters.flatMap(declaredBy).map(({ name }) => name.token);
  const values = argumentsOf(call);
  need(values.length === parameters.length, 'a parameter has no name, or a default');
  const bindings = parameters.map((parameter, index) => bindingOf(parameter, values[index], names));
  const shared = names.filter((_, index) => bindings[index].length === 0);
  for (const name of body.find('identifier', 'type_identifier').filter((one) => !isMemberName(one))) {
    const own = symbolOf(name);
    const isOwn = own && definition.holds(own.declarations[0].name);
    if (!isOwn) needSameMeaningAt(name, call);
    const isOverloadedLater =
      !isOwn &&
      program.language === 'cpp' &&
      own?.declarations.some((one) => one.name.tree === name.tree && one.name.first > definition.last);
    need(!isOverloadedLater, `\`${name.token}\` is declared again between the two`);
  }
  const ownNames = program.scopes.symbols
    .filter((one) => one !== symbol && definition.holds(one.declarations[0].name))
    .map(({ name }) => name);
  const clash = ownNames.find(
    (name) => program.language === 'java' && !shared.includes(name) && isLocal(lookUp(name, call) ?? symbol),
  );
  need(!clash, `the caller has its own \`${clash}\``);
  const outermost = statementsIn(body).filter(({ type }) => !type.endsWith('_statement') && type !== 'block');
  need(
    statementsIn(body).every(({ type }) => type !== 'preproc_if'),
    'a preprocessor directive is in the way',
  );

  const [opening, closing] = [body.children[0].range, body.children[body.children.length - 1].range];
  const comments = commentsIn({ start: withComments(program, definition).start, end: opening.start }, definition);
  const statements = [
    ...comments,
    ...bindings.flat(),
    ...codeBetween(opening.end, closing.start, statementsIn(body).at(-1) ?? body),
  ];
  // Nothing follows the call in a block of its own, so the helper's variables can hide nothing there.
  const isAlone =
    call.parent.parent?.type === 'block' &&
    statementsIn(call.parent.parent).length === 1 &&
    !caller.children.includes(call.parent.parent) &&
    program.language === 'java';
  const mayDeclarePattern = body.find('instanceof_expression').length > 0;
  const ownScope = !isAlone && (mayDeclarePattern || outermost.length + bindings.flat().length > 0);
  const placed = standsInList(call.parent) ? { ownScope } : { ownScope: true };
  return {
    edits: [
      removeDefinition(program.text, withComments(program, definition.range)),
      replaceStatement(call.parent, statements, placed),
    ],
    claims: [{ name: 'helper', start: 0, end: program.text.length }],
  };
}
