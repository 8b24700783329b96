/** What extracting and inlining both ask of the code that changes functions. */

import { need } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { hasAttribute } from '../../semantics/declaration-attributes.ts';
import { canBeJumpedInto, canCompleteNormally } from '../../semantics/flow.ts';
import { hasCoroutineKeyword } from '../../semantics/functions.ts';
import { isHeader } from '../../semantics/linkage.ts';
import { isMemberName, meaningOf, symbolOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { isDeduced } from '../../semantics/type-of-declaration.ts';
import { needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import { isWordUsed } from '../../semantics/words.ts';
import { declaredBy, hasModifier, parametersOf } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { outermostFunction } from '../../syntax/shapes.ts';

const TIED_TO_FUNCTION =
  /^(__(func|FUNCTION|PRETTY_FUNCTION|FUNCSIG)__|(__builtin_|_)?(alloca|(sig)?setjmp|va_\w+|(frame|return)_address)|strn?dupa|vfork|getcontext|getEnclosingMethod)$/;
/** With these, any function can learn which one called it. */
const SEES_CALLERS = ['source_location', '__builtin_FUNCTION', 'backtrace', 'getStackTrace', 'StackWalker'];

export function nameOfFunction(definition: Node): Node | undefined {
  const name = declaredBy(definition)[0]?.name;
  return name?.isName && definition.child('type') ? name : undefined;
}

/** A free function of C or C++, or a method of a named Java class, that is neither generic nor run at compile time. */
export function needPlainFunction(definition: Node): void {
  const program = programOf(definition);
  const holder = definition.parent;
  const isPlain =
    program.language === 'java'
      ? holder?.parent?.type === 'class_declaration' &&
        !outermostFunction(holder) &&
        !definition.child('type_parameters')
      : /^(translation_unit|declaration_list)$/.test(holder?.type ?? '') && !isHeader(program);
  const isSpecial = ['constexpr', 'consteval', 'synchronized', 'strictfp'].some((word) =>
    hasModifier(definition, word),
  );
  const isInlineInC =
    program.language === 'c' && hasModifier(definition, 'inline') && !hasModifier(definition, 'static');
  const isGeneric = parametersOf(definition).some(isDeduced);
  need(
    isPlain && nameOfFunction(definition) && !isSpecial && !isInlineInC && !isGeneric,
    'it is a member, a template or a special function',
  );
  const prototypes = symbolOf(nameOfFunction(definition))?.declarations.map(({ declaration }) => declaration) ?? [];
  need(
    ![definition, ...prototypes].some(hasAttribute) &&
      definition.find('using_declaration', 'namespace_alias_definition').length === 0,
    'the function has an attribute or a `using`',
  );
  needClearView(program, definition);
}

export function needPortable(code: Node, owner: Node): void {
  needNoUnseenMacros(code);
  need(!canBeJumpedInto(code), 'a `goto` or `case` could jump into it');
  const names = code.find('identifier');
  const tied = names.find(({ token }) => TIED_TO_FUNCTION.test(token));
  need(!tied, `\`${tied?.token}\` depends on the function that it is in`);
  const observer = SEES_CALLERS.find((word) => isWordUsed(programOf(code), word));
  need(!observer, `\`${observer}\` could tell which function the code is in`);
  const hasClass = code.find('class_body').length > 0;
  need(!hasClass || !isWordUsed(programOf(code), 'getClass'), 'local classes are numbered in their order');
  need(!hasCoroutineKeyword(code), 'it suspends its coroutine');
  // More frames for each level could overflow the stack.
  need(!names.some(({ token }) => token === nameOfFunction(owner)?.token), 'the function is recursive');
  const doubt = names.find((name) => meaningOf(name) === 'doubt' && !isMemberName(name));
  need(!doubt, `it is not certain what each \`${doubt?.token}\` refers to`);
  need(canCompleteNormally(code), 'it never ends');
}

/** Java checks what each `catch` can catch, so code may not move between a `try` and a `throws`. */
export function needOutsideTry(place: Node): void {
  need(
    place.tree.language !== 'java' || !place.enclosing('try_statement', 'try_with_resources_statement'),
    'it is inside a `try`',
  );
}
