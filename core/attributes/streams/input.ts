/** Between `cin >> x` and `scanf`. They agree on well-formed input, and at its end: see `failed-reads.ts`. */

import { need } from '../../refusal.ts';
import { interfere, isPure } from '../../semantics/effects.ts';
import { locatorsOf } from '../../semantics/places.ts';
import { programOf } from '../../semantics/program.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isLibrary, isNumber } from '../../semantics/types.ts';
import { needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import {
  callText,
  infix,
  operandText,
  POSTFIX,
  precedenceOfOperator,
  replaceExpression,
  UNARY,
} from '../../syntax/expressions.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, isValueUnused, withoutParentheses } from '../../syntax/shapes.ts';
import type { Rewrite } from '../attribute.ts';
import { withStandardNames } from '../standard-names.ts';
import { chainText, isTested, literalText, needSharedWithC, type Chain } from './chains.ts';
import { needFailureUnseen, needNoFailure } from './failed-reads.ts';
import { abruptEndOf } from './flushes.ts';
import { hasIntegerManipulators } from './formatting.ts';
import { INPUT, OUTPUT, reaches, runsBefore, usedAmong } from './uses.ts';

const CONVERSIONS: Partial<Record<string, string>> = {
  short: '%hd',
  int: '%d',
  unsigned: '%u',
  long: '%ld',
  'unsigned long': '%lu',
  'long long': '%lld',
  'unsigned long long': '%llu',
  size_t: '%zu',
  float: '%f',
  double: '%lf',
  'long double': '%Lf',
  char: ' %c',
};

function conversionFor(place: Node): string {
  const type = typeOf(place);
  need(type.kind !== 'unknown', "a value's type is not known");
  const isText = type.kind === 'array' && isNumber(type.of, 'char');
  const conversion = isText ? '%s' : type.kind === 'number' && !type.isVolatile ? CONVERSIONS[type.name] : undefined;
  need(
    conversion,
    isLibrary(type, 'string') ? '`scanf` cannot read a `string`' : 'the two libraries do not read its type alike',
  );
  return conversion;
}

/** `scanf` finds all of its places before it reads; a chain may find each after reading the one before. */
function needIndependentPlaces(places: readonly Node[]): void {
  places.forEach((place, index) => {
    needNoUnseenMacros(place);
    const isFixed = (locator: Node): boolean =>
      (places.length === 1 ? !reaches(locator, INPUT) : isPure(locator)) &&
      !places.slice(0, index).some((earlier) => interfere(locator, earlier));
    need(locatorsOf(place).every(isFixed), 'where one value goes depends on another');
  });
}

/** `cin` flushes the output before it reads, and `scanf` does not. `unsafe` assumes that nobody waits for a prompt. */
function mayHaveOutputWaiting(read: Node): boolean {
  const program = programOf(read);
  return !program.source.unsafe && usedAmong(program, OUTPUT) !== undefined && !runsBefore(read, OUTPUT);
}

export function toScanf(chain: Chain): Rewrite {
  const { whole, items } = chain;
  needSharedWithC(programOf(whole), 'cin');
  need(
    !programOf(whole).tree.names.has('noskipws') && !hasIntegerManipulators(programOf(whole)),
    'a manipulator changes how the stream reads',
  );
  const format = items.map(conversionFor).join('');
  needIndependentPlaces(items);
  needNoFailure(chain);
  need(!mayHaveOutputWaiting(whole), '`cin` flushes the output before it reads');
  const values = items.map((item) => (typeOf(item).kind === 'array' ? item.text : `&${operandText(item, UNARY)}`));
  return withStandardNames(whole, (spell) => {
    const call = callText(spell('scanf'), [`"${format}"`, ...values], whole);
    if (isValueUnused(whole)) return { edits: [replaceExpression(whole, call, POSTFIX)] };
    return {
      edits: [replaceExpression(whole, infix(call, '==', String(items.length), whole), precedenceOfOperator('=='))],
    };
  });
}

/** The text of the object that an argument of `scanf` points to, and a node of that type. */
function targetAt(pointer: Node, conversion: string): Node {
  const inner = withoutParentheses(pointer);
  const place = inner.type === 'pointer_expression' && inner.operator === '&' ? inner.children[1] : inner;
  need(place !== inner || conversion === '%s', 'it reads through a pointer');
  need(conversionFor(place) === conversion.replace(/^ (?!%c)/, ''), 'the format does not fit its argument');
  return place;
}

export function toCin(call: Node): Rewrite {
  const program = programOf(call);
  needSharedWithC(program, 'cin');
  need(
    !program.tree.names.has('noskipws') && !hasIntegerManipulators(program),
    'a manipulator changes how the stream reads',
  );
  const [first, ...pointers] = argumentsOf(call);
  const format = literalText(first)?.replace(/(?:\\[nrt]| )+/g, ' ');
  need(format && /^(?: ?%[hlLz]*[dufsc])+ ?$/.test(format), 'the format does more than read values');
  const conversions = format.match(/ ?%\w+?(?<=[dufsc])/g) ?? [];
  need(conversions.length === pointers.length, 'the format does not fit its argument');
  const places = pointers.map((pointer, index) => targetAt(pointer, conversions[index].replace(/^ (?!%c)/, '')));
  needIndependentPlaces(places);
  const { parent } = call;
  const isComplete =
    parent &&
    /^[=!]=$/.test(parent.operator) &&
    call.field === 'left' &&
    parent.child('right')?.token === String(places.length);
  const whole = isComplete && isTested(parent) && !format.endsWith(' ') ? parent : call;
  need(whole !== call || isValueUnused(call), 'its value is used');
  // A failed `cin` stays failed, where `scanf` would try again.
  need(
    !usedAmong(program, RESTARTS) && program.tree.named('freopen').every((name) => runsBefore(name, INPUT)),
    'the input may start again',
  );
  needFailureUnseen(whole, places);
  need(!abruptEndOf(program) || !mayHaveOutputWaiting(call), '`cin` flushes the output before it reads');
  return withStandardNames(call, (spell) => {
    const items = [...places.map((place) => operandText(place, UNARY)), ...(format.endsWith(' ') ? [spell('ws')] : [])];
    const chain = chainText(spell('cin'), '>>', items, call);
    if (whole.operator === '!=') return { edits: [replaceExpression(whole, `!(${chain})`, UNARY)] };
    return { edits: [replaceExpression(whole, chain, precedenceOfOperator('>>'))] };
  });
}

const RESTARTS = words('rewind fseek clearerr');
