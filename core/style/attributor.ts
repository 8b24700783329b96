import type { Style } from './style';

/** A model, as far as restyling needs to know it. */
export interface Attributor {
  authors: readonly string[];
  /** In the order of `authors`. */
  profiles: readonly Style[];
  /** For each text, a probability per author. */
  probabilities(texts: readonly string[]): Promise<ArrayLike<number>[]>;
}
