import type { Language } from '../languages.ts';
import type { Node } from '../syntax/node.ts';
import type { Scope } from './symbols.ts';

export type Type = { isConst?: boolean; isVolatile?: boolean; isReference?: boolean } & (
  | { kind: 'unknown' }
  | { kind: 'void' }
  /** Spelled one way (`unsigned long`, Java's `boolean` as `bool`), or `integer` if the platform decides which it is. */
  | { kind: 'number'; name: string }
  | { kind: 'pointer'; to: Type }
  | { kind: 'array'; of: Type; size?: Node }
  | { kind: 'function'; returns: Type }
  | { kind: 'enum'; declaration: Node }
  /** One whose body we can read. */
  | { kind: 'class'; body: Scope }
  /** The standard library's, unqualified: `vector`, `String`. A container's `iterator` has it as its argument. */
  | { kind: 'library'; name: string; arguments: Type[] }
);

export const UNKNOWN: Type = { kind: 'unknown' };

export function number(name: string): Type {
  return { kind: 'number', name };
}

export function library(name: string, ...typeArguments: Type[]): Type {
  return { kind: 'library', name, arguments: typeArguments };
}

const FLOATING = ['float', 'double', 'long double'];
const NARROW = /^(bool|byte|(signed |unsigned )?(char|short)|u?int(8|16)_t)$/;
const LADDER = ['int', 'unsigned', 'long', 'unsigned long', 'long long', 'unsigned long long'];
const BOXES: Partial<Record<string, string>> = {
  Boolean: 'bool',
  Byte: 'byte',
  Character: 'char',
  Double: 'double',
  Float: 'float',
  Integer: 'int',
  Long: 'long',
  Short: 'short',
};

export function isNumber(type: Type, ...names: string[]): boolean {
  return type.kind === 'number' && (names.length === 0 || names.includes(type.name));
}

export function isLibrary(type: Type, ...names: string[]): boolean {
  return type.kind === 'library' && names.includes(type.name);
}

export function isFloating(type: Type): boolean {
  return isNumber(type, ...FLOATING);
}

/** `bool` and the character types too. */
export function isIntegral(type: Type): boolean {
  return type.kind === 'number' && !isFloating(type);
}

/** Narrower than `int`, so that arithmetic widens it. */
export function isNarrow(type: Type): boolean {
  return type.kind === 'number' && NARROW.test(type.name);
}

/** No operator on it can be overloaded, and it has no constructor or destructor. */
export function isScalar(type: Type): boolean {
  return type.kind === 'number' || type.kind === 'pointer';
}

export function unboxed(type: Type): Type {
  const name = type.kind === 'library' ? BOXES[type.name] : undefined;
  return name ? number(name) : type;
}

/** What a pointer points to, or an array holds. */
export function elementOf(type: Type): Type | undefined {
  return type.kind === 'pointer' ? type.to : type.kind === 'array' ? type.of : undefined;
}

/** The type of a value read from it: no qualifiers, and in C and C++ a pointer for an array. */
export function valueType(type: Type, language: Language): Type {
  if (type.kind === 'array' && language !== 'java') return { kind: 'pointer', to: type.of };
  return type.isConst || type.isVolatile || type.isReference
    ? { ...type, isConst: false, isVolatile: false, isReference: false }
    : type;
}

/** Certainly the same, apart from their own outermost qualifiers. */
export function areSameType(a: Type, b: Type): boolean {
  const areIdentical = (x: Type, y: Type): boolean => areSameType(x, y) && !x.isConst === !y.isConst;
  if (a.kind === 'number' && b.kind === 'number') return a.name === b.name && a.name !== 'integer';
  if (a.kind === 'pointer' && b.kind === 'pointer') return areIdentical(a.to, b.to);
  if (a.kind === 'array' && b.kind === 'array')
    return areIdentical(a.of, b.of) && a.size?.spelling === b.size?.spelling;
  if (a.kind === 'function' && b.kind === 'function') return a === b;
  if (a.kind === 'enum' && b.kind === 'enum') return a.declaration === b.declaration;
  if (a.kind === 'class' && b.kind === 'class')
    return a.body === b.body && !a.body.node.enclosing('template_declaration');
  if (a.kind === 'library' && b.kind === 'library') {
    // One name stands for a container's constant and reverse iterators too.
    if (a.name === 'iterator') return false;
    const sameArguments = a.arguments.every((argument, index) => areIdentical(argument, b.arguments[index] ?? UNKNOWN));
    return a.name === b.name && a.arguments.length === b.arguments.length && sameArguments;
  }
  return a.kind === 'void' && b.kind === 'void';
}

export function promoted(type: Type): Type {
  if (type.kind === 'enum') return number('integer');
  return isNarrow(type) ? number('int') : type.kind === 'number' ? number(type.name) : UNKNOWN;
}

/** The usual arithmetic conversions. */
export function commonNumber(left: Type, right: Type): Type {
  const [a, b] = [promoted(unboxed(left)), promoted(unboxed(right))];
  if (a.kind !== 'number' || b.kind !== 'number') return UNKNOWN;
  if (isFloating(a) || isFloating(b)) return FLOATING.indexOf(a.name) > FLOATING.indexOf(b.name) ? a : b;
  if (a.name === b.name) return a;
  const [low, high] = [a.name, b.name].sort((x, y) => LADDER.indexOf(x) - LADDER.indexOf(y));
  if (!LADDER.includes(low))
    return number(high === 'int' && /^(size_t|u?int64_t|.*int128.*)$/.test(low) ? low : 'integer');
  // Whether `long` holds every `unsigned`, and `long long` every `unsigned long`, depends on the platform.
  const isOpen = (low === 'unsigned' && high === 'long') || (low === 'unsigned long' && high === 'long long');
  return number(isOpen ? 'integer' : high);
}
