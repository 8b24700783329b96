import { need } from '../../refusal.ts';
import type { Program } from '../../semantics/program.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import { INDENT, PLACE, SHORT_BLOCK, SPACE, type Decide, type Habit } from './habits.ts';
import { headAt, isBody, type Head, type Owner } from './heads.ts';
import type { Indent } from './indents.ts';
import type { Level } from './lines.ts';
import { Openings } from './openings.ts';
import type { Piece } from './pieces.ts';
import { spacingOf } from './spacing.ts';
import type { Writer } from './writer.ts';

/** Writes the first piece of a statement, once its kind is known. */
type Start = (first: Piece, kind: string) => void;

const MAX_DEPTH = 200;
/** In characters, without white space. */
const TINY = 24;
const SHORT = 40;
const MEDIUM = 60;
const LONG = 90;
const PLAIN_KINDS = words('declaration expression jump');
const LEVELS: Partial<Record<Owner, Level>> = { type: 'type', namespace: 'file' };
const INNER_INDENTS: Partial<Record<Owner, Habit>> = { type: INDENT.members, namespace: INDENT.namespace };

/** Walks the code statement by statement, and tells the writer what kind of place each gap is. */
export class Statements {
  private at = 0;
  private depth = 0;
  private readonly openings: Openings;
  private readonly program: Program;
  private readonly code: readonly Piece[];
  private readonly writer: Writer;
  private readonly decide: Decide;

  constructor(program: Program, code: readonly Piece[], writer: Writer, decide: Decide) {
    this.program = program;
    this.code = code;
    this.writer = writer;
    this.decide = decide;
    this.openings = new Openings(program, code, writer);
  }

  file(): void {
    this.sequence(this.code.length, { habit: INDENT.margin });
    this.writer.finish();
  }

  private sequence(limit: number, inner: Indent, startsWithConstants = false): void {
    const { writer, code } = this;
    const from = this.at;
    let indent = inner;
    let start: Start | undefined;
    while (this.at < limit) {
      const first = code[this.at];
      const label = this.openings.labelAt(this.at, limit);
      if (label) {
        const habit = { case: INDENT.caseLabel, access: INDENT.access, goto: indent.habit }[label.kind];
        const place = label.kind === 'goto' ? { ...indent, unless: INDENT.label } : { anchor: inner.anchor, habit };
        writer.line(code[this.at++], label.kind, place);
        this.run(first, label.end - 1, false);
        writer.continue(code[this.at++], SPACE.label, place, true);
        writer.last = 'label';
        if (label.kind === 'case') indent = { anchor: first, habit: INDENT.level };
        start = label.kind === 'access' ? undefined : this.afterLabel(first, label.kind, indent);
        continue;
      }
      const startLine: Start = (piece, kind) => {
        if (!this.mayShareLine(piece, kind) || !writer.placeBeside(piece, kind)) writer.line(piece, kind, indent);
      };
      writer.last = this.statement(limit, start ?? startLine, startsWithConstants && this.at === from);
      const runsOn = start && !first.startsLine && code[this.at]?.text === 'break';
      start = runsOn ? (piece) => writer.continue(piece, SPACE.afterSemicolon, indent, true) : undefined;
    }
  }

  private mayShareLine({ index }: Piece, kind: string): boolean {
    const { writer, code } = this;
    if (writer.level !== 'function' || !PLAIN_KINDS.has(writer.last) || !PLAIN_KINDS.has(kind)) return false;
    let end = index;
    while (end < index + TINY && end < code.length && code[end].text !== ';') end++;
    return this.lengthOf(index, end) < TINY;
  }

  private afterLabel(label: Piece, labelKind: string, indent: Indent): Start {
    return (first, kind) => {
      if (kind === 'block')
        this.writer.place(first, PLACE.brace.sub('control'), { anchor: label, habit: INDENT.brace });
      else if (labelKind === 'goto') this.writer.place(first, PLACE.afterLabel, indent);
      else if (this.isSimple(first.index)) this.writer.place(first, PLACE.afterCase, indent);
      else this.writer.line(first, kind, indent);
    };
  }

  private isSimple(index: number): boolean {
    return this.code[index].text !== '{' && this.openings.headerEnd(index) === undefined;
  }

  /** Gives its kind. */
  private statement(limit: number, start: Start, isConstants = false): string {
    need(this.depth++ < MAX_DEPTH, 'the code is nested too deeply');
    const { code, openings } = this;
    const first = code[this.at];
    let kind = 'block';
    if (first.text === '{') {
      start(code[this.at++], kind);
      this.blockContents(first, first, 'plain', limit);
    } else if (openings.headerEnd(this.at) !== undefined) {
      kind = first.text === 'if' || first.text === 'switch' ? 'branch' : 'loop';
      start(first, kind);
      this.control(limit);
    } else {
      const head = this.headAt(this.at, limit);
      start(code[this.at++], (kind = head.kind));
      this.simple(first, head, isConstants);
    }
    this.depth--;
    return kind;
  }

  private headAt(index: number, limit: number): Head {
    const isInFunction = this.writer.level === 'function';
    return (
      this.openings.bareStatementAt(index) ??
      headAt(this.code, index, limit, !isInFunction, this.program.language === 'java')
    );
  }

  /** From a keyword that has been written, with the `else`, `catch` or `while` clauses that follow. */
  private control(limit: number): void {
    const { code, writer } = this;
    const first = code[this.at];
    for (let keyword = first; ;) {
      const end = this.openings.headerEnd(this.at++) ?? this.at;
      this.run(keyword, end, this.joins(keyword.index, end));
      if (keyword.text === 'else' && code[this.at]?.text === 'if' && this.at < limit) {
        writer.continue((keyword = code[this.at]), 'space', { anchor: first }, true);
        continue;
      }
      if (this.at >= limit) return;
      const isBraced = code[this.at].text === '{';
      this.body(keyword, limit);
      const next = this.at < limit ? code[this.at].text : '';
      const isHandler = (next === 'catch' || next === 'finally') && first.text === 'try';
      const isElse = next === 'else' && keyword.text === 'if';
      const isDoWhile = next === 'while' && keyword.text === 'do';
      if (!isHandler && !isElse && !isDoWhile) return;
      const afterBlock = isDoWhile ? PLACE.doWhile : PLACE.elseAfterBlock.sub(next);
      writer.place((keyword = code[this.at]), isBraced ? afterBlock : PLACE.elseAfterStatement, { anchor: first });
      if (!isDoWhile) continue;
      this.run(keyword, this.headAt(this.at++, limit).end, true);
      return;
    }
  }

  private body(keyword: Piece, limit: number): void {
    const { code, writer } = this;
    const first = code[this.at];
    const indent = { anchor: keyword, habit: INDENT.level };
    const name = KEYWORDS[this.program.language].has(keyword.text) ? keyword.text : 'macro';
    if (first.text === '{') return this.block(keyword, name === 'switch' ? 'switch' : 'control', limit, name);
    if (first.text === ';') return writer.continue(code[this.at++], SPACE.beforeSemicolon, indent, false);
    this.statement(limit, () => {
      const length = this.isSimple(first.index) ? this.lengthOf(first.index, this.headAt(first.index, limit).end) : 0;
      const size = length === 0 ? 'compound' : length <= SHORT ? 'short' : 'long';
      if (length > MEDIUM || this.mayHaveElse(first.index, limit)) writer.wrap(first, indent);
      else writer.place(first, PLACE.body.sub(size).sub(name), indent);
    });
  }

  /** An `if` like that needs a line of its own for its `else` to line up with. */
  private mayHaveElse(index: number, limit: number): boolean {
    const body = this.code[index].text === 'if' ? this.openings.headerEnd(index) : undefined;
    if (body === undefined || body >= limit) return false;
    const end = this.isSimple(body)
      ? this.headAt(body, limit).end
      : this.code[body].partner && this.code[body].partner.index + 1;
    return end === undefined || this.code[end]?.text === 'else';
  }

  private lengthOf(from: number, to: number): number {
    let length = 0;
    for (let index = from; index < to && length <= LONG; index++) length += this.code[index].text.length;
    return length;
  }

  /** Whether a statement that is wrapped, and need not be, is put on one line. */
  private joins(from: number, to: number): boolean {
    const length = this.lengthOf(from, to);
    if (length > LONG) return false;
    let isWrapped = false;
    for (let index = from + 1; index < to; index++) {
      if (this.code[index].text === '{') return false;
      isWrapped ||= this.writer.gapBefore(this.code[index]).breaks > 0;
    }
    if (!isWrapped && length <= SHORT) return false;
    const habit = length <= MEDIUM ? PLACE.shortStatement : PLACE.longStatement;
    return this.decide(habit, isWrapped ? 'wrapped' : 'joined', this.code[from]) === 'joined';
  }

  private simple(first: Piece, head: Head, isConstants: boolean): void {
    const { code, writer } = this;
    const headEnd = head.body?.index ?? head.end;
    const flush = { anchor: first };
    let from = first.index;
    for (let preamble; (preamble = this.openings.preambleAt(from)) && preamble.end < headEnd; from = preamble.end) {
      this.run(first, preamble.end, false);
      writer.place(code[this.at++], preamble.habit, flush);
    }
    const name = head.owner === 'function' ? this.openings.nameBefore(head.parameters) : undefined;
    if (name && name.index >= this.at) {
      this.run(first, name.index, true);
      const found = writer.gapBefore(name).breaks > 0 ? 'newline' : 'inline';
      if (this.decide(PLACE.functionName, found, name) === 'newline') writer.wrap(name, flush);
      else writer.continue(name, spacingOf(code[name.index - 1], name, this.program.language), flush, true);
      from = this.at++;
    }
    this.run(first, headEnd, !isConstants && this.joins(from, headEnd), isConstants);
    if (!head.body || !head.owner || this.at !== headEnd) return;
    this.block(first, head.owner, head.end, head.owner, head.isEnum);
    this.run(first, head.end, true);
  }

  /** The rest of a statement up to `end`, with any lambdas in it. */
  private run(first: Piece, end: number, joins: boolean, isFlush = false): void {
    const { code, program, writer } = this;
    while (this.at < end) {
      const [before, piece] = [code[this.at - 1], code[this.at]];
      if (piece.text === '{' && isBody(piece, before)) {
        const isClass =
          program.language === 'java' &&
          before.text === ')' &&
          code[(before.partner?.index ?? 0) - 1]?.text !== 'switch';
        this.block(before, isClass ? 'type' : 'lambda', end, 'lambda');
      } else {
        writer.continue(
          piece,
          spacingOf(before, piece, program.language),
          this.continuation(piece, first, isFlush),
          joins,
        );
        this.at++;
      }
    }
  }

  private continuation(piece: Piece, first: Piece, isFlush: boolean): Indent {
    const opener = piece.opener && piece.opener.index >= first.index ? piece.opener : undefined;
    if (!opener) return { anchor: first, habit: isFlush || piece.text === '{' ? undefined : INDENT.continuation };
    if (piece.partner === opener) return { anchor: opener };
    const isHanging = piece.index === opener.index + 1 || this.code[opener.index + 1].startsLine;
    if (opener.text === '{' && isHanging) return { anchor: opener, habit: INDENT.level };
    return { anchor: opener, habit: INDENT.continuation, bracket: isHanging ? undefined : opener };
  }

  /** The gap inside the braces, if a block goes on one line. */
  private oneLineGap(open: Piece, owner: Owner): 'none' | 'space' | undefined {
    const [habit, close] = [SHORT_BLOCK[owner], open.partner];
    if (!habit || !close || close.index === open.index + 1 || this.lengthOf(open.index, close.index) > MEDIUM)
      return undefined;
    const inner = this.code.slice(open.index + 1, close.index + 1);
    const isPlain = (piece: Piece, at: number): boolean =>
      piece.gapStart === this.code[piece.index - 1].end &&
      piece.text !== '{' &&
      this.openings.headerEnd(open.index + 1 + at) === undefined;
    if (!inner.every(isPlain)) return undefined;
    const isOnOneLine = inner.every((piece) => this.writer.gapBefore(piece).breaks === 0);
    const found = open.isAdded
      ? undefined
      : !isOnOneLine
        ? 'newline'
        : this.writer.gapBefore(inner[0]).text
          ? 'space'
          : 'none';
    const count = inner.filter(({ text }) => text === ';').length > 1 ? 'several' : 'one';
    const choice = this.decide(habit.sub(count), found, open);
    return choice === 'newline' ? undefined : (choice as 'none' | 'space');
  }

  /** From a `{` that has not been written. */
  private block(first: Piece, owner: Owner, limit: number, name: string, isEnum = false): void {
    const { code, writer } = this;
    const open = code[this.at++];
    const oneLine = this.oneLineGap(open, owner);
    const indent = { anchor: first, habit: INDENT.brace };
    if (!oneLine || !open.partner) {
      const group = owner === 'switch' ? 'control' : owner;
      writer.place(open, PLACE.brace.sub(group).sub(name === owner ? 'own' : name), indent);
      return this.blockContents(open, first, owner, limit, isEnum);
    }
    writer.continue(open, SPACE.afterGroup.sub('{'), indent, true);
    writer.continue(code[this.at++], oneLine, { anchor: first, habit: INDENT.level }, true);
    this.run(first, open.partner.index, true);
    writer.continue(code[this.at++], oneLine, { anchor: first }, true);
  }

  private blockContents(open: Piece, first: Piece, owner: Owner, limit: number, isEnum = false): void {
    const { writer } = this;
    const [close, outerLevel] = [open.partner, writer.level];
    const anchor = open.startsLine ? open : first;
    const isBraceIndented = open.startsLine && open.indent !== first.indent;
    const inner = { anchor, habit: isBraceIndented ? INDENT.afterBrace : (INNER_INDENTS[owner] ?? INDENT.level) };
    if (close?.index === this.at) {
      writer.place(this.code[this.at++], PLACE.emptyBlock.sub(owner), { anchor }, inner);
      return;
    }
    [writer.level, writer.last] = [LEVELS[owner] ?? 'function', 'opening'];
    this.sequence(close?.index ?? limit, inner, isEnum);
    if (close) writer.line(this.code[this.at++], 'closing', { anchor }, inner);
    writer.level = outerLevel;
  }
}
