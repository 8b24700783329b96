/** The scopes hold all of a file's namespaces as one, so text that moves between namespaces needs these checks too. */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Node } from '../syntax/node.ts';
import { lastNameOf, outermostFunction } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import { mayInheritUnseen } from './inheritance.ts';
import { needSameUsingsAt } from './local-usings.ts';
import { ancestorsOf, classSeenFrom, isScope } from './lookup.ts';
import { programOf, type Program } from './program.ts';
import type { Scope } from './symbols.ts';

/** As `a::b::`, or empty in the global namespace. An unnamed namespace's names are its parent's too. */
function namespaceOf(node: Node): string {
  const definition = node.enclosing('namespace_definition');
  if (!definition) return '';
  const names = definition.child('name')?.find('namespace_identifier') ?? [];
  // In `namespace a::b`, `b` itself is in `a`.
  const around = names.filter(({ last }) => last < node.first);
  return namespaceOf(definition) + around.map(({ token }) => `${token}::`).join('');
}

/** The `using`s and namespace aliases outside functions. */
const usingsIn = memo((tree: Tree): Node[] =>
  tree.ofType('using_declaration', 'namespace_alias_definition').filter((using) => !outermostFunction(using)),
);

function isDirective(using: Node): boolean {
  return using.type === 'using_declaration' && using.childOfType('namespace', 'enum') !== undefined;
}

function nameDeclaredBy(using: Node): Node | undefined {
  return using.type === 'using_declaration' ? lastNameOf(using.namedChildren.at(-1)) : using.child('name');
}

function withHeaders(program: Program): Pick<Program, 'tree' | 'scopes'>[] {
  return program.headers ? [program, program.headers] : [program];
}

/** By name, the namespaces that declare it, or take it in with a `using`. */
const namespacesByName = memo((program: Program): Map<string, Set<string>> => {
  const names = withHeaders(program).flatMap(({ tree, scopes }) => [
    ...[...scopes.declared].flatMap(([name, { scope }]) => (scope.kind === 'file' ? name : [])),
    // The scopes leave out a namespace called `std`.
    ...tree.ofType('namespace_definition').flatMap((one) => one.child('name')?.find('namespace_identifier') ?? []),
    ...usingsIn(tree).flatMap((using) => (isDirective(using) ? [] : (nameDeclaredBy(using) ?? []))),
  ]);
  const byName = Map.groupBy(names, ({ token }) => token);
  return new Map([...byName].map(([token, alike]) => [token, new Set(alike.map(namespaceOf))]));
});

/** A directive that may hold at `place` and not at `code` could supply a name, or make it ambiguous. */
function hasOtherDirectives(code: Node, place: Node): boolean {
  const holdsAtCode = (using: Node): boolean =>
    (using.tree !== code.tree || using.last < code.first) && namespaceOf(code).startsWith(namespaceOf(using));
  // `int a::f() {}` stands outside the namespace whose names it sees.
  const owner = outermostFunction(place)?.child('declarator')?.find('namespace_identifier') ?? [];
  const mayHoldAtPlace = (using: Node): boolean =>
    (using.tree !== place.tree || using.last < place.first) &&
    (owner.length > 0 || namespaceOf(place).startsWith(namespaceOf(using)));
  const usings = withHeaders(programOf(code)).flatMap(({ tree }) => usingsIn(tree));
  return usings.some((using) => isDirective(using) && mayHoldAtPlace(using) && !holdsAtCode(using));
}

/** A class inherits the name of its base's base, and may not use it if that base is private. */
function namesDistantBase(body: Scope, name: string): boolean {
  const bases = ancestorsOf(body)
    .filter(isScope)
    .flatMap((ancestor) => ancestor.bases);
  return bases.some((base) => lastNameOf(base)?.token === name);
}

function mayBeInherited(name: string, place: Node): boolean {
  for (let scope: Scope | undefined = programOf(place).scopes.around(place); scope; scope = scope.parent) {
    const body = classSeenFrom(scope);
    if (body === 'unseen' || (body && (mayInheritUnseen(body, name, 'value') || namesDistantBase(body, name))))
      return true;
  }
  return false;
}

/** Adds to `needSameMeaningAt` what only C++ has: namespaces, `using`s, and the members of a library's base class. */
export function needSameLookupAt(code: Node, place: Node): void {
  if (code.tree.language !== 'cpp') return;
  needSameUsingsAt(code, place);
  const home = namespaceOf(code);
  const names = code.find('identifier', 'type_identifier', 'namespace_identifier');
  for (const { token, first } of names) {
    if (code.tree.lexemes[first - 1].text === '::') continue;
    const [namespace = '', ...others] = namespacesByName(programOf(code)).get(token) ?? [];
    const isOneEntity = others.length === 0 && home.startsWith(namespace);
    const isInSight =
      (token === 'std' && namespace === '') ||
      (namespaceOf(place).startsWith(home) && !hasOtherDirectives(code, place) && !mayBeInherited(token, place));
    need(isOneEntity && isInSight, `\`${token}\` could mean something else there`);
  }
}
