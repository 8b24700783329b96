/** Anyone can write a file with a valid checksum, so each part of a model is checked as it is read. */
import { UserError } from '../../core/errors.ts';

export function demand(isValid: boolean, part: string): asserts isValid {
  if (!isValid) throw new UserError(`is a damaged model: invalid ${part}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

export function allFinite(numbers: Float32Array): boolean {
  let total = 0;
  for (let at = 0; at < numbers.length; at++) total += numbers[at];
  return Number.isFinite(total);
}

export function demandNoDivergence(isFinite: boolean): void {
  if (!isFinite) throw new UserError('training diverged, so no model was saved: try a lower learningRate');
}
