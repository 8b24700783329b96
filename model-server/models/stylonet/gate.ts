/**
 * Logistic regression on whether a file has been restyled. The habits that a tool can forge are the very ones that
 * settle hard cases, so one set of weights can't be both accurate and hard to mislead. The gate chooses between two.
 */
import type { Found } from './bag.ts';

/** A weight for each bucket of hashes. Most of what gives restyling away is in no original, and so has no row. */
export type Gate = Float32Array;

export const GATE_SIZE = 2 ** 19;
const NEGLIGIBLE_ERROR = 0.01;

/** `hashes` are by row, or in training by the feature's number. */
function bucketOf(hashes: Int32Array, row: number): number {
  return ((row < 0 ? row : hashes[row]) >>> 3) & (GATE_SIZE - 1);
}

export function chanceOfRestyling(gate: Gate, hashes: Int32Array, found: Found): number {
  let total = 0;
  for (let at = 0; at < found.length; at++) total += gate[bucketOf(hashes, found[at])];
  return 1 / (1 + Math.exp(-total / Math.sqrt(found.length + 1)));
}

/** One step of gradient descent on the cross-entropy. */
export function teachGate(gate: Gate, hashes: Int32Array, found: Found, isRestyled: boolean, rate: number): void {
  const error = chanceOfRestyling(gate, hashes, found) - Number(isRestyled);
  if (Math.abs(error) < NEGLIGIBLE_ERROR) return;
  const change = (rate * error) / Math.sqrt(found.length + 1);
  for (let at = 0; at < found.length; at++) gate[bucketOf(hashes, found[at])] -= change;
}
