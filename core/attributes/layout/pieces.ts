import { sum } from 'd3-array';
import { isConditional, opensConditional, type Directive } from '../../semantics/macros/directives.ts';
import type { Program } from '../../semantics/program.ts';
import { isToolComment } from '../../semantics/tool-comments.ts';
import { overlapping, type Range } from '../../syntax/ranges.ts';
import type { TokenKind } from '../../syntax/tokens.ts';

/** What a token does, where its text does not say. The spacing around an `unsure` one is left alone. */
export type Role =
  | 'plain'
  | 'binary'
  | 'prefix'
  | 'postfix'
  | 'pointer'
  | 'member'
  | 'angle-open'
  | 'angle-close'
  | 'cast-close'
  | 'operator-name'
  | 'unsure';

/** What the innermost brackets around a token are for. */
export type Context = 'statement' | 'for' | 'condition' | 'call' | 'index' | 'list' | 'angles' | 'macro';

/** A token, half of a `>>` that closes two templates, or a brace that is being added. */
export class Piece implements Range {
  role: Role = 'plain';
  context: Context = 'statement';
  /** The other of a pair of brackets. */
  partner: Piece | undefined;
  /** The innermost open bracket. */
  opener: Piece | undefined;
  /** Of a `{`: there is a `;` in it. */
  holdsStatements = false;
  /** Its place among the pieces that are code. */
  index = -1;
  /** Why the gap before it must stay as it is. With an empty reason, that is not worth telling. */
  pin: string | undefined;
  /** The program can learn the number of a line from here on. */
  keepsLine = false;
  /** Where the gap before it starts. */
  gapStart = 0;
  /** Pairs of braces that start (+) or finish (-) changing in the gap before it: those edits hold only together. */
  bonds = 0;
  /** Of the line that it is on, before and after. */
  oldIndent = '';
  indent = '';
  column = 0;
  startsLine = false;
  readonly kind: TokenKind;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly inDirective: boolean;

  constructor(kind: TokenKind, text: string, start: number, end: number, inDirective: boolean) {
    this.kind = kind;
    this.text = text;
    this.start = start;
    this.end = end;
    this.inDirective = inDirective;
  }

  get isCode(): boolean {
    return this.kind !== 'comment' && !this.inDirective && this.text !== '';
  }

  get isAdded(): boolean {
    return this.start === this.end && this.text !== '';
  }
}

/** The roles that only the parser can tell, by offset. */
function rolesInTree({ tree }: Program): Map<number, Role> {
  const roles = new Map<number, Role>();
  const note = (type: string, role: Role, ...texts: string[]): void => {
    for (const { children } of tree.ofType(type)) {
      for (const child of children) if (child.isWritten && texts.includes(child.type)) roles.set(child.start, role);
    }
  };
  for (const type of ['template_argument_list', 'template_parameter_list', 'type_arguments', 'type_parameters']) {
    note(type, 'angle-open', '<');
    note(type, 'angle-close', '>');
  }
  for (const type of ['pointer', 'abstract_pointer', 'reference', 'abstract_reference']) {
    note(`${type}_declarator`, 'pointer', '*', '&', '&&');
  }
  note('binary_expression', 'binary', '*', '&', '&&', '<');
  note('pointer_expression', 'prefix', '*', '&');
  note('trailing_return_type', 'binary', '->');
  note('cast_expression', 'cast-close', ')');
  return roles;
}

/** The arms of `#if`s that would upset the count of braces: dead ones, and second ways to open or close a block. */
function skippedArms({ preprocessed: { directives, deadArms }, tokens }: Program): Range[] {
  const skipped: Range[] = [];
  const open: { from: Directive; isUneven: boolean }[] = [];
  const isUneven = (range: Range): boolean =>
    sum(
      overlapping(tokens, range),
      ({ text, inDirective }) => (!inDirective && Number(text === '{') - Number(text === '}')) || 0,
    ) !== 0;
  for (const directive of directives.filter(isConditional)) {
    const arm = opensConditional(directive) ? undefined : open.pop();
    let wasUneven = arm?.isUneven ?? false;
    if (arm) {
      const range = { start: arm.from.end, end: directive.start };
      const isDead = deadArms.some(({ start }) => start === arm.from.start);
      if (isDead || (wasUneven && isUneven(range))) skipped.push(range);
      else if (directive.name !== 'endif') wasUneven ||= isUneven(range);
    }
    if (directive.name !== 'endif') open.push({ from: directive, isUneven: wasUneven });
  }
  return skipped;
}

/** The last piece is empty, and ends the file. What is left out lies in a gap, and a gap that holds anything but white space stays as it is. */
export function piecesOf(program: Program): Piece[] {
  const roles = rolesInTree(program);
  const pieces: Piece[] = [];
  const add = (kind: TokenKind, text: string, start: number, inDirective: boolean): void => {
    const piece = new Piece(kind, text, start, start + text.length, inDirective);
    if (kind === 'punctuation') piece.role = roles.get(start) ?? 'plain';
    piece.gapStart = pieces.length > 0 ? pieces[pieces.length - 1].end : Number(program.text[0] === '\ufeff');
    pieces.push(piece);
  };
  const skipped = new Set(skippedArms(program).flatMap((arm) => overlapping(program.tokens, arm)));
  for (const token of program.tokens) {
    if (skipped.size > 0 && skipped.has(token)) continue;
    const { kind, text, start, inDirective } = token;
    if (
      program.language === 'cpp' &&
      (text === '>>' || text === '>>>') &&
      roles.get(start + text.length - 1) === 'angle-close'
    ) {
      for (let half = 0; half < text.length; half++) add(kind, '>', start + half, inDirective);
    } else {
      // Blanks at the end of a line comment are layout, unless they part a backslash from the line break.
      const trimmed = kind === 'comment' && !isToolComment(program, token) ? text.slice(0, endOfWords(text)) : text;
      add(kind, trimmed, start, inDirective);
    }
  }
  add('punctuation', '', program.text.length, false);
  return pieces;
}

function endOfWords(comment: string): number {
  let end = comment.length;
  while (comment[end - 1] === ' ' || comment[end - 1] === '\t') end--;
  return '\\\r\n'.includes(comment[end - 1]) ? comment.length : end;
}
