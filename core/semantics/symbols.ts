import { hasModifier, type Declared } from '../syntax/declarations.ts';
import type { Node } from '../syntax/node.ts';

export type SymbolKind = 'variable' | 'parameter' | 'field' | 'function' | 'type' | 'enumerator' | 'namespace';

/** Names in different spaces do not hide each other: Java's methods and types, and C's `struct` tags. */
export type NameSpace = 'value' | 'method' | 'type';

/** What a name stands for. Overloads, and a prototype with its definition, are one symbol. */
export interface NamedSymbol {
  name: string;
  kind: SymbolKind;
  scope: Scope;
  declarations: Declared[];
  /** The lexemes between which it can be named. */
  visibleFrom: number;
  visibleTo: number;
  /** Its reach is only approximate (a pattern variable), or it names something else (a local `extern`). */
  isTentative: boolean;
  /** The bodies of a class or enum: several, if it is specialised or differs by configuration. */
  bodies: Scope[];
}

/** C++ namespaces are folded into the file's scope. */
export interface Scope {
  kind: 'file' | 'template' | 'class' | 'function' | 'block';
  node: Node;
  parent: Scope | undefined;
  symbols: Map<string, NamedSymbol>;
  /** The type names that a class extends or implements. */
  bases: Node[];
  /** For a member defined outside its class, its qualified name. */
  qualifiedName?: Node;
}

export function keyOf(name: string, space: NameSpace): string {
  return space === 'value' ? name : `${space} ${name}`;
}

export function isVariable({ kind }: NamedSymbol): boolean {
  return kind === 'variable' || kind === 'parameter' || kind === 'field';
}

/** A variable or parameter of a function, `static` or not. */
export function isLocal(symbol: NamedSymbol): boolean {
  return isVariable(symbol) && (symbol.scope.kind === 'block' || symbol.scope.kind === 'function');
}

export function isDeclaredWith(symbol: NamedSymbol, modifier: string): boolean {
  return symbol.declarations.some(({ declaration }) => hasModifier(declaration, modifier));
}

/** A local that lives only as long as one run of its block. */
export function isAutomatic(symbol: NamedSymbol): boolean {
  const outlives = ['static', 'extern', 'thread_local', '__thread'].some((word) => isDeclaredWith(symbol, word));
  return isLocal(symbol) && !outlives;
}
