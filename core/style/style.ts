/** How often an attribute has one value. */
export interface Tally {
  value: string;
  count: number;
  /** What the value is used for, where that matters to an imitator: a name may be a loop counter or a result. */
  role?: string;
}

/** By attribute id, the values in use, commonest first. A profile is the style of several files. Plain JSON. */
export type Style = Record<number, Tally[]>;

/** What has no `count`, such as a site, counts once. */
export function mergeTallies(tallies: readonly (Omit<Tally, 'count'> & { count?: number })[]): Tally[] {
  const merged = new Map<string, Tally>();
  for (const { value, role, count = 1 } of tallies) {
    const key = role ? `${role}\n${value}` : value;
    const same = merged.get(key);
    if (same) same.count += count;
    else merged.set(key, role ? { value, count, role } : { value, count });
  }
  return [...merged.values()].sort((a, b) => b.count - a.count);
}

export function withoutRoles(tallies: readonly Tally[]): Tally[] {
  return mergeTallies(tallies.map(({ value, count }) => ({ value, count })));
}

export function mergeStyles(styles: readonly Style[]): Style {
  const ids = new Set(styles.flatMap((style) => Object.keys(style).map(Number)));
  return Object.fromEntries([...ids].map((id) => [id, mergeTallies(styles.flatMap((style) => style[id] ?? []))]));
}

function isTally(tally: unknown): boolean {
  const { value, count, role = '' } = (tally ?? {}) as Partial<Record<string, unknown>>;
  return (
    typeof value === 'string' && typeof role === 'string' && typeof count === 'number' && count > 0 && count < Infinity
  );
}

/** For a style that was read from a file. What its values may put into code is for each attribute to check. */
export function isStyle(style: unknown): style is Style {
  if (typeof style !== 'object' || style === null || Array.isArray(style)) return false;
  return Object.entries(style).every(
    ([id, tallies]) => /^\d+$/.test(id) && Array.isArray(tallies) && tallies.every(isTally),
  );
}
