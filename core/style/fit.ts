import { need } from '../refusal.ts';
import type { Program } from '../semantics/program.ts';
import { inOrder, isSameReplacement, type Edit } from '../syntax/edits.ts';
import { wouldFuse } from '../syntax/fusing.ts';
import { lineBreakOf } from '../syntax/lines.ts';
import { overlapping } from '../syntax/ranges.ts';

function joined(edits: readonly Edit[], staysApart: boolean): Edit[] {
  const all: Edit[] = [];
  for (const edit of inOrder(edits)) {
    const last = all.at(-1);
    if (last && isSameReplacement(last, edit)) continue;
    need(!last || last.end <= edit.start, 'a macro makes two parts of it share their text');
    if (last?.end === edit.start && !staysApart)
      all[all.length - 1] = { start: last.start, end: edit.end, text: last.text + edit.text };
    else all.push(edit);
  }
  return all;
}

function setApart({ text, tokens, language }: Program, { start, end, text: written }: Edit): string {
  const [token] = overlapping(tokens, { start: start - 1, end: start });
  // An edit inside a comment would seem to fuse with the comment's opening.
  const before = token ? text.slice(token.end === start ? token.start : start - 1, start) : '';
  const after = text.slice(end, end + 3);
  // Whether `>>` closes two templates depends on the dialect, so that is left to the rewrite.
  const gap = (left: string, right: string): string =>
    !(left.endsWith('>') && right.startsWith('>')) && wouldFuse(left, right, language) ? ' ' : '';
  return written ? gap(before, written) + written + gap(written, after) : gap(before, after);
}

/** Joins edits that touch, keeps their text from fusing with its neighbours, and gives it the file's line ends. */
export function fitted(program: Program, edits: readonly Edit[], staysApart = false): Edit[] {
  const lineBreak = lineBreakOf(program.source.text);
  return joined(edits, staysApart).map((edit) => {
    const text = setApart(program, edit);
    return { start: edit.start, end: edit.end, text: lineBreak === '\n' ? text : text.replace(/\r?\n/g, lineBreak) };
  });
}
