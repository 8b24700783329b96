import { HashIndex } from '../features/hashing';
import { VIEW_MASK, VIEW_WEIGHTS } from '../features/views';
import { allFinite, demand } from './checks';
import { arrayIn, type Arrays } from './container';
import type { Network } from './model';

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

/** A feature counts more when few authors use it, and when those who do keep using it. */
export function importanceOf(hash: number, files: number, users: number, authors: number): number {
  const rarity = Math.log((authors + 1) / (users + 0.5)) + 0.3;
  return VIEW_WEIGHTS[hash & VIEW_MASK] * rarity * Math.sqrt(files / users);
}

/** `rows` has -1 for a feature with no row. Those take their share of the length, so unfamiliar code scores low. */
export function inputOf(network: Stylonet, rows: Int32Array, hashAt: (at: number) => number): Input {
  const { importance } = network;
  const unfamiliar = VIEW_WEIGHTS.map((_, view) => importanceOf(view, 1, 1, network.authors) ** 2);
  let [squares, known] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    squares += row < 0 ? unfamiliar[hashAt(at) & VIEW_MASK] : importance[row] ** 2;
    if (row >= 0) rows[known++] = row;
  }
  return { rows: rows.subarray(0, known), scale: known === 0 ? 0 : INPUT_LENGTH / Math.sqrt(squares) };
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

/** Where the row keeps its weight for this author, or -1. Columns are sorted within a row. */
export function weightIndex({ rowStarts, columns }: Stylonet, row: number, author: number): number {
  let [low, high] = [rowStarts[row], rowStarts[row + 1]];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (columns[middle] === author) return middle;
    if (columns[middle] < author) low = middle + 1;
    else high = middle;
  }
  return -1;
}

export function networkOf(stylonet: Stylonet): Network {
  const { hashes, importance, rowStarts, columns, weights } = stylonet;
  let vocabulary: HashIndex | undefined;
  return {
    arrays: { hashes, importance, rowStarts, columns, weights },
    scoresOf({ hashes: features }) {
      vocabulary ??= HashIndex.of(hashes);
      const rows = new Int32Array(features.length);
      for (let at = 0; at < features.length; at++) rows[at] = vocabulary.find(features[at]);
      return scoresOf(
        stylonet,
        inputOf(stylonet, rows, (at) => features[at]),
      );
    },
  };
}

export function readStylonet(arrays: Arrays, authors: number): Network {
  const hashes = arrayIn(arrays, 'hashes', 'i32');
  const importance = arrayIn(arrays, 'importance', 'f32');
  const rowStarts = arrayIn(arrays, 'rowStarts', 'i32');
  const columns = arrayIn(arrays, 'columns', 'u16');
  const weights = arrayIn(arrays, 'weights', 'f32');
  demand(importance.length === hashes.length && allFinite(importance), 'importance');
  demand(weights.length === columns.length && allFinite(weights), 'weights');
  demand(rowStarts[0] === 0 && rowStarts[hashes.length] === columns.length, 'rows');
  for (let row = 0; row < hashes.length; row++) demand(rowStarts[row] <= rowStarts[row + 1], 'rows');
  for (let at = 0; at < columns.length; at++) demand(columns[at] < authors, 'columns');
  return networkOf({ authors, hashes, importance, rowStarts, columns, weights });
}
