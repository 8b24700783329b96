import { LANGUAGES } from '../languages.ts';
import { need } from '../refusal.ts';
import { allowsLineComments } from '../semantics/dialect.ts';
import type { Program } from '../semantics/program.ts';
import { firstMisreadToken } from '../semantics/token-doubts.ts';
import { unseenMacroAround } from '../semantics/unseen-macros.ts';
import { replace, type Edit } from '../syntax/edits.ts';
import { endsLine, indentationAt, lineStart, nextLineStart, startsLine } from '../syntax/lines.ts';
import { at, overlapping } from '../syntax/ranges.ts';
import { removeText } from '../syntax/statements.ts';
import type { Attribute, Liberty, Rewrite, Site } from './attribute.ts';
import { ordinaryComments, type Comment } from './comments/ordinary.ts';

const LIBERTIES: Liberty[] = ['comments', 'directives', 'macro-arguments', 'macro-names', 'parse-errors'];
const REMOVED = 'Comments were removed, except licences, doc comments and what tools read.';

/** Only ASCII's white space. In a file of unknown encoding, U+00A0 or U+0085 may be half of a character. */
const BLANKS = ' \t\r\n\v\f';

function isBlank(character: string | undefined): boolean {
  return character !== undefined && BLANKS.includes(character);
}

function withoutTrailingBlanks(line: string): string {
  let end = line.length;
  while (isBlank(line[end - 1])) end--;
  return line.slice(0, end);
}

/** What follows the marker. A `*`, `/` or another mark right after it would make a doc comment, or a tool's. */
function padded(words: string): string {
  return /^[*/!@[<>#%$:^|&?]/.test(words) ? ` ${words}` : words;
}

function asBlock({ text }: Program, comment: Comment): Edit {
  const lines = comment.tokens.map((token) =>
    padded(withoutTrailingBlanks(token.text.replace(/^\/\/(?:\/(?!\/))?/, ''))),
  );
  need(!lines.some((line) => /\/\*|\*\//.test(line)), 'it holds `/*` or `*/`');
  const words = lines.join(`\n${indentationAt(text, comment.start)} *`);
  return replace(comment, `/*${words} */`);
}

function asLines(program: Program, comment: Comment): Edit {
  const { text } = program;
  need(allowsLineComments(program), 'the file may be C89');
  need(endsLine(text, comment.end), 'more follows it on its line');
  const indent = indentationAt(text, comment.start);
  const [first, ...others] = text.slice(comment.start + 2, comment.end - 2).split(/\r\n?|\n/);
  const isStarred = others.every((line) => /^[ \t]*(?:\*|$)/.test(line));
  const unindented = others.map((line) =>
    isStarred
      ? line.replace(/^[ \t]*\*?/, '')
      : ` ${line.startsWith(indent) ? line.slice(indent.length) : line.replace(/^[ \t]+/, '')}`,
  );
  const lines = [first, ...unindented].map((line) => padded(withoutTrailingBlanks(line)));
  const written = lines.slice(Number(!lines[0] && lines.length > 1), lines.findLastIndex(Boolean) + 1 || lines.length);
  need(!written.some((line) => /(?:\\|\?\?\/)$/.test(line)), 'a backslash continues the line');
  // After a `/`, the marker would start one character early.
  const gap = text[comment.start - 1] === '/' ? ' ' : '';
  return replace(comment, gap + written.map((line) => `//${line}`).join(`\n${indent}`));
}

const BLANK_LINES = /(?:[ \t]*\r?\n)*/y;

/** With its lines, and with the blank lines that only set it apart. */
function linesRemoved(text: string, comment: Comment): Edit {
  const start = lineStart(text, comment.start);
  BLANK_LINES.lastIndex = nextLineStart(text, comment.end);
  const followsBlank = start <= 1 || endsLine(text, lineStart(text, start - 1));
  if (followsBlank) BLANK_LINES.test(text);
  return replace({ start, end: BLANK_LINES.lastIndex }, '');
}

/** A comment counts as a space, which may keep tokens apart, end a macro's name, or be quoted by a macro. */
function removed(program: Program, comment: Comment): Edit {
  const { text, tree, preprocessed } = program;
  const [{ inDirective }] = comment.tokens;
  if (startsLine(text, comment.start) && endsLine(text, comment.end))
    return inDirective
      ? replace({ start: lineStart(text, comment.start), end: comment.end }, '')
      : linesRemoved(text, comment);
  const [before, after] = [text[comment.start - 1] ?? '\n', text[comment.end]];
  if (isBlank(before) || before === '\ufeff' || endsLine(text, comment.end)) return removeText(text, comment);
  const mayBeQuoted =
    inDirective ||
    overlapping(preprocessed.expander.uses, comment).length > 0 ||
    unseenMacroAround(tree.nodeAt(comment));
  if (!mayBeQuoted && ('(['.includes(before) || ',;)]'.includes(after))) return removeText(text, comment);
  return replace(comment, isBlank(after) ? '' : ' ');
}

function rewrite(program: Program, comment: Comment, to: string): Rewrite {
  const doubt = firstMisreadToken(program);
  need(!doubt || comment.end <= doubt.start, doubt?.reason ?? '');
  if (to === 'none') return { edits: [removed(program, comment)], liberties: LIBERTIES, note: REMOVED };
  need(!comment.tokens.some(({ text }) => /\\[ \t]*[\r\n]/.test(text)), 'a backslash continues the line');
  return { edits: [(to === 'block' ? asBlock : asLines)(program, comment)], liberties: LIBERTIES };
}

function sites(program: Program): Site[] {
  const found = ordinaryComments(program);
  // No comment is ever made up.
  if (found.length === 0) return [{ ...at(0), value: 'none', rewrite: () => ({ edits: [] }) }];
  return found.map((comment) => ({
    start: comment.start,
    end: comment.end,
    value: comment.tokens[0].text[1] === '/' ? 'line' : 'block',
    rewrite: (to) => rewrite(program, comment, to),
  }));
}

export const comments: Attribute = {
  id: 25,
  name: 'comments',
  languages: LANGUAGES,
  values: ['line', 'block', 'none'],
  removal: 'none',
  sites,
};
