import { VIEW_MASK } from '../../features/grams.ts';

/**
 * A bag of sparse embeddings. A feature's row has a weight for each author who used it in training, and the rows of
 * a file's features add up to the authors' scores.
 */
export interface Bag {
  authors: number;
  /** By row: the feature's hash. */
  hashes: Int32Array;
  /** By row: how much the feature counts in a file that has it. */
  importance: Float32Array;
  /** By view: the same for a feature that has no row. */
  unfamiliar: Float32Array;
  /** By row, and one more: where its `columns` and `weights` start. */
  rowStarts: Int32Array;
  /** The author that each weight speaks for. */
  columns: Uint16Array;
  weights: Float32Array;
}

/** For each of a file's features its row, or else what `noRowFor` makes of its hash. */
export type Found = Int32Array;

/** A file as a bag takes it: each of its rows counts its `importance` times `scale`. */
export interface Input {
  rows: Int32Array;
  scale: number;
}

const INPUT_LENGTH = 1.6;

/** Negative, and still enough of the hash for its view and for the gate. */
export function noRowFor(hash: number): number {
  return hash | (1 << 31);
}

/** Features with no row take their share of the input's length, so unfamiliar code scores low. */
export function inputOf(
  { importance, unfamiliar }: Bag,
  found: Found,
  rows: Int32Array = new Int32Array(found.length),
): Input {
  let squares = 0;
  let known = 0;
  for (let at = 0; at < found.length; at++) {
    const row = found[at];
    const value = row < 0 ? unfamiliar[row & VIEW_MASK] : importance[row];
    squares += value * value;
    if (row >= 0) rows[known++] = row;
  }
  return { rows: rows.subarray(0, known), scale: squares === 0 ? 0 : INPUT_LENGTH / Math.sqrt(squares) };
}

export function addRow({ rowStarts, columns, weights }: Bag, row: number, times: number, scores: Float64Array): void {
  for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) scores[columns[at]] += times * weights[at];
}

export function addScores(bag: Bag, found: Found, share: number, scores: Float64Array): void {
  const { rows, scale } = inputOf(bag, found);
  for (let at = 0; at < rows.length; at++) addRow(bag, rows[at], share * scale * bag.importance[rows[at]], scores);
}
