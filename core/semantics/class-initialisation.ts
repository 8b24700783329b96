/** Java runs a class's static initialisers at the first use of one of its static members. */
import { recursiveMemo } from '../memo.ts';
import { declaredBy, hasModifier } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';
import { changesNothing, effectsOf } from './effects.ts';
import { isLibraryType } from './inheritance.ts';
import { isWholeProgram } from './linkage.ts';
import { ancestorsOf, enclosingClass, isScope } from './lookup.ts';
import { programOf } from './program.ts';
import { isDeclaredWith, keyOf, type NamedSymbol, type Scope } from './symbols.ts';

function runsCode(member: Node): boolean {
  if (member.type === 'enum_body_declarations') return member.children.some(runsCode);
  if (member.type === 'function_definition')
    return member.parent?.type === 'enum_body_declarations' && !member.child('type');
  if (member.type !== 'field_declaration') return member.type === 'static_initializer';
  const isStatic = hasModifier(member, 'static') || member.parent?.type !== 'class_body';
  return (
    isStatic && declaredBy(member).some(({ initializer }) => initializer && !changesNothing(effectsOf(initializer)))
  );
}

const hasVisibleInitialisation = recursiveMemo<Scope, boolean>(true, (body) =>
  [body, ...ancestorsOf(body)].some((one) => (isScope(one) ? one.node.children.some(runsCode) : !isLibraryType(one))),
);

/** A class is ready before its own code or a subclass's runs, and the main class before anything does. */
function isInitialisedAt(body: Scope, use: Node): boolean {
  const own = enclosingClass(use);
  if (own === body || (own && body.node.type === 'class_body' && ancestorsOf(own).includes(body))) return true;
  const program = programOf(use);
  const isMainClass = body.symbols.has(keyOf('main', 'method')) && program.tree.named('main').length === 1;
  return isMainClass && isWholeProgram(program);
}

/** Whether this use of a member may be the one that runs its class's initialisers, and those do something. */
export function mayInitialiseClass(use: Node, member: NamedSymbol): boolean {
  const { scope, kind } = member;
  if (use.tree.language !== 'java' || scope.kind !== 'class' || kind === 'type') return false;
  const isStatic = kind === 'enumerator' || isDeclaredWith(member, 'static') || scope.node.type === 'interface_body';
  return isStatic && !isInitialisedAt(scope, use) && hasVisibleInitialisation(scope);
}
