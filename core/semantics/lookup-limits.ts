/** Where the compiler may find another declaration than the scopes do. */
import { memo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { lastNameOf } from '../syntax/shapes.ts';
import { meaningOf, symbolOf } from './names.ts';
import { programOf, type Program } from './program.ts';
import { isStandardName } from './standard-library.ts';
import { isDeclaredWith, type NamedSymbol } from './symbols.ts';

const ownTypeNames = memo(({ scopes, headers }: Program): Set<string> => {
  const types = [...scopes.symbols, ...(headers?.scopes.symbols ?? [])].filter(({ kind }) => kind === 'type');
  return new Set(types.map(({ name }) => name));
});

const ownNames = memo(({ scopes }: Program) => new Set(scopes.symbols.map(({ name }) => name)));

const namespaceAliases = memo(
  ({ tree }: Program) => new Set(tree.ofType('namespace_alias_definition').map((alias) => alias.child('name')?.token)),
);

/** Whether a qualifier that the file does not declare may stand for something that it does, as `decay_t<T>::` may. */
export function mayQualifyOwnName(qualifier: Node, name: Node): boolean {
  const program = programOf(name);
  if (!ownNames(program).has(name.token)) return false;
  const last = lastNameOf(qualifier);
  if (!last || !isStandardName(last.token, 'cpp')) return true;
  const isAlias = namespaceAliases(program).has(last.token);
  const isTrait = qualifier.type === 'template_type' ? last.token.endsWith('_t') : /(^|_)type$/.test(last.token);
  return isAlias || isTrait;
}

/** By the block or class that they stand in: each `using a::name;` and `using enum E;`. */
const innerUsings = memo(({ tree }: Program): Map<Node | undefined, Node[]> => {
  const hides = (using: Node): boolean =>
    using.childOfType('enum')
      ? using.parent !== tree.root
      : using.parent?.type === 'block' && !using.childOfType('namespace');
  return Map.groupBy(tree.ofType('using_declaration').filter(hides), ({ parent }) => parent);
});

function mayHaveEnumerator(using: Node, name: string): boolean {
  const body = symbolOf(using.find('identifier', 'type_identifier').at(-1))?.declarations[0].declaration.child('body');
  return !body || body.tree.named(name, body).length > 0;
}

export function hasUsingEnum(node: Node): boolean {
  return node.find('using_declaration').some((using) => using.childOfType('enum'));
}

/** Whether such a `using`, between a use and the symbol's scope, may hide the symbol. */
export function mayBeHiddenByUsing(symbol: NamedSymbol, use: Node): boolean {
  const usings = innerUsings(programOf(use));
  const hides = (using: Node): boolean => {
    if (using.holds(use) || (using.parent?.type === 'block' && using.last > use.first)) return false;
    if (using.childOfType('enum')) return mayHaveEnumerator(using, use.token);
    const name = using.find('identifier').at(-1);
    return name?.token === use.token && meaningOf(name) !== symbol;
  };
  for (let holder = use.parent; usings.size > 0 && holder && holder !== symbol.scope.node; holder = holder.parent) {
    if (usings.get(holder)?.some(hides)) return true;
  }
  return false;
}

/** The members of Java's anonymous classes, which `var` and inferred types give access to. */
const anonymousMembers = memo(({ scopes }: Program): Set<string> => {
  const members = scopes.symbols.filter(
    ({ scope }) => scope.kind === 'class' && scope.node.parent?.type === 'new_expression',
  );
  const added = members.filter(
    ({ declarations: [{ declaration }] }) => !/@ Override/.test(declaration.children[0].spelling),
  );
  return new Set(added.map(({ name }) => name));
});

/** The user's class can stand behind a type of the library: as an anonymous subclass, or as a template's policy. */
export function mayBeUsersMember(name: Node): boolean {
  const { language } = name.tree;
  if (language === 'java') return anonymousMembers(programOf(name)).has(name.token);
  return language === 'cpp' && !isStandardName(name.token, language);
}

const importsOwnMembers = memo((program: Program): boolean =>
  program.tree
    .ofType('import_declaration')
    .some(
      (one) =>
        one.childOfType('static') && one.find('identifier').some(({ token }) => ownTypeNames(program).has(token)),
    ),
);

/** A Java file may import the static members of its own classes. */
export function mayBeImportedBack(name: Node): boolean {
  const program = programOf(name);
  return program.language === 'java' && importsOwnMembers(program) && ownNames(program).has(name.token);
}

/** An `extern` or a prototype in a block has a symbol of its own, but names what the file's scope does. */
const redeclaredNames = memo(({ scopes, language }: Program): Set<string> => {
  const isRedeclaration = (symbol: NamedSymbol): boolean =>
    symbol.scope.kind === 'block' && (symbol.kind === 'function' || isDeclaredWith(symbol, 'extern'));
  return new Set(language === 'java' ? [] : scopes.symbols.filter(isRedeclaration).map(({ name }) => name));
});

export function isRedeclaredInBlock({ name, scope }: NamedSymbol): boolean {
  return scope.kind === 'file' && redeclaredNames(programOf(scope.node)).has(name);
}

export function isOwnTypeName(name: Node): boolean {
  return ownTypeNames(programOf(name)).has(name.token);
}
