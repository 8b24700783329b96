import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

export const DEFAULT_SEED = 1;

/** Uniform in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number = DEFAULT_SEED): Random {
  // Neighbouring seeds start an LCG with nearly the same number, so they are spread first.
  return randomLcg((Math.imul(seed, 0x9e3779b1) >>> 0) / 2 ** 32);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return shuffler(random)([...items]);
}
