import { max } from 'd3-array';
import type { Program } from '../../semantics/program.ts';
import { lineNumberUses } from '../../style/vet.ts';
import type { Step } from '../attribute.ts';
import { withBraces } from './braces.ts';
import type { Decide } from './habits.ts';
import { Output } from './output.ts';
import { piecesOf, type Piece } from './pieces.ts';
import { pinGaps } from './pins.ts';
import { assignRoles } from './roles.ts';
import { Statements } from './statements.ts';
import { Writer } from './writer.ts';

function walk(program: Program, pieces: readonly Piece[], decide: Decide, output?: Output): void {
  const code = pieces.filter(({ isCode }) => isCode);
  assignRoles(code, program.language);
  new Statements(program, code, new Writer(program, pieces, decide, output), decide).file();
}

/** Shows `decide` every place that has a habit. Measuring and rewriting share this walk, so they cannot disagree. */
export function survey(program: Program, decide: Decide): void {
  const [pieces] = withBraces(program, piecesOf(program), decide);
  walk(program, pieces, decide);
}

/** The steps that give every place what `decide` says. */
export function layOut(program: Program, decide: Decide): Step[] {
  const written = piecesOf(program);
  pinGaps(program, written);
  const fixedUpTo = max(lineNumberUses(program), ({ end }) => end) ?? -1;
  for (const piece of written) piece.keepsLine = piece.start < fixedUpTo;
  const [pieces, refusals] = withBraces(program, written, decide);
  const output = new Output(program);
  walk(program, pieces, decide, output);
  return [...refusals, ...output.steps];
}
