import { need } from '../../refusal.ts';
import { isConstant, valueOf } from '../../semantics/constants.ts';
import { isBuiltSince } from '../../semantics/dialect.ts';
import { effectsOf, interfere, isPure } from '../../semantics/effects.ts';
import { locatorsOf } from '../../semantics/places.ts';
import { programOf } from '../../semantics/program.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isDeduced, typeOfDeclared } from '../../semantics/type-of-declaration.ts';
import {
  areSameType,
  isIntegral,
  isLibrary,
  isNarrow,
  isNumber,
  isScalar,
  unboxed,
  UNKNOWN,
  valueType,
  type Type,
} from '../../semantics/types.ts';
import { declaredBy } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { FUNCTIONS, withoutParentheses } from '../../syntax/shapes.ts';
import type { Outcome } from './decision.ts';

const WIDENING = /^(bool|short|int|long|long long|int32_t|int64_t)$/;

function isReturnedAsIs(value: Node): boolean {
  const owner = value.enclosing(...FUNCTIONS);
  return (
    !owner ||
    owner.type === 'lambda_expression' ||
    isDeduced(owner) ||
    /&/.test(owner.child('declarator')?.children[0].token ?? '') ||
    returnTypeOf(owner).isReference === true
  );
}

function returnTypeOf(owner: Node): Type {
  const [declared] = declaredBy(owner);
  const type = declared ? typeOfDeclared(declared) : UNKNOWN;
  return type.kind === 'function' ? type.returns : UNKNOWN;
}

/** The type that the value is converted to, where that is all that happens to it. */
function destinationOf({ assignment, value }: Outcome): Type {
  if (assignment) return assignment.operator === '=' ? typeOf(assignment.children[0]) : UNKNOWN;
  const owner = value.enclosing(...FUNCTIONS);
  return owner && !isReturnedAsIs(value) ? returnTypeOf(owner) : UNKNOWN;
}

/** Refuses unless converting the values to their common type first, as `?:` does, changes none of them. */
export function needArmsAgree(values: readonly Node[], destination: Type): void {
  const { language } = values[0].tree;
  const isJava = language === 'java';
  const typed = values.filter((value) => withoutParentheses(value).type !== 'null' || destination.kind === 'unknown');
  const types = typed.map((value) => valueType(typeOf(value), language));
  need(
    types.every(({ kind }) => kind !== 'unknown'),
    "an arm's type is not known",
  );
  need(
    language !== 'cpp' || types.every((type) => isScalar(type) || type.kind === 'enum' || isLibrary(type, 'string')),
    'an arm is an object',
  );
  const isSame =
    types.every((type) => areSameType(type, types[0])) &&
    (typed.length === values.length || !isNumber(unboxed(types[0] ?? UNKNOWN)));
  // Java lets a constant narrow on its own, but not through `?:`. C widens both arms of `?:`.
  const isResized = isJava
    ? isNarrow(unboxed(destination)) && !types.every((type) => areSameType(unboxed(type), unboxed(destination)))
    : language === 'c' && destination.kind === 'unknown' && types.some(isNarrow);
  const widens = (type: Type): boolean => type.kind === 'number' && WIDENING.test(type.name);
  const isExact =
    types.every(widens) ||
    types.every((type) => isNumber(type, 'int', 'double')) ||
    (!isJava && types.every((type) => isNumber(type, 'int', 'char')));
  const fits =
    isExact &&
    isNumber(destination) &&
    (types.every(isIntegral) || isNumber(destination, 'double')) &&
    typed.length === values.length;
  need(!isResized && (isSame || fits), 'the arms have different types');
}

/** A lambda or an `auto` function with no written return type converts nothing that it returns. */
function isReturnedUnconverted({ assignment, value }: Outcome): boolean {
  const owner = value.enclosing(...FUNCTIONS);
  if (assignment || !owner || owner.child('declarator')?.find('trailing_return_type').length) return false;
  return owner.type === 'lambda_expression' || isDeduced(owner);
}

/** In C++ a zero on its own is also a null pointer, and a string literal is an array that converts to `char *`. */
export function needSameConversions(values: readonly Node[], target: Type): void {
  const isText = (value: Node): boolean => typeOf(value).kind === 'array';
  const isNull = (value: Node): boolean => withoutParentheses(value).type === 'null' || valueOf(value) === 0;
  const takesText = target.kind === 'pointer' ? target.to.isConst : isLibrary(target, 'string', 'string_view');
  const isLiteralText = (value: Node): boolean => isText(value) && value.spelling.includes('"');
  const differs = (value: Node): boolean =>
    isScalar(target) ? isLiteralText(value) && !takesText : isNull(value) || (isText(value) && !takesText);
  const areZeros = target.kind === 'pointer' && values.every((value) => valueOf(value) === 0);
  need(!areZeros && !values.some(differs), 'an arm on its own may convert differently');
}

/** For writing `?:`. Java narrows a constant on its own to any `byte`, `short` or `char` that can hold it. */
export function needNoNarrowing(outcomes: readonly Outcome[]): void {
  const [first] = outcomes;
  const isCompound = first.assignment !== undefined && first.assignment.operator !== '=';
  if (first.value.tree.language !== 'java' || isCompound || destinationOf(first).kind !== 'unknown') return;
  const mayNarrow = ({ value }: Outcome): boolean =>
    isNumber(typeOf(value), 'int', 'char', 'short') &&
    value.find('call_expression', 'subscript_expression').length === 0;
  need(!outcomes.every(mayNarrow), 'the type that the value is converted to is not known');
}

export function needOutcomesAgree(outcomes: readonly Outcome[]): void {
  const [first] = outcomes;
  const values = outcomes.map(({ value }) => value);
  need(
    first.assignment ||
      first.value.tree.language !== 'cpp' ||
      !isReturnedAsIs(first.value) ||
      outcomes.every(({ value }) => isConstant(value)),
    'the function may return a reference',
  );
  needArmsAgree(values, destinationOf(first));
  if (first.value.tree.language !== 'cpp' || isReturnedUnconverted(first)) return;
  const target = first.assignment ? typeOf(first.assignment.children[0]) : destinationOf(first);
  needSameConversions(values, target);
  // `?:` may yield a copy, which a view of it would outlive.
  const areStrings = values.some((value) => isLibrary(typeOf(value), 'string'));
  need(!areStrings || isLibrary(target, 'string'), 'a temporary object would be destroyed at another time');
}

/** An assignment finds its place, and in Java reads it for `+=`, before it evaluates `tests`. */
export function needPlaceIndependent(assignment: Node, tests: readonly Node[]): void {
  const place = assignment.children[0];
  const early = assignment.operator === '=' ? locatorsOf(place) : [place];
  const isFree = (part: Node): boolean =>
    tests.every((test) => (isPure(test) && (part === place || isPure(part))) || !interfere(part, test));
  need(early.every(isFree), 'the order of evaluation matters');
  // Before C++17, a map may add the key before the right side asks whether it is there.
  const mayInsertFirst = effectsOf(place).inserts && !isBuiltSince(programOf(place), 2017);
  need(!mayInsertFirst || !tests.some((test) => interfere(place, test)), 'the order of evaluation matters');
}
