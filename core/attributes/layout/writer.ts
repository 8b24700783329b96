import { showsCpp11 } from '../../semantics/dialect.ts';
import type { Program } from '../../semantics/program.ts';
import { isToolComment } from '../../semantics/tool-comments.ts';
import { LINE_NUMBER_REASON } from '../../style/vet.ts';
import { gapReader, INLINE_GAPS, needsSpace, type Gap } from './gaps.ts';
import { BREAKS, INDENT, PLACE, SPACE, type Decide, type Habit } from './habits.ts';
import { indentationOf, levelOf, type Indent } from './indents.ts';
import { directiveKind, linesBetween, type Level } from './lines.ts';
import type { Output } from './output.ts';
import type { Piece } from './pieces.ts';
import { assignRoles } from './roles.ts';
import { directiveSpacingOf, type Spacing } from './spacing.ts';

const SHORT_LINE = 24;

/** A backslash with white space beside it, which therefore parts two tokens. */
const CONTINUATION = /^(?:[ \t]+\\\n[ \t]*|\\\n[ \t]+)$/;

/** How many brackets stand open around a piece. */
function depthOf({ opener, partner }: Piece): number {
  return opener ? depthOf(opener) + Number(partner !== opener) : 0;
}

/** Decides the gap before each piece, in order. It is told of code, and places comments and directives itself. */
export class Writer {
  /** The kind of thing that was written last, and what it stands in. */
  last = 'start';
  level: Level = 'file';
  private next = 0;
  private previous: Piece | undefined;
  private readonly readGap: (start: number, end: number) => Gap;
  private readonly program: Program;
  private readonly pieces: readonly Piece[];
  private readonly decide: Decide;
  private readonly output: Output | undefined;

  constructor(program: Program, pieces: readonly Piece[], decide: Decide, output?: Output) {
    this.program = program;
    this.pieces = pieces;
    this.decide = decide;
    this.output = output;
    this.readGap = gapReader(program.text);
  }

  gapBefore(piece: Piece): Gap {
    return this.readGap(piece.gapStart, piece.start);
  }

  /** Starts a statement, or closes a block, on a line of its own. */
  line(piece: Piece, kind: string, indent: Indent, commentIndent = indent): void {
    this.writeUpTo(piece, commentIndent, true);
    this.write(piece, this.sharesLineWithComment(piece) ? undefined : this.linesBefore(piece, kind), indent);
  }

  /** Puts a piece on this line or the next, as `habit` decides. */
  place(piece: Piece, habit: Habit, indent: Indent, commentIndent = indent): void {
    const { breaks, name } = this.gapBefore(piece);
    const found = piece.isAdded ? undefined : breaks > 0 ? 'newline' : name;
    if (this.writeUpTo(piece, commentIndent, false)) this.writeAfterAside(piece, indent);
    else this.write(piece, this.ask(habit, found, piece), indent);
  }

  /** Goes on with a statement. A line break that is there stays, unless it `joins`. */
  continue(piece: Piece, spacing: Spacing, indent: Indent, joins: boolean): void {
    const { breaks, name } = this.gapBefore(piece);
    if (this.writeUpTo(piece, indent, false) || (breaks > 0 && !joins)) this.writeAfterAside(piece, indent);
    else if (typeof spacing === 'object') this.write(piece, this.ask(spacing, name, piece), indent);
    else this.write(piece, spacing ?? (breaks > 0 ? 'space' : undefined), indent);
  }

  /** Whether a short statement that follows another was put beside it, as in `int n; cin >> n;`. */
  placeBeside(piece: Piece, kind: string): boolean {
    const { previous } = this;
    const { breaks, name } = this.gapBefore(piece);
    if (previous?.text !== ';' || this.pieces[this.next] !== piece || breaks > 1) return false;
    if (previous.column - previous.indent.length > SHORT_LINE) return false;
    const choice = this.ask(PLACE.shortStatements.sub(this.last).sub(kind), name, piece);
    if (choice !== 'newline') this.write(piece, choice, {});
    return choice !== 'newline';
  }

  /** Like `continue`, but on the next line in any case. */
  wrap(piece: Piece, indent: Indent): void {
    if (this.writeUpTo(piece, indent, false)) this.writeAfterAside(piece, indent);
    else this.write(piece, 'newline', indent);
  }

  finish(): void {
    const end = this.pieces[this.pieces.length - 1];
    this.writeUpTo(end, { habit: INDENT.margin }, true);
    if (!this.previous) return;
    const choice = this.ask(PLACE.fileEnd, this.gapBefore(end).name, end);
    this.write(end, choice === 'none' && !this.previous.isCode ? 'newline' : choice, {});
    this.output?.endStep();
  }

  private ask(habit: Habit, found: string | undefined, piece: Piece): string {
    const isKnown = found !== undefined && !piece.isAdded && habit.choices.includes(found);
    return this.decide(habit, isKnown ? found : undefined, { start: piece.gapStart, end: piece.start });
  }

  private sharesLineWithComment(piece: Piece): boolean {
    return this.previous?.kind === 'comment' && this.gapBefore(piece).breaks === 0 && !piece.isAdded;
  }

  private keptLines(piece: Piece): string {
    return BREAKS[Number(this.gapBefore(piece).breaks > 1)];
  }

  private linesBefore(piece: Piece, kind: string): string {
    const habit = linesBetween(this.last, kind, this.level);
    return habit ? this.ask(habit, this.gapBefore(piece).name, piece) : this.keptLines(piece);
  }

  private writeAfterAside(piece: Piece, indent: Indent): void {
    this.write(piece, this.sharesLineWithComment(piece) ? undefined : this.keptLines(piece), indent);
  }

  /** Writes the comments and directives that come before a piece of code, and says if there were any. */
  private writeUpTo(piece: Piece, indent: Indent, isBetweenStatements: boolean): boolean {
    const from = this.next;
    for (let aside = this.pieces[from]; aside !== piece; aside = this.pieces[this.next]) {
      const isComment = aside.kind === 'comment';
      if (isComment && this.previous && this.gapBefore(aside).breaks === 0) {
        this.writeTrailingComment(aside);
        continue;
      }
      const kind = isComment ? 'comment' : directiveKind(this.pieces[this.next + 1]?.text);
      const lines = isBetweenStatements ? this.linesBefore(aside, kind) : this.keptLines(aside);
      const place = isComment ? indent : { ...indent, unless: INDENT.directive };
      this.write(aside, this.sharesLineWithComment(aside) ? undefined : lines, place);
      if (!isComment) this.writeDirective(aside);
      else if (aside.pin === undefined && !isToolComment(this.program, aside)) this.output?.shiftComment(aside);
      this.last = kind;
    }
    return this.next > from;
  }

  private writeTrailingComment(comment: Piece): void {
    const after = this.pieces[this.next + 1];
    const endsLine = after.start === after.end || this.gapBefore(after).breaks > 0;
    this.write(comment, endsLine ? this.ask(SPACE.comment, this.gapBefore(comment).name, comment) : undefined, {});
  }

  private writeDirective(hash: Piece): void {
    let end = this.next;
    while (this.pieces[end]?.inDirective && this.pieces[end].kind !== 'directive') end++;
    while (end > this.next && this.pieces[end - 1].kind === 'comment') end--;
    const rest = this.pieces.slice(this.next, end);
    const run = [hash, ...rest.filter((piece) => piece.kind !== 'comment')];
    const { language } = this.program;
    if (run.length > 3) assignRoles(run, language);
    let index = 0;
    for (const piece of rest) {
      if (piece.kind !== 'comment') index++;
      if (CONTINUATION.test(this.gapBefore(piece).text)) {
        this.commit(piece, ` \\\n${hash.indent}${levelOf(this.decide, piece).repeat(1 + depthOf(piece))}`);
        continue;
      }
      const isBesideComment = piece.kind === 'comment' || this.previous?.kind === 'comment';
      const spacing = isBesideComment ? undefined : directiveSpacingOf(run, index, language);
      this.write(
        piece,
        typeof spacing === 'object' ? this.ask(spacing, this.gapBefore(piece).name, piece) : spacing,
        {},
      );
    }
  }

  private breakText(piece: Piece, breaks: number, gap: Gap, indent: Indent): string {
    const hadBreak = gap.breaks > 0 && !gap.isFrozen;
    const indentation = indentationOf(piece, hadBreak ? gap.indent : undefined, indent, this.decide);
    const trailing = hadBreak ? (gap.trailing ? 'space' : 'none') : undefined;
    const lineEnd = this.previous?.isCode && this.ask(SPACE.lineEnd, trailing, piece) === 'space' ? ' ' : '';
    if (breaks === 1) return `${lineEnd}\n${indentation}`;
    const blank = hadBreak && gap.breaks > 1 && gap.indent ? (gap.blank ? 'as code' : 'none') : undefined;
    const blankLine = this.ask(INDENT.blankLine, blank, piece) === 'none' ? '\n' : `${indentation}\n`;
    return `${lineEnd}\n${blankLine.repeat(breaks - 1)}${indentation}`;
  }

  /** With no choice, the gap stays. */
  private write(piece: Piece, choice: string | undefined, indent: Indent): void {
    const { previous } = this;
    const gap = this.gapBefore(piece);
    let breaks = choice === undefined ? gap.breaks : BREAKS.indexOf(choice) + 1;
    let text = gap.text;
    if (piece.keepsLine && breaks !== gap.breaks) {
      this.output?.refuse(piece, LINE_NUMBER_REASON);
      breaks = gap.breaks;
      if (breaks === 0) choice = undefined;
    }
    if (choice !== undefined && !gap.isFrozen) {
      text = breaks > 0 ? this.breakText(piece, breaks, gap, indent) : (INLINE_GAPS[choice] as string);
      const { program } = this;
      const isSplit =
        previous?.role === 'angle-close' &&
        piece.role === 'angle-close' &&
        (program.language === 'java' || showsCpp11(program));
      const isNewlyTight = text === '' && (gap.text !== '' || piece.gapStart !== previous?.end);
      if (isNewlyTight && previous && piece.text && !isSplit && needsSpace(previous, piece, this.program.language))
        text = ' ';
    }
    this.commit(piece, text, gap);
  }

  private commit(piece: Piece, wanted: string, gap = this.gapBefore(piece)): void {
    const { previous } = this;
    let text = wanted;
    if (piece.pin !== undefined && text !== gap.text) {
      this.output?.refuse(piece, piece.pin);
      text = gap.text;
    }
    const lineStart = text.length > 0 && text !== ' ' ? text.lastIndexOf('\n') + 1 : 0;
    piece.startsLine = lineStart > 0 || !previous;
    piece.oldIndent = gap.breaks > 0 || !previous ? gap.indent : previous.oldIndent;
    piece.indent = previous && lineStart === 0 ? previous.indent : text.slice(lineStart);
    piece.column = text.length - lineStart + (previous && lineStart === 0 ? previous.column + previous.text.length : 0);
    this.output?.write(piece, text, gap.text);
    this.previous = piece;
    this.next++;
  }
}
