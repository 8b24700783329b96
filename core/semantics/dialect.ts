/**
 * The build says which standard a file follows. Without one, the file may be built as the oldest C or C++ that it fits,
 * so newer syntax is written only where it shows some.
 */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { words } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import type { Program } from './program.ts';

const C99_WORDS = words('_Bool _Static_assert _Generic _Alignas restrict <stdbool.h>');
const CPP11_WORDS = words('nullptr constexpr decltype static_assert noexcept unordered_map unordered_set emplace_back');
const CPP11_NODES = ['for_each_statement', 'lambda_expression', 'alias_declaration', 'placeholder_type_specifier'];

/** What compilers call a standard before it has a year. */
const DRAFT_YEARS: Partial<Record<string, number>> = {
  '9x': 1999,
  '0x': 2011,
  '1x': 2011,
  '1y': 2014,
  '1z': 2017,
  '2a': 2020,
  '2b': 2023,
  '2x': 2023,
  '2c': 2026,
  '2y': 2026,
  latest: 2023,
};

/** The year of the standard that the build names, if it names one of the file's language. */
export function standardYearOf({ source, language }: Program): number | undefined {
  const standard = source.build?.standard ?? '';
  if (standard === 'ansi') return 1989;
  const [, plusses, version] = /^(?:c|gnu|iso9899:)(\+\+)?(\w+)$/.exec(standard) ?? [];
  if (!version || language !== (plusses ? 'cpp' : 'c')) return undefined;
  if (/^\d{4,}$/.test(version)) return Number(version.slice(0, 4));
  if (/^\d\d$/.test(version)) return Number(version) + (Number(version) >= 89 ? 1900 : 2000);
  return DRAFT_YEARS[version];
}

/** Whether the build names this year's standard or a later one. Undefined if it names none. */
export function isBuiltSince(program: Program, year: number): boolean | undefined {
  const built = standardYearOf(program);
  return built === undefined ? undefined : built >= year;
}

/** Many C89 builds allow `//`, so that shows nothing. */
export const showsC99 = memo(
  (program: Program): boolean =>
    isBuiltSince(program, 1999) ??
    (program.tree.ofType('for_statement').some((loop) => loop.child('initializer')?.type === 'declaration') ||
      program.tokens.some(({ text }) => C99_WORDS.has(text))),
);

export const showsCpp11 = memo((program: Program): boolean => {
  const { tree, text } = program;
  return (
    isBuiltSince(program, 2011) ??
    (CPP11_NODES.some((type) => tree.ofType(type).length > 0) ||
      tree.lexemes.some((lexeme) => CPP11_WORDS.has(lexeme.text)) ||
      tree.ofType('template_argument_list').some(({ end, isWritten }) => isWritten && text.startsWith('>>', end - 1)))
  );
});

export const allowsLineComments = memo(
  (program: Program): boolean =>
    program.language !== 'c' || showsC99(program) || program.tokens.some(({ text }) => text.startsWith('//')),
);

/** C89 wants a block's declarations first. */
const allowsLateDeclarations = memo((program: Program): boolean => {
  const isLate = ({ parent, previous }: Node): boolean =>
    parent?.type === 'for_statement' || (parent?.type === 'block' && previous?.type.endsWith('_statement') === true);
  return program.language !== 'c' || (isBuiltSince(program, 1999) ?? program.tree.ofType('declaration').some(isLate));
});

/** GNU C89 allows a late declaration, but none in a `for`. */
export function needLoopDeclarations(program: Program): void {
  need(program.language !== 'c' || showsC99(program), 'the file may be C89');
}

export function needLateDeclarations(program: Program): void {
  need(allowsLateDeclarations(program), 'the file may be C89');
}
