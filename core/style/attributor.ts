import type { Profile } from './profile.ts';

/** A model, as far as restyling needs to know it. */
export interface Attributor {
  authors: readonly string[];
  /** In the order of `authors`. */
  profiles: readonly Profile[];
  /** The indexes of the authors who wrote the language in question. */
  writers: readonly number[];
  /** For each text, a probability per author. */
  probabilities(texts: readonly string[]): Promise<ArrayLike<number>[]>;
}
