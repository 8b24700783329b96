import { need } from '../../refusal.ts';
import { isConstant } from '../../semantics/constants.ts';
import { interfere, isPure } from '../../semantics/effects.ts';
import { locatorsOf } from '../../semantics/places.ts';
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
    /&/.test(owner.child('declarator')?.children[0].token ?? '')
  );
}

/** The type that the value is converted to, where that is all that happens to it. */
function destinationOf({ assignment, value }: Outcome): Type {
  if (assignment) return assignment.operator === '=' ? typeOf(assignment.children[0]) : UNKNOWN;
  const owner = value.enclosing(...FUNCTIONS);
  const type = owner && !isReturnedAsIs(value) && declaredBy(owner)[0] ? typeOfDeclared(declaredBy(owner)[0]) : UNKNOWN;
  return type.kind === 'function' ? type.returns : UNKNOWN;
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
    ? isNarrow(unboxed(destination)) && !types.every(isNarrow)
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

export function needOutcomesAgree(outcomes: readonly Outcome[]): void {
  const [first] = outcomes;
  need(
    first.assignment ||
      first.value.tree.language !== 'cpp' ||
      !isReturnedAsIs(first.value) ||
      outcomes.every(({ value }) => isConstant(value)),
    'the function may return a reference',
  );
  needArmsAgree(
    outcomes.map(({ value }) => value),
    destinationOf(first),
  );
}

/** An assignment finds its place, and in Java reads it for `+=`, before it evaluates `tests`. */
export function needPlaceIndependent(assignment: Node, tests: readonly Node[]): void {
  const place = assignment.children[0];
  const early = assignment.operator === '=' ? locatorsOf(place) : [place];
  const isFree = (part: Node): boolean =>
    tests.every((test) => (isPure(test) && (part === place || isPure(part))) || !interfere(part, test));
  need(early.every(isFree), 'the order of evaluation matters');
}
