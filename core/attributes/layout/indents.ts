import { INDENT, INDENTS, type Decide, type Habit } from './habits.ts';
import type { Piece } from './pieces.ts';

/** How far a line is indented: by a habit, from the line that `anchor` is on. With no habit, just as far. */
export interface Indent {
  anchor?: Piece;
  habit?: Habit;
  /** A continued line may be aligned with what follows this bracket. */
  bracket?: Piece;
  /** Whether to indent such a line at all. */
  unless?: Habit;
}

const NAMES = new Map([...INDENTS].map(([name, text]) => [text, name]));

export function levelOf(decide: Decide, at: Piece): string {
  return INDENTS.get(decide(INDENT.level, undefined, at)) as string;
}

/** The indentation for the line that `piece` starts. `old` is what it has, if it starts one now. */
export function indentationOf(piece: Piece, old: string | undefined, indent: Indent, decide: Decide): string {
  const { anchor, habit, bracket, unless } = indent;
  const [base, oldBase] = [anchor?.indent ?? '', anchor?.oldIndent ?? ''];
  if (unless) {
    const found = old === undefined || !anchor ? undefined : old === '' ? 'none' : 'as code';
    if (decide(unless, found, piece) === 'none') return '';
  }
  if (!habit) return base;
  let found = !unless && old?.startsWith(oldBase) ? NAMES.get(old.slice(oldBase.length)) : undefined;
  if (bracket && old !== undefined && (found === undefined || old.length === bracket.column + 1)) found = 'aligned';
  const choice = decide(habit, found && habit.choices.includes(found) ? found : undefined, piece);
  if (choice === 'aligned' && bracket) return bracket.indent.padEnd(bracket.column + 1);
  const step = INDENTS.get(choice);
  if (step !== undefined && (step === '' || habit === INDENT.level || habit === INDENT.margin)) return base + step;
  // A target that mixes tabs and spaces is not followed in that.
  const level = levelOf(decide, piece);
  return base + (step && step[0] === level[0] ? step : level);
}
