/** Expressions whose value is known before the program runs. */

import { recursiveMemo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { definesOperators } from './access.ts';
import { symbolOf } from './names.ts';
import type { NamedSymbol } from './symbols.ts';
import { typeOf } from './type-of.ts';
import { typeOfSymbol } from './type-of-declaration.ts';
import { isNumber, isScalar, type Type } from './types.ts';

const ARITHMETIC: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '<<': (a, b) => (a >= 0 && b >= 0 ? a * 2 ** b : NaN),
};

/** `bits` is the least that any platform gives it. */
const INTEGERS: Partial<Record<string, { bits: number; suffix: string }>> = {
  int: { bits: 31, suffix: '' },
  unsigned: { bits: 32, suffix: 'U' },
  long: { bits: 31, suffix: 'L' },
  'long long': { bits: 63, suffix: 'LL' },
  'unsigned long long': { bits: 64, suffix: 'ULL' },
};

function literalValue({ token, type }: Node): number {
  if (type === 'char_literal') return /^'[ -[\]-~]'$/.test(token) ? token.charCodeAt(1) : NaN;
  const digits = token.replace(/['_]/g, '').replace(/[ul]+$/i, '');
  return /^0\d+$/.test(digits) ? parseInt(digits, 8) : Number(digits);
}

function uncheckedValue(node: Node): number {
  if (node.type === 'number_literal' || node.type === 'char_literal') return literalValue(node);
  if (node.type === 'parenthesized_expression') return valueOf(node.children[1]);
  if (node.type === 'unary_expression' && node.operator === '-') return -valueOf(node.children[1]);
  if (node.type !== 'binary_expression') return NaN;
  return ARITHMETIC[node.operator]?.(valueOf(node.children[0]), valueOf(node.children[2])) ?? NaN;
}

/** Whether a variable of the type holds this value as it is. */
export function holdsExactly(type: Type, value: number): boolean {
  if (type.kind !== 'number') return false;
  if (type.name === 'double') return Number.isFinite(value);
  const bits = type.name === 'char' ? 7 : (INTEGERS[type.name]?.bits ?? -Infinity);
  return (
    Number.isSafeInteger(value) && Math.abs(value) < 2 ** bits && (value >= 0 || !type.name.startsWith('unsigned'))
  );
}

/** Of literals and simple arithmetic on them. NaN for anything else, and wherever platforms could differ. */
export function valueOf(node: Node): number {
  const value = uncheckedValue(node);
  return holdsExactly(typeOf(node), value) ? value : NaN;
}

/** A literal of exactly this type and value, if there is one. */
export function literalFor(type: Type, value: number): string | undefined {
  if (type.kind !== 'number' || !Number.isSafeInteger(value) || !holdsExactly(type, value)) return undefined;
  const suffix = type.name === 'double' ? '.0' : INTEGERS[type.name]?.suffix;
  return suffix === undefined || Object.is(value, -0) ? undefined : `${value}${suffix}`;
}

const LITERALS = /^((number|char|string)_literal|true|false|null)$/;
const OPERATIONS = /^(binary|unary|parenthesized|conditional)_expression$/;

const isConstantSymbol = recursiveMemo<NamedSymbol, boolean>(false, (symbol) => {
  const [{ initializer, name }, ...others] = symbol.declarations;
  if (symbol.kind === 'enumerator') return true;
  const type = typeOfSymbol(symbol);
  const isFixed = name.tree.language === 'cpp' && type.isConst && !type.isVolatile && !type.isReference;
  return Boolean(
    isFixed && symbol.kind === 'variable' && others.length === 0 && initializer && isConstant(initializer),
  );
});

/** It has one value wherever and whenever it is evaluated, and cannot fail. C's `const` variables do not count. */
export function isConstant(node: Node): boolean {
  if (LITERALS.test(node.type)) return true;
  if (node.isName) {
    const symbol = symbolOf(node);
    return symbol
      ? isConstantSymbol(symbol) && isScalarOrEnum(typeOfSymbol(symbol))
      : /^(INT|LLONG)_M(AX|IN)$/.test(node.token);
  }
  if (node.type === 'cast_expression') return isNumber(typeOf(node)) && isConstant(node.part('value'));
  const mayDivideByZero = /^[/%]$/.test(node.operator) && !valueOf(node.children[2]);
  const mayUnboxNull = node.tree.language === 'java' && node.childOfType('null') !== undefined;
  const isBuiltIn = OPERATIONS.test(node.type) && !mayDivideByZero && !mayUnboxNull;
  return isBuiltIn && node.namedChildren.every(isConstant) && !mayRunOperatorOfEnum(node);
}

function mayRunOperatorOfEnum(operation: Node): boolean {
  if (operation.tree.language !== 'cpp' || !/^(binary|unary)_expression$/.test(operation.type)) return false;
  return operation.namedChildren.some((operand) => typeOf(operand).kind === 'enum') && definesOperators(operation);
}

function isScalarOrEnum(type: Type): boolean {
  return isScalar(type) || type.kind === 'enum';
}
