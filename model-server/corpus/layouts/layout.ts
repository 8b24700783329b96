import type { Claim } from '../people.ts';

export interface Place extends Claim {
  group?: string;
  /** The rest of the path, which the author chose. */
  below: string;
}

/** By name, a file's place, or nothing if it has none. `outer` is the name of the folder that the names are in. */
export type Layout = (names: readonly string[], outer: string) => (Place | undefined)[];

export function areMost<T>(items: readonly T[], isSuch: (item: T) => unknown, share = 0.5): boolean {
  return items.filter(isSuch).length > share * items.length;
}
