/** A file may be built as the oldest C or C++ that it fits, so newer syntax is written only where it shows some. */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { hasModifier } from '../syntax/declarations.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import type { Program } from './program.ts';

const C99_WORDS = words('_Bool _Static_assert _Generic _Alignas restrict <stdbool.h>');
const CPP11_WORDS = words('nullptr constexpr decltype static_assert noexcept unordered_map unordered_set emplace_back');
const CPP11_NODES = ['for_each_statement', 'lambda_expression', 'alias_declaration', 'placeholder_type_specifier'];

export const showsC99 = memo(
  ({ tree, tokens }: Program): boolean =>
    tree.ofType('for_statement').some((loop) => loop.child('initializer')?.type === 'declaration') ||
    tokens.some(({ text }) => text.startsWith('//') || C99_WORDS.has(text)),
);

export const showsCpp11 = memo(
  ({ tree, text }: Program): boolean =>
    CPP11_NODES.some((type) => tree.ofType(type).length > 0) ||
    tree.lexemes.some((lexeme) => CPP11_WORDS.has(lexeme.text)) ||
    tree.ofType('template_argument_list').some(({ end, isWritten }) => isWritten && text.startsWith('>>', end - 1)),
);

/** C89 wants a block's declarations first, and none in a `for`. Many C89 builds allow `//`, so that shows nothing. */
const allowsLateDeclarations = memo(({ tree, language }: Program): boolean => {
  const isLate = ({ parent, previous }: Node): boolean =>
    parent?.type === 'for_statement' || (parent?.type === 'block' && previous?.type.endsWith('_statement') === true);
  return language !== 'c' || tree.ofType('declaration').some(isLate);
});

export function needLateDeclarations(program: Program): void {
  need(allowsLateDeclarations(program), 'the file may be C89');
}

/** Before C++20, such a function may not leave a variable uninitialised or allocate, and in C++11 it is one `return`. */
export function isInConstantFunction(node: Node): boolean {
  const owner = node.enclosing('function_definition');
  return owner !== undefined && (hasModifier(owner, 'constexpr') || hasModifier(owner, 'consteval'));
}
