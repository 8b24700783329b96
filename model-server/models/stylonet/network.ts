import { VIEW_MASK } from '../../features/grams';
import { HashIndex } from '../../features/hashing';
import { allFinite, demand } from '../checks';
import { arrayIn, type Arrays } from '../container';
import type { Network } from '../model';

/**
 * A bag of sparse embeddings. A feature's row has a weight for each author who used it in training, and the rows of
 * a file's features add up to the authors' scores.
 */
export interface Stylonet {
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

/** A file as the network takes it: each of its rows counts its `importance` times `scale`. */
export interface Input {
  rows: Int32Array;
  scale: number;
}

const INPUT_LENGTH = 1.6;

/**
 * Takes over `rows`, which has for each feature its row, or else the complement of its view. Features with no row take
 * their share of the input's length, so unfamiliar code scores low.
 */
export function inputOf({ importance, unfamiliar }: Stylonet, rows: Int32Array): Input {
  let squares = 0;
  let known = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const value = row < 0 ? unfamiliar[~row] : importance[row];
    squares += value * value;
    if (row >= 0) rows[known++] = row;
  }
  return { rows: rows.subarray(0, known), scale: squares === 0 ? 0 : INPUT_LENGTH / Math.sqrt(squares) };
}

export function noRowFor(hash: number): number {
  return ~(hash & VIEW_MASK);
}

export function addRow(
  { rowStarts, columns, weights }: Stylonet,
  row: number,
  times: number,
  scores: Float64Array,
): void {
  for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) scores[columns[at]] += times * weights[at];
}

export function scoresOf(network: Stylonet, { rows, scale }: Input): Float64Array {
  const scores = new Float64Array(network.authors);
  for (let at = 0; at < rows.length; at++) addRow(network, rows[at], scale * network.importance[rows[at]], scores);
  return scores;
}

export function networkOf(stylonet: Stylonet): Network {
  const { hashes, importance, unfamiliar, rowStarts, columns, weights } = stylonet;
  let vocabulary: HashIndex | undefined;
  return {
    arrays: { hashes, importance, unfamiliar, rowStarts, columns, weights },
    scoresOf({ hashes: features }) {
      vocabulary ??= HashIndex.of(hashes);
      const rows = new Int32Array(features.length);
      for (let at = 0; at < features.length; at++) {
        const row = vocabulary.find(features[at]);
        rows[at] = row < 0 ? noRowFor(features[at]) : row;
      }
      return scoresOf(stylonet, inputOf(stylonet, rows));
    },
  };
}

export function readStylonet(arrays: Arrays, authors: number): Network {
  const hashes = arrayIn(arrays, 'hashes', 'i32');
  const importance = arrayIn(arrays, 'importance', 'f32');
  const unfamiliar = arrayIn(arrays, 'unfamiliar', 'f32');
  const rowStarts = arrayIn(arrays, 'rowStarts', 'i32');
  const columns = arrayIn(arrays, 'columns', 'u16');
  const weights = arrayIn(arrays, 'weights', 'f32');
  demand(importance.length === hashes.length && allFinite(importance), 'importance');
  demand(unfamiliar.length === VIEW_MASK + 1 && allFinite(unfamiliar), 'importance');
  demand(weights.length === columns.length && allFinite(weights), 'weights');
  demand(rowStarts[0] === 0 && rowStarts[hashes.length] === columns.length, 'rows');
  for (let row = 0; row < hashes.length; row++) demand(rowStarts[row] <= rowStarts[row + 1], 'rows');
  for (let at = 0; at < columns.length; at++) demand(columns[at] < authors, 'columns');
  return networkOf({ authors, hashes, importance, unfamiliar, rowStarts, columns, weights });
}
