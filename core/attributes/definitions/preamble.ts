/** Where a C or C++ file keeps its macros, aliases and constants. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { isHeader } from '../../semantics/linkage.ts';
import { opensConditional } from '../../semantics/macros/directives.ts';
import type { PlacedDirective } from '../../semantics/macros/preprocessor.ts';
import type { Program } from '../../semantics/program.ts';
import { endOfDirective } from '../../semantics/standard/inclusion.ts';
import { isDisabledDirective } from '../../semantics/tool-comments.ts';
import { hasUnreadHeaders } from '../../semantics/unseen-macros.ts';
import { insert, type Edit } from '../../syntax/edits.ts';
import { countLineBreaks, endsLine, lineEnd, nextLineStart, startsLine } from '../../syntax/lines.ts';
import { at, firstEndingAfter, overlapping, type Range } from '../../syntax/ranges.ts';
import { removeText } from '../../syntax/statements.ts';
import type { Token } from '../../syntax/tokens.ts';
import { LICENCE } from '../comments/ordinary.ts';

/** Past the last `#include` and the `#endif`s that close around it. */
function lastOfIncludes({ preprocessed: { directives } }: Program): PlacedDirective | undefined {
  const last = directives.findLastIndex(({ name }) => /^(include|import)/.test(name));
  let depth = 0;
  return directives.find((directive, index) => {
    depth += Number(opensConditional(directive)) - Number(directive.name === 'endif');
    return last >= 0 && index >= last && depth === 0;
  });
}

/** The end of the line after which new definitions go: below every `#include`, and any `using` lines that follow. */
export const preambleEnd = memo((program: Program): number => {
  const { text, tree, tokens } = program;
  need(!isHeader(program), 'other files include this one');
  need(!hasUnreadHeaders(program), 'a header that was not found may use the same names');
  const include = lastOfIncludes(program);
  need(include, 'the file has no `#include` to put it under');
  let end = endOfDirective(program, include);
  need(tree.nodeAt(at(end)) === tree.root, 'the last `#include` stands inside a declaration');
  for (const node of tree.root.children.filter(({ start }) => start > end)) {
    if (node.type !== 'using_declaration' || !node.isWritten || !endsLine(text, node.end)) break;
    const between = overlapping(tokens, { start: end, end: node.start });
    if (between.some(({ text: word }) => /^(include|undef)$/.test(word))) break;
    end = lineEnd(text, node.end);
  }
  return end;
});

export function addToPreamble(program: Program, lines: readonly string[]): Edit {
  return insert(preambleEnd(program), `\n\n${lines.join('\n')}`);
}

/** With its lines, and with the blank line below if that would leave two in a row. */
export function removeDefinition(text: string, range: Range): Edit {
  const edit = removeText(text, range);
  const isSetApart =
    /(^|\n)[ \t]*\r?\n$/.test(text.slice(Math.max(0, edit.start - 20), edit.start)) || edit.start === 0;
  const isWholeLines = text[edit.end - 1] === '\n';
  return isSetApart && isWholeLines && endsLine(text, edit.end)
    ? { ...edit, end: nextLineStart(text, edit.end) }
    : edit;
}

/** Takes in the comments that stand just above a range, or after it on its line. The file's first may be its licence. */
export function withComments({ text, tokens }: Program, { start, end }: Range): Range {
  let [from, index] = [start, firstEndingAfter(tokens, start) - 1];
  for (; index > 0 && tokens[index].kind === 'comment'; from = tokens[index--].start) {
    if (!startsLine(text, tokens[index].start) || countLineBreaks(text, tokens[index].end, from) > 1) break;
    if (isDisabledDirective(tokens[index])) break;
    // The bare words count too: a comment left in place costs less than a licence moved.
    if (LICENCE.test(tokens[index].text) || /licen[sc]e|spdx/i.test(tokens[index].text)) break;
  }
  const next = tokens[firstEndingAfter(tokens, end)] as Token | undefined;
  const isBeside = next?.kind === 'comment' && startsLine(text, start) && countLineBreaks(text, end, next.end) === 0;
  return { start: from, end: isBeside ? next.end : end };
}
