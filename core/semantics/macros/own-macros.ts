/** The macros that a file defines itself, and who else could see them. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { KEYWORDS } from '../../syntax/keywords.ts';
import { overlapping } from '../../syntax/ranges.ts';
import { isHeader } from '../linkage.ts';
import type { Program } from '../program.ts';
import { isStandardMacro, isStandardName } from '../standard-library.ts';
import { isInHeaders, wordTokens } from '../words.ts';
import type { Macro } from './macro-table.ts';

export const ownMacros = memo(({ preprocessed }: Program): Macro[] =>
  [...preprocessed.macros.definitions.values()]
    .flat()
    .filter(({ isFromHeader }) => !isFromHeader)
    .sort((a, b) => a.directive.start - b.directive.start),
);

/** Refuses if a header, a later `#include` or another directive could tell whether the macro is defined. */
export function needPrivateMacro(program: Program, { name, directive }: Macro): void {
  const { preprocessed, language } = program;
  need(!isHeader(program) && !isInHeaders(program, name), 'another file could use it');
  need(!isStandardMacro(name), 'it steers the compiler or the library');
  const later = preprocessed.includes.filter((include) => (include.directive?.start ?? 0) > directive.start);
  const isLibrarys = KEYWORDS[language].has(name) || isStandardName(name, language);
  const mayBeSeen = later.some(({ origin }) => origin !== 'standard' || isLibrarys);
  need(!mayBeSeen, 'a header that is included later could use it');
  const isTested = wordTokens(program, name).some(
    (token) => token.inDirective && overlapping(preprocessed.directives, token)[0]?.name !== 'define',
  );
  need(!isTested, 'an `#if`, `#undef` or `#pragma` names it');
}

/** It means one thing from its definition to the end of the file, in every configuration. */
export function isSettled(program: Program, macro: Macro): boolean {
  const { macros } = program.preprocessed;
  const meaning = macros.meaningOf(macro.name, undefined);
  return (
    macros.definitions.get(macro.name)?.length === 1 &&
    meaning !== undefined &&
    'certain' in meaning &&
    meaning.certain === macro
  );
}

/** What follows `#define`, on one line and without comments. */
export function definitionText({ directive: { operands } }: Macro): string {
  return operands
    .map((token, index) => (index > 0 && token.start > operands[index - 1].end ? ' ' : '') + token.text)
    .join('');
}
