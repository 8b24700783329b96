import { combine, HashIndex } from './hashing.ts';

/** The ways in which a file is read. A feature is a hash whose lowest bits are its view. */
export const VIEWS = { tokens: 0, blinded: 1, layout: 2, names: 3, prose: 4, lineBreaks: 5 } as const;
export const VIEW_MASK = 7;

/** The set of a file's hashed n-grams. */
export class Grams {
  private readonly found: HashIndex;

  constructor(characters: number) {
    this.found = new HashIndex(Math.min(1.5 * characters, 8000));
  }

  add(view: number, hash: number): void {
    this.found.add((hash & ~VIEW_MASK) | view);
  }

  /** The runs of items that begin at `start`, and end no later than `end`. */
  addPrefixes(view: number, items: readonly number[], start = 0, end = items.length): void {
    for (let at = start, hash = view; at < end; at++) this.add(view, (hash = combine(hash, items[at])));
  }

  /** Every run of up to `longest` items. */
  addRuns(view: number, items: readonly number[], longest: number): void {
    for (let start = 0; start < items.length; start++) {
      this.addPrefixes(view, items, start, Math.min(start + longest, items.length));
    }
  }

  hashes(): Int32Array {
    return this.found.hashes();
  }
}
