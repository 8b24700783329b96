/** The pragmas outside functions that decide how a function is compiled. */
import { memo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { firstEndingAfter, hullOf, overlapping, type Range } from '../syntax/ranges.ts';
import { programOf, type Program } from './program.ts';

/** These say nothing about code. */
const INFORMATIVE = /^(once|region|endregion|message|mark|comment)\b/;
/** These hold until another one undoes them. Any other may be meant for the next declaration alone. */
const LASTING = /^(warning|pack|STDC|GCC|clang (diagnostic|attribute)|omp end)\b/;
export const PRAGMA_OPERATOR = /^(_Pragma|__pragma)$/;

interface Pragma extends Range {
  text: string;
}

/** In order. One that a macro brings stands where the macro does. */
const pragmasOf = memo(({ preprocessed: { directives, lexemes } }: Program): Pragma[] => {
  const lines = directives
    .filter(({ name, isDead }) => name === 'pragma' && !isDead)
    .map(({ start, end, operands }) => ({ start, end, text: operands.map(({ text }) => text).join(' ') }));
  const operators = lexemes.flatMap((lexeme, index) => {
    if (!PRAGMA_OPERATOR.test(lexeme.text)) return [];
    const { start, end } = lexeme.invocation ?? lexeme;
    return { start, end, text: lexemes[index + 2]?.text.replace(/^\W+/, '') ?? '' };
  });
  return [...lines, ...operators].filter(({ text }) => !INFORMATIVE.test(text)).sort((a, b) => a.start - b.start);
});

/** From the end of whatever was declared before a node up to its start. */
export function leadOf(node: Node): Range {
  const { tokens } = programOf(node);
  let index = firstEndingAfter(tokens, node.start) - 1;
  while (index >= 0 && (tokens[index].inDirective || !/^[;{}]$/.test(tokens[index].text))) index--;
  return { start: index < 0 ? 0 : tokens[index].end, end: node.start };
}

/** Whether a pragma such as `omp declare simd` stands just above a declaration, so that nothing may come between. */
export function isUnderPragma(declaration: Node): boolean {
  const pragmas = pragmasOf(programOf(declaration));
  if (pragmas.length === 0) return false;
  // The tree may take a `_Pragma` for the declaration's first word.
  const above = { start: leadOf(declaration).start, end: declaration.start + 1 };
  return overlapping(pragmas, above).some(({ text }) => !LASTING.test(text));
}

/** Whether two functions may be compiled with different targets, options or warnings. */
export function hasPragmaBetween(first: Node, second: Node): boolean {
  return overlapping(pragmasOf(programOf(first)), hullOf([first, second])).length > 0;
}
