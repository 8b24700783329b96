/** The `#pragma`s outside functions that decide how a function is compiled. */
import { memo } from '../memo.ts';
import type { Node } from '../syntax/node.ts';
import { firstEndingAfter, hullOf, overlapping } from '../syntax/ranges.ts';
import type { Directive } from './macros/directives.ts';
import { programOf, type Program } from './program.ts';

/** These say nothing about code. */
const INFORMATIVE = /^(once|region|endregion|message|mark|comment)\b/;
/** These hold until another one undoes them. Any other may be meant for the next declaration alone. */
const LASTING = /^(warning|pack|STDC|GCC|clang (diagnostic|attribute)|omp end)\b/;

function textOf({ operands }: Directive): string {
  return operands.map(({ text }) => text).join(' ');
}

export const pragmasOf = memo(({ preprocessed }: Program): Directive[] =>
  preprocessed.directives.filter((one) => one.name === 'pragma' && !one.isDead && !INFORMATIVE.test(textOf(one))),
);

/** Whether a pragma such as `omp declare simd` stands just above a definition, so that nothing may come between. */
export function isUnderPragma(definition: Node): boolean {
  const program = programOf(definition);
  const { tokens } = program;
  let index = firstEndingAfter(tokens, definition.start) - 1;
  while (
    index >= 0 &&
    (tokens[index].kind === 'comment' || tokens[index].kind === 'directive' || tokens[index].inDirective)
  )
    index--;
  const above = { start: index < 0 ? 0 : tokens[index].end, end: definition.start };
  return overlapping(pragmasOf(program), above).some((pragma) => !LASTING.test(textOf(pragma)));
}

/** Whether two functions may be compiled with different targets, options or warnings. */
export function hasPragmaBetween(first: Node, second: Node): boolean {
  return overlapping(pragmasOf(programOf(first)), hullOf([first, second])).length > 0;
}
