/** The comments that some tool reads: a generator, a prover, a compiler, a linter, an editor or a judge. */
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import type { Edit } from '../syntax/edits.ts';
import { overlapping, overlaps, type Range } from '../syntax/ranges.ts';
import { outermostFunction } from '../syntax/shapes.ts';
import type { Token } from '../syntax/tokens.ts';
import type { Program } from './program.ts';

function anyOf(patterns: readonly RegExp[], flags = ''): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** Tools tell their comments by a mark right after the opening, and there are too many tools to list. */
const MARKED = /^..(?:[!@[<>#%$:=^~|&?+-]|\{\{|\}\})/;

/** What opens with a mark, but is for people. */
const FOR_PEOPLE = anyOf([
  // Documentation. `//! [name]` marks a snippet, which is read.
  /^..!<?(?:[ \t\r\n](?![ \t]*\[)|$|[\\@](?:brief|file|param|return))/,
  /^..@(?:author|brief|date|param|returns?|since|throws|version)\b/,
  // A rule, with or without a title.
  /^..(?:--|==|[+~#]{3}|[-=+~#<>^?!]*[ \t]*(?:\*\/)?$)/,
  // An arrow, an item of a list, a number, or code that is switched off.
  /^..(?:[-=]+>|<[-=]|\+\+|&&|\|\||<<|>>(?!>))|^\/\/(?:[-+][ \d]|~ )|^\/\*#(?:include|define)\b/,
]);

const DIRECTIVE = anyOf(
  [
    /ropgen-disable|NOLINT|NOSONAR|NOPMD|NOI18N|\$NON-NLS|\$FALL-THROUGH\$|CHECKSTYLE|\bCS(?:OFF|ON)\b|\bCPD-O(?:FF|N)\b/,
    /IWYU pragma|[LG]COVR?_EXCL|\b(?:NOTREACHED|ARGSUSED|LINTED)\b|\bPRQA S\b|\bnosemgrep\b|ReSharper (?:disable|restore)/,
    /clang-format o(?:ff|n)\b|@formatter:|spotless:|\*INDENT-O|keep-sorted (?:start|end)|LINT\.(?:If|Then)Change/,
    /^.. ?noinspection\b|cppcheck-suppress|coverity\[|\b(?:lgtm|codeql) ?\[|^..lint\b|^\/\/-V\d|\bc(?:ode)?[sS]pell:/,
    /@deprecated|@generated|DO NOT EDIT|TRANSLATORS:|^.. ?language=\w|^\/\* ?\w+= ?\*\/$/,
    /\bvim?: ?(?:set? |\w+[=:])|-\*- ?[A-Za-z]|editor-fold|GEN-[A-Z]+:|^\/\/(?:DEPS|JAVA|usr|\/usr)\b/,
    /^[ \t/*]*(?:LANG|TASK|PROG): |CUT HERE|@lc |USER CODE (?:BEGIN|END)|^\/\/ (?:RUN|CHECK[-A-Z]*):|\{ dg-/,
    /\bexpected-(?:error|warning|note|remark|no-diagnostics)\b|\[\[\[|\]\]\]\s*(?:\*\/)?$|\[(?:START|END) \w+\]/,
    /\b(?:tag|end)::[\w-]+\[\]|^\/\/ @(?:start|end|highlight|replace|link)\b/,
  ],
  'm',
);

/** These words are a directive only in a file that also has the second. */
const PAIRED_DIRECTIVES = [
  [/^\/\/[ \t]*#?(?:end)?region\b/, /\/\/[ \t]*#?endregion\b/],
  [/Local Variables:/, /^[ \t/*]*End:/m],
] as const;

const FALL_THROUGH = /\bfalls?[ \t-]*thr(?:ough|u)\b|\bno break\b/i;
const ONLY_FALL_THROUGH = new RegExp(`^\\W*(?:${FALL_THROUGH.source})\\W*$`, 'i');

/** Most often a line that is switched off, though some preprocessors do read it. */
const DISABLED_DIRECTIVE = /^\/\/#[ \t]*(?:include|define|undef|pragma|if|else|elif|endif)/;

export function isDisabledDirective({ text }: Token): boolean {
  return DISABLED_DIRECTIVE.test(text);
}

function isMarked({ text }: Token): boolean {
  return MARKED.test(text) && !FOR_PEOPLE.test(text);
}

/** Whether a comment may be code for a generator or a prover, which names the file's variables and macros. */
export function holdsToolInput(comment: Token): boolean {
  // After `//`, other marks mostly open code that is switched off.
  return (isMarked(comment) && !/^\/\/[^@[!]/.test(comment.text)) || /^..\s*\[\[\[/.test(comment.text);
}

/** Compilers and linters look for these words only just before a `case`. */
function marksFallThrough(tokens: readonly Token[], index: number): boolean {
  const { text } = tokens[index];
  if (!FALL_THROUGH.test(text)) return false;
  let next = index + 1;
  while (tokens[next]?.kind === 'comment' || tokens[next]?.text === '}' || tokens[next]?.inDirective) next++;
  return /^(case|default)$/.test(tokens[next]?.text ?? '') || ONLY_FALL_THROUGH.test(text);
}

/** In order. */
export const toolCommentsOf = memo(({ text, tokens }: Program): Token[] => {
  const paired = PAIRED_DIRECTIVES.flatMap(([directive, partner]) => (partner.test(text) ? directive : []));
  return tokens.filter(
    (token, index) =>
      token.kind === 'comment' &&
      (isMarked(token) ||
        DIRECTIVE.test(token.text) ||
        paired.some((directive) => directive.test(token.text)) ||
        marksFallThrough(tokens, index)),
  );
});

const toolCommentSet = memo((program: Program) => new Set(toolCommentsOf(program).map(({ start }) => start)));

/** Takes the comment's place. */
export function isToolComment(program: Program, { start }: Range): boolean {
  return toolCommentSet(program).has(start);
}

/** Refuses edits that would drop or change such a comment. They may move it, and its line ends follow the file's. */
export function needToolCommentsKept(program: Program, edits: readonly Edit[]): void {
  const touched = edits.flatMap((edit) => overlapping(toolCommentsOf(program), edit));
  if (touched.length === 0) return;
  const unified = (text: string): string => text.replace(/\r\n?/g, '\n');
  const written = edits.map(({ text }) => unified(text));
  const isKept = (comment: Token): boolean => written.some((text) => text.includes(unified(comment.text)));
  need(touched.every(isKept), 'a comment that a tool reads would change');
}

/** The functions in which a comment holds statements, as re2c's do: the tree does not show all that they do. */
const functionsWithEmbeddedCode = memo((program: Program): Range[] => {
  const holdsCode = (comment: Token): boolean =>
    holdsToolInput(comment) && /[;{]/.test(comment.text.replace(/^..\W+/, ''));
  const comments = toolCommentsOf(program).filter(holdsCode);
  return [...new Set(comments.flatMap((comment) => outermostFunction(program.tree.nodeAt(comment)) ?? []))];
});

/** For edits that rely on knowing what a function does. */
export function needNoEmbeddedCode(program: Program, edits: readonly Edit[]): void {
  const isAffected = functionsWithEmbeddedCode(program).some((body) => edits.some((edit) => overlaps(body, edit)));
  need(!isAffected, 'a comment in the function holds code that a tool reads');
}
