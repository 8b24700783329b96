import type { Program } from '../../semantics/program.ts';
import { isDisabledDirective, isToolComment } from '../../semantics/tool-comments.ts';
import { startsLine } from '../../syntax/lines.ts';
import { contains, type Range } from '../../syntax/ranges.ts';
import { outermostFunction } from '../../syntax/shapes.ts';
import type { Token } from '../../syntax/tokens.ts';

/** A block comment, or line comments that stand directly under each other. */
export interface Comment extends Range {
  tokens: Token[];
}

export const LICENCE =
  /copyright|\blicen[cs]ed?\b|\bSPDX-|\(c\)\s*\d|©|all rights reserved|public domain|\bwarrant(?:y|ies)\b/i;
const DOC = /^\/(?:\*\*(?![*/])|\/\/(?!\/)|[*/]!)/;

function continues(text: string, comment: Comment, token: Token): boolean {
  const [first] = comment.tokens;
  const isSameKind = (one: Token): boolean =>
    one.text[1] === '/' && !one.inDirective && !isDisabledDirective(one) && DOC.test(one.text) === DOC.test(first.text);
  const isNextLine = token.start - comment.end < 200 && /^\r?\n[ \t]*$/.test(text.slice(comment.end, token.start));
  return isNextLine && isSameKind(first) && isSameKind(token) && startsLine(text, first.start);
}

function commentsOf({ text, tokens }: Program): Comment[] {
  const comments: Comment[] = [];
  for (const token of tokens) {
    if (token.kind !== 'comment') continue;
    const last = comments.at(-1);
    if (last && continues(text, last, token)) {
      last.tokens.push(token);
      last.end = token.end;
    } else {
      comments.push({ start: token.start, end: token.end, tokens: [token] });
    }
  }
  return comments;
}

/** The comments whose form is a matter of style: all but licences, doc comments and what tools read. */
export function ordinaryComments(program: Program): Comment[] {
  const { text, tokens, tree } = program;
  const heading = { start: 0, end: tokens.find(({ kind }) => kind !== 'comment')?.start ?? text.length };
  // Not every paragraph of a licence says that it is one.
  const isHeadedByLicence = LICENCE.test(text.slice(0, heading.end));
  return commentsOf(program).filter((comment) => {
    if (isHeadedByLicence && contains(heading, comment)) return false;
    if (comment.tokens.some((token) => isToolComment(program, token) || LICENCE.test(token.text))) return false;
    // Inside a function there is nothing to document.
    return !DOC.test(comment.tokens[0].text) || outermostFunction(tree.nodeAt(comment)) !== undefined;
  });
}
