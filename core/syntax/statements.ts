import { need } from '../refusal.ts';
import { applyEdits, insert, replace, type Edit } from './edits.ts';
import {
  blanksAt,
  endsLine,
  indentationAt,
  isBlank,
  lineEnd,
  lineStart,
  nextLineStart,
  reindent,
  startsLine,
  trimBlanks,
} from './lines.ts';
import { mannerOf } from './manner.ts';
import type { Node } from './node.ts';
import { at, type Range } from './ranges.ts';
import { standsInList, statementsIn } from './shapes.ts';
import { tokenize } from './tokens.ts';

// New statements are composed flush left, and get their indentation when they are put in place.

/** A node's text, with any edits inside it applied, moved flush left. */
export function flushText(node: Node, edits: readonly Edit[] = []): string {
  const { text, language } = node.tree;
  return reindent(applyEdits(text, edits, node.range), language, indentationAt(text, node.start), '');
}

/** `{`, the statements one level in, and `}`. */
export function blockText(statements: readonly string[], neighbour: Node): string {
  const { indent } = mannerOf(neighbour.tree);
  return `${reindent(['{', ...statements].join('\n'), neighbour.tree.language, '', indent)}\n}`;
}

/** `if (condition)`, `while (condition)` and the like. */
export function headText(keyword: string, inside: string, neighbour: Node): string {
  return `${keyword}${mannerOf(neighbour.tree).afterKeyword}(${inside})`;
}

function placed(code: string, neighbour: Node, offset: number): string {
  return reindent(code, neighbour.tree.language, '', indentationAt(neighbour.tree.text, offset));
}

/** The statement that `body` is the body of. */
function ownerOf(body: Node): Node {
  const owner = body.parent ?? body;
  return body.previous?.type === 'else' ? body.previous : owner;
}

export interface Placement {
  /** The statements declare something that must not outlive them. */
  ownScope?: boolean;
}

/** Puts any number of statements in place of one, in braces where the place takes only one. */
export function replaceStatement(statement: Node, statements: readonly string[], { ownScope }: Placement = {}): Edit {
  const { text, lexemes } = statement.tree;
  const { start, end } = statement.range;
  const code = statements.join('\n');
  const mightTakeElse = lexemes[statement.last + 1]?.text === 'else' && /\bif\b/.test(code) && !code.startsWith('{');
  const isList = standsInList(statement);
  if (!ownScope && (isList || (statements.length === 1 && !mightTakeElse))) {
    const sharesLine = !startsLine(text, start) && statements.every((one) => !/\n|\/\//.test(one));
    return replace(statement, sharesLine ? statements.join(' ') : placed(code, statement, start));
  }
  const block = statements.length > 0 ? blockText(statements, statement) : '{}';
  const before = statement.previous;
  if (isList || !before || !isBlank(text.slice(before.end, start)) || before.end > start) {
    return replace(statement, placed(block, statement, start));
  }
  const owner = ownerOf(statement);
  const gap = mannerOf(statement.tree).beforeBrace;
  return replace({ start: before.end, end }, placed(gap + block, statement, owner.start));
}

/** With its line, if nothing else is on it. A comment beside it stays. */
export function removeStatement(statement: Node): Edit {
  if (!standsInList(statement) && statement.parent?.type.endsWith('_statement')) return replaceStatement(statement, []);
  if (statement.parent?.type === 'else_clause' || statement.parent?.type === 'switch_rule')
    return replaceStatement(statement, []);
  return removeText(statement.tree.text, statement.range);
}

/** Removes a range and the blanks that would be left over: its whole lines, if nothing else is on them. */
export function removeText(text: string, { start, end }: { start: number; end: number }): Edit {
  if (!endsLine(text, end)) return replace({ start, end: end + blanksAt(text, end).length }, '');
  if (startsLine(text, start)) return replace({ start: lineStart(text, start), end: nextLineStart(text, end) }, '');
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  return replace({ start: from, end }, '');
}

export function insertBefore(statement: Node, statements: readonly string[]): Edit {
  if (!standsInList(statement)) return replaceStatement(statement, [...statements, flushText(statement)]);
  const { start } = statement.range;
  if (!startsLine(statement.tree.text, start))
    return insert(start, placed(`${statements.join(' ')} `, statement, start));
  return insert(start, placed(`${statements.join('\n')}\n`, statement, start));
}

/** After any comment that shares the statement's last line. */
function insertAfter(statement: Node, statements: readonly string[]): Edit {
  if (!standsInList(statement)) return replaceStatement(statement, [flushText(statement), ...statements]);
  const { text } = statement.tree;
  const { start, end } = statement.range;
  const rest = text.slice(end, lineEnd(text, end));
  const isLastOnLine = /^[ \t]*(\/\/.*(?<!\\[ \t]*)|\/\*((?!\*\/).)*\*\/[ \t]*)?$/s.test(rest);
  if (!isLastOnLine) return insert(end, placed(` ${statements.join(' ')}`, statement, start));
  return insert(end + rest.length, placed(`\n${statements.join('\n')}`, statement, start));
}

/** Adds statements at the end of the body of an `if` or a loop, which gets braces if it has none. */
export function appendToBody(body: Node, statements: readonly string[], editsIfUnbraced: readonly Edit[] = []): Edit {
  const last = statementsIn(body).at(-1);
  if (body.type !== 'block') {
    return replaceStatement(
      body,
      body.spelling === ';' && body.startsOutsideMacros
        ? statements
        : [flushText(body, editsIfUnbraced), ...statements],
    );
  }
  const closing = body.children[body.children.length - 1];
  need(closing.startsOutsideMacros, 'part of it comes from a macro');
  const { text } = body.tree;
  if (last && last.type !== 'preproc_if' && last.isWritten && isBlank(text.slice(last.end, closing.start))) {
    return insertAfter(last, statements);
  }
  if (!startsLine(text, closing.start)) return insert(closing.start, ` ${statements.join(' ')} `);
  const { indent } = mannerOf(body.tree);
  const lines = reindent(indent + statements.join('\n'), body.tree.language, '', indent);
  return insert(closing.start, placed(`${lines}\n`, body, closing.start));
}

/** The comments in a range of `neighbour`'s file, flush left. */
export function commentsIn({ start, end }: Range, neighbour: Node): string[] {
  const { text, language } = neighbour.tree;
  const code = text.slice(start, end);
  if (!code.includes('/')) return [];
  return tokenize(code, language)
    .filter(({ kind }) => kind === 'comment')
    .map((comment) => reindent(comment.text, language, indentationAt(text, start + comment.start), ''));
}

/** The comments that would be lost if only `parts`, which are in order, were kept of `whole`. */
export function commentsAround(whole: Node, parts: readonly Range[]): string[] {
  return [...parts, at(whole.end)].flatMap(({ start }, index) =>
    commentsIn({ start: parts[index - 1]?.end ?? whole.start, end: start }, whole),
  );
}

/** Before the statement `next` of a block, above any comment on it, or in an empty block. */
export function insertInto(body: Node, next: Node | undefined, statements: readonly string[]): Edit {
  if (!next) return appendToBody(body, statements);
  const { text } = body.tree;
  const previous = next.previous ?? body;
  const isPlain = next.type !== 'preproc_if' && next.isWritten && isBlank(text.slice(previous.end, next.start));
  if (isPlain) return insertBefore(next, statements);
  need(previous.isWritten, 'part of it comes from a macro');
  const model = statementsIn(body).find(({ type }) => type !== 'preproc_if') ?? next;
  return insert(
    previous.end,
    statements.map((statement) => `\n${indentationAt(text, model.start)}${statement}`).join(''),
  );
}

/** The code and comments between two offsets, flush left. `neighbour` is the last statement among them. */
export function codeBetween(start: number, end: number, neighbour: Node): string[] {
  const { text, language } = neighbour.tree;
  const code = text.slice(start, end);
  const trimmed = trimBlanks(code);
  const from = start + code.indexOf(trimmed);
  const second = trimmed.indexOf('\n') + 1;
  const margin = indentationAt(text, startsLine(text, from) || second === 0 ? from : neighbour.start);
  return trimmed ? [reindent(trimmed, language, margin, '')] : [];
}
