/** Between `cout << x` and `printf`. */

import { need } from '../../refusal.ts';
import { isConstant } from '../../semantics/constants.ts';
import { effectsOf, interfere, isPure } from '../../semantics/effects.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { elementOf, isFloating, isLibrary, isNumber, valueType } from '../../semantics/types.ts';
import { needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import { isWordUsed } from '../../semantics/words.ts';
import { replace } from '../../syntax/edits.ts';
import {
  callText,
  CONDITIONAL,
  operandText,
  precedenceOfOperator,
  replaceExpression,
  UNARY,
} from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, isValueUnused, lastNameOf, receiverOf, withoutParentheses } from '../../syntax/shapes.ts';
import { replaceStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { withStandardNames, type Speller } from '../standard-names.ts';
import { chainText, literalText, manipulatorOf, needSharedWithC, type Chain } from './chains.ts';
import { isFlushNeeded } from './flushes.ts';
import {
  hasFloatManipulators,
  hasIntegerManipulators,
  mayLeaveWidth,
  ownPrecision,
  setsPrecisionEachTime,
} from './formatting.ts';
import { BYPASSES, OUTPUT, reaches } from './uses.ts';

const SHIFT = precedenceOfOperator('<<');
/** If one of these ran while an item was worked out, it would matter whether the items before it had been written. */
const VISIBLE = new Set([...OUTPUT, ...BYPASSES, 'exit', 'longjmp']);

const INTEGERS: [RegExp, string][] = [
  [/^(bool|(unsigned )?short|int|u?int16_t|int32_t)$/, '%d'],
  [/^(unsigned|uint32_t)$/, '%u'],
  [/^long$/, '%ld'],
  [/^unsigned long$/, '%lu'],
  [/^long long$/, '%lld'],
  [/^unsigned long long$/, '%llu'],
  [/^size_t$/, '%zu'],
];

/** Apart from a floating-point number's precision. */
function conversionFor(value: Node): string {
  const type = valueType(typeOf(value), 'cpp');
  need(type.kind !== 'unknown', "a value's type is not known");
  if (type.kind === 'pointer' && isNumber(type.to, 'char') && !type.to.isVolatile) return '%s';
  need(!isLibrary(type, 'string'), 'a `string` may hold a zero byte, where `printf` stops');
  need(type.kind === 'number', 'the two libraries do not write its type alike');
  if (/^((un)?signed )?char$/.test(type.name)) return '%c';
  if (isFloating(type)) return type.name === 'long double' ? '%Lf' : '%f';
  const conversion = INTEGERS.find(([names]) => names.test(type.name))?.[1];
  need(conversion, 'the two libraries do not write its type alike');
  need(!hasIntegerManipulators(programOf(value)), 'a manipulator may change how numbers are written');
  return conversion;
}

function needSameOrder(values: readonly Node[], program: Program): void {
  needSharedWithC(program, 'cout');
  need(!mayLeaveWidth(program), 'a width may be waiting for the next item');
  values.forEach((value, index) => {
    needNoUnseenMacros(value);
    const mayShow =
      effectsOf(value).isOpaque &&
      (reaches(value, VISIBLE) || program.tree.ofType('throw_statement', 'try_statement').length > 0);
    need(!mayShow, 'a value may write output of its own');
    const isCaught = program.tree.ofType('try_statement').length > 0;
    need(!isCaught || !effectsOf(value).mayThrow, 'a value may throw when part of the text has been written');
    // The characters behind a pointer are read when they are written, not when the pointer is.
    const mayChangeText =
      !isPure(value) &&
      values.slice(0, index).some((earlier) => elementOf(typeOf(earlier)) && !isConstant(withoutParentheses(earlier)));
    need(
      !mayChangeText && !values.slice(0, index).some((earlier) => interfere(earlier, value)),
      'the order of evaluation matters',
    );
  });
}

function textOfItem(item: Node): string | undefined {
  if (manipulatorOf(item) === 'endl') return '\\n';
  const character = item.type === 'char_literal' ? /^'([^\\"]|\\[nt\\'])'$/.exec(item.token)?.[1] : undefined;
  return character && character.charCodeAt(0) < 127 ? character.replace("\\'", "'") : literalText(item);
}

export function toPrintf({ whole, items }: Chain): Rewrite {
  const program = programOf(whole);
  const values: Node[] = [];
  need(isValueUnused(whole), 'its value is used');
  need(!isWordUsed(program, 'unitbuf'), '`unitbuf` may flush after each item');
  const parts = items.map((item, index) => {
    const [text, manipulator] = [textOfItem(item), manipulatorOf(item) ?? ''];
    if (text !== undefined) return text.replaceAll('%', '%%');
    if (manipulator === 'flush') return '';
    if (manipulator === 'fixed' || manipulator === 'setprecision') {
      need(
        setsPrecisionEachTime(program) && isPure(argumentsOf(item)[0] ?? items[0]),
        'other output may rely on its precision',
      );
      return '';
    }
    values.push(item);
    const conversion = conversionFor(item);
    if (!conversion.endsWith('f')) return conversion;
    const digits = ownPrecision(items, index);
    need(
      digits || !(hasFloatManipulators(program) || hasIntegerManipulators(program)),
      'a manipulator may change how numbers are written',
    );
    return digits ? conversion.replace('%', `%.${digits}`) : conversion.replace('f', 'g');
  });
  const format = parts.join('');
  need(format !== '' && !format.includes('??'), 'it writes nothing');
  needSameOrder(values, program);
  const flushes = items.some((item) => /^(endl|flush)$/.test(manipulatorOf(item) ?? '')) && isFlushNeeded(whole);
  return withStandardNames(whole, (spell) => {
    const texts = values.map((value) =>
      withoutParentheses(value).isWritten ? operandText(withoutParentheses(value), CONDITIONAL) : value.text,
    );
    const call = callText(spell('printf'), [`"${format}"`, ...texts], whole);
    if (!flushes) return { edits: [replace(whole.range, call)] };
    need(whole.parent?.type === 'expression_statement', 'there is no room for the flush');
    return { edits: [replaceStatement(whole.parent, [`${call};`, `${spell('fflush')}(${spell('stdout')});`])] };
  });
}

/** By what the format asks for, and what the value is. */
const CASTS: Partial<Record<string, string>> = { '%c %d': 'char', '%d %c': 'int' };

function itemsFor(conversion: string, value: Node, spell: Speller): string[] {
  const string = lastNameOf(value)?.token === 'c_str' && isLibrary(typeOf(receiverOf(value)), 'string');
  const [actual, text] = [string ? '%s' : conversionFor(value), operandText(value, SHIFT + 1)];
  const [, digits = '6', size] = /^%(?:\.(0|[1-9]\d?))?(l|L)?f$/.exec(conversion) ?? [];
  if (conversion.endsWith('f')) {
    need(
      /^%(\.\d\d?)?[lL]?f$/.test(conversion) && !/\.0\d/.test(conversion) && actual === (size === 'L' ? '%Lf' : '%f'),
      'the format does not fit its argument',
    );
    need(setsPrecisionEachTime(programOf(value)), 'other output may rely on the precision');
    return [spell('fixed'), `${spell('setprecision')}(${digits})`, text];
  }
  const cast = CASTS[`${conversion} ${actual}`];
  if (cast) need(!hasIntegerManipulators(programOf(value)), 'a manipulator may change how numbers are written');
  need(
    cast || actual === conversion.replace('i', 'd'),
    /^%l*[diucs]$/.test(conversion) ? 'the format does not fit its argument' : 'the format has a width or a flag',
  );
  return [cast ? `(${cast})${operandText(value, UNARY)}` : text];
}

/** The call as a format and its values. */
function formatOf(call: Node): [string | undefined, Node[]] {
  const [first, ...others] = argumentsOf(call);
  const name = libraryCallee(call);
  need(first, 'it writes nothing');
  if (name === 'printf') return [literalText(first), others];
  const [text, ending] = [textOfItem(first), name === 'puts' ? '\\n' : ''];
  return text === undefined ? [name === 'puts' ? '%s\\n' : '%c', [first]] : [text.replaceAll('%', '%%') + ending, []];
}

export function toCout(call: Node): Rewrite {
  need(isValueUnused(call), 'its value is used');
  const [format, values] = formatOf(call);
  need(format, 'its format is not a plain string');
  const pieces = format.match(/%[^%a-zA-Z]*[hlLzjt]*[a-zA-Z]|(?:[^%]|%%)+|%/g) ?? [];
  const isConversion = (piece: string): boolean => /^%(?!%)/.test(piece);
  need(pieces.filter(isConversion).length === values.length, 'the format does not fit its argument');
  needSameOrder(values, programOf(call));
  const left = [...values];
  return withStandardNames(call, (spell) => {
    const items = pieces.flatMap((piece) =>
      isConversion(piece) ? itemsFor(piece, left.shift() as Node, spell) : `"${piece.replaceAll('%%', '%')}"`,
    );
    return { edits: [replaceExpression(call, chainText(spell('cout'), '<<', items, call), SHIFT)] };
  });
}
