import { recursiveMemo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { lastNameOf } from '../syntax/shapes.ts';
import { needSameUsingsAt } from './local-usings.ts';
import { programOf } from './program.ts';
import { keyOf, type NamedSymbol, type NameSpace, type Scope } from './symbols.ts';
import { typeOfSpecifier } from './type-of-declaration.ts';

/** In C++ a class's name is an ordinary name too, unless a variable or function hides it. */
function findIn(scope: Scope, name: string, space: NameSpace): NamedSymbol | undefined {
  const found = scope.symbols.get(keyOf(name, space));
  return (
    found ??
    (space === 'value' && scope.node.tree.language === 'cpp' ? scope.symbols.get(keyOf(name, 'type')) : undefined)
  );
}

/** The classes that a class inherits from, at any distance: their scopes, or the names of those that we cannot see. */
export const ancestorsOf = recursiveMemo<Scope, (Scope | Node)[]>([], (scope): (Scope | Node)[] => [
  ...new Set(
    scope.bases.flatMap((base) => {
      const type = typeOfSpecifier(base);
      return type.kind === 'class' ? [type.body, ...ancestorsOf(type.body)] : [base];
    }),
  ),
]);

export function isScope(ancestor: Scope | Node): ancestor is Scope {
  return 'symbols' in ancestor;
}

export function memberOf(body: Scope, name: string, space: NameSpace = 'value'): NamedSymbol | undefined {
  let member = findIn(body, name, space);
  if (member || body.bases.length === 0) return member;
  for (const ancestor of ancestorsOf(body)) member ??= isScope(ancestor) ? findIn(ancestor, name, space) : undefined;
  return member;
}

/** The `a` and `b` of `a::b::name`. */
function qualifiersOf(qualified: Node | undefined): Node[] {
  if (qualified?.type !== 'qualified_identifier') return [];
  return [...qualified.childrenIn('scope'), ...qualifiersOf(qualified.child('name'))];
}

/** The class whose members are in reach in this scope: itself, or the `S` of `S::f() {...}`. */
export function classSeenFrom(scope: Scope): Scope | 'unseen' | undefined {
  if (scope.kind === 'class') return scope.node.tree.language === 'c' ? undefined : scope;
  if (!scope.qualifiedName) return undefined;
  const qualifiers = qualifiersOf(scope.qualifiedName)
    .map(lastNameOf)
    .filter((name) => name?.token !== 'std');
  const [owner, ...inner] = qualifiers
    .map((name) => (name && lookUpFrom(scope.parent, name.token, name, 'type')) ?? 'unseen')
    .filter((symbol) => symbol === 'unseen' || symbol.kind !== 'namespace');
  if (!owner) return undefined;
  // `Outer::Inner::f` sees the members of two classes, which one scope cannot stand for.
  return owner !== 'unseen' && inner.length === 0 && owner.bodies.length === 1 ? owner.bodies[0] : 'unseen';
}

/** Whether members that look-up does not find are in reach, as those of `Outer` are in `struct Outer::Inner {...}`. */
export function seesUnknownMembers(scope: Scope): boolean {
  const isDefinedOutside = scope.kind === 'class' && scope.node.parent?.child('name')?.type === 'qualified_identifier';
  return isDefinedOutside || classSeenFrom(scope) === 'unseen';
}

export function lookUpFrom(
  start: Scope | undefined,
  name: string,
  use: Node,
  space: NameSpace,
): NamedSymbol | undefined {
  for (let scope = start; scope; scope = scope.parent) {
    const symbol = scope.kind === 'class' ? undefined : findIn(scope, name, space);
    const isElsewhere = scope.node.tree !== use.tree;
    if (symbol && (isElsewhere || (symbol.visibleFrom <= use.first && use.first <= symbol.visibleTo))) return symbol;
    const body = classSeenFrom(scope);
    const member = body && body !== 'unseen' ? memberOf(body, name, space) : undefined;
    if (member) return member;
  }
  return undefined;
}

/** What an unqualified `name` would mean at `place`, as far as this file and its headers declare it. */
export function lookUp(name: string, place: Node, space: NameSpace = 'value'): NamedSymbol | undefined {
  return lookUpFrom(programOf(place).scopes.around(place), name, place, space);
}

/** The class that `this` stands for. */
export function enclosingClass(node: Node): Scope | undefined {
  for (let scope: Scope | undefined = programOf(node).scopes.around(node); scope; scope = scope.parent) {
    const body = classSeenFrom(scope);
    if (body) return body === 'unseen' ? undefined : body;
  }
  return undefined;
}

/** Refuses unless the unqualified names in `code` would mean the same at `place`. Those that it declares move with it. */
export function needSameMeaningAt(code: Node, place: Node): void {
  needSameUsingsAt(code, place);
  const { declared } = programOf(code).scopes;
  for (const name of code.find('identifier', 'type_identifier', 'namespace_identifier')) {
    if (declared.has(name) || /^(\.|::)$/.test(name.previous?.type ?? '')) continue;
    const isType = name.type !== 'identifier';
    const isMethod = name.field === 'name' && name.parent?.type === 'call_expression';
    const spaces: NameSpace[] = isMethod ? ['method'] : isType ? ['value', 'type'] : ['value'];
    const isSame = spaces.every((space) => {
      const here = lookUp(name.token, name, space);
      return here === lookUp(name.token, place, space) || (here && code.holds(here.declarations[0].name));
    });
    need(isSame, `\`${name.token}\` would mean something else there`);
  }
}
