/** What the manipulators anywhere in a program may have done to how `cout` writes. */

import { memo } from '../../memo.ts';
import { symbolOf } from '../../semantics/names.ts';
import type { Program } from '../../semantics/program.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isFloating, isLibrary, isScalar, valueType } from '../../semantics/types.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { isInHeaders } from '../../semantics/words.ts';
import { words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf } from '../../syntax/shapes.ts';
import { chainsOf, manipulatorOf } from './chains.ts';

const FOR_INTEGERS = words('hex oct setbase showpos boolalpha basefield');
const FOR_WIDTH = words('setw width');
const FOR_FLOATS = words(
  'fixed scientific hexfloat showpoint setprecision precision setf setiosflags flags copyfmt uppercase',
);

function mentions(program: Program, names: ReadonlySet<string>): boolean {
  const hidden = unseenMacrosIn(program.tree.root);
  return [...names].some(
    (name) =>
      program.tree.named(name).some((use) => !symbolOf(use)) ||
      isInHeaders(program, name) ||
      hidden.some(({ tokens }) => tokens?.has(name)),
  );
}

export const hasIntegerManipulators = memo((program: Program): boolean => mentions(program, FOR_INTEGERS));

export const hasFloatManipulators = memo((program: Program): boolean => mentions(program, FOR_FLOATS));

/** A width waits for the next item, which may be in another statement. */
export const mayLeaveWidth = memo((program: Program): boolean => {
  const used = chainsOf(program).flatMap(({ items }) =>
    items.filter(
      (item, index) =>
        manipulatorOf(item) === 'setw' && items.slice(index + 1).some((next) => typeOf(next).kind !== 'unknown'),
    ),
  );
  return (
    mentions(program, FOR_WIDTH) &&
    (used.length < program.tree.named('setw').length || program.tree.named('width').some((use) => !symbolOf(use)))
  );
});

/** The digits after the point that a chain's own `fixed` and `setprecision` give the item at `index`. */
export function ownPrecision(items: readonly Node[], index: number): string | undefined {
  const before = items.slice(0, index);
  const setting = before.findLast((item) => manipulatorOf(item) === 'setprecision');
  const digits = setting && argumentsOf(setting)[0]?.token;
  return before.some((item) => manipulatorOf(item) === 'fixed') && /^(0|[1-9]\d?)$/.test(digits ?? '')
    ? digits
    : undefined;
}

/** No chain relies on a precision that another has set, or on the default, so chains can set it or not at will. */
export const setsPrecisionEachTime = memo((program: Program): boolean => {
  const isSettled = (item: Node, index: number, items: readonly Node[]): boolean => {
    const type = valueType(typeOf(item), 'cpp');
    if (isFloating(type)) return ownPrecision(items, index) !== undefined;
    return (
      isScalar(type) ||
      isLibrary(type, 'string') ||
      /^(endl|flush|fixed|setprecision|setw|setfill)$/.test(manipulatorOf(item) ?? '')
    );
  };
  const isHidden = unseenMacrosIn(program.tree.root).some(({ tokens }) => tokens?.has('cout'));
  const hasFlags = mentions(program, words('showpoint showpos uppercase'));
  return (
    !isHidden && !hasFlags && chainsOf(program).every(({ stream, items }) => stream === 'cin' || items.every(isSettled))
  );
});
