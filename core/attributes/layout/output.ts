import { refuse } from '../../refusal.ts';
import type { Program } from '../../semantics/program.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import { isBlank } from '../../syntax/lines.ts';
import type { Liberty, Step } from '../attribute.ts';
import type { Piece } from './pieces.ts';

/** Gaps are judged from the tokens, by `pins.ts`, and braces by `braces.ts`. */
export const LIBERTIES: Liberty[] = ['directives', 'macro-arguments', 'macro-names', 'comments', 'parse-errors'];

/** Turns the gaps that were decided into steps: one for each line, or for a statement whose braces change. */
export class Output {
  readonly steps: Step[] = [];
  private edits: Edit[] = [];
  private copied: number;
  /** Added braces, with their gaps, that wait for the next of the user's own tokens. */
  private added = '';
  private bonds = 0;
  private lastRefusal = '';

  constructor(program: Program) {
    this.copied = Number(program.text[0] === '\ufeff');
  }

  write(piece: Piece, gap: string, oldGap: string): void {
    this.bonds += piece.bonds;
    if (piece.isAdded) {
      this.added += gap + piece.text;
      return;
    }
    if (gap !== oldGap || this.added || piece.gapStart !== this.copied) {
      this.edits.push({ start: this.copied, end: piece.start, text: this.added + gap });
    }
    [this.added, this.copied] = ['', piece.end];
    if (piece.startsLine && piece.kind !== 'comment') this.endStep();
  }

  /** The inner lines of a comment move with its first, unless some are indented less than that. */
  shiftComment(comment: Piece): void {
    const { text, oldIndent, indent } = comment;
    if (oldIndent === indent || !text.startsWith('/*') || /\\[ \t]*[\r\n]/.test(text)) return;
    const [first, ...others] = text.split(/\r\n|\r|\n/);
    if (others.length === 0 || others.some((line) => !isBlank(line) && !line.startsWith(oldIndent))) return;
    const shifted = others.map((line) => (isBlank(line) ? '' : indent + line.slice(oldIndent.length)));
    this.edits.push(replace(comment, [first, ...shifted].join('\n')));
  }

  refuse({ start, end }: Piece, reason: string): void {
    if (reason && reason !== this.lastRefusal) this.steps.push({ start, end, rewrite: () => refuse(reason) });
    this.lastRefusal = reason;
  }

  endStep(): void {
    const { edits } = this;
    this.lastRefusal = '';
    if (edits.length === 0 || this.bonds > 0) return;
    const range = { start: edits[0].start, end: edits[edits.length - 1].end };
    this.steps.push({ ...range, rewrite: () => ({ edits, liberties: LIBERTIES }) });
    this.edits = [];
  }
}
