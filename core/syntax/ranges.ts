/** Offsets are UTF-16 units into the text as the user has it. */
export interface Range {
  start: number;
  end: number;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function at(offset: number): Range {
  return { start: offset, end: offset };
}

/** Among sorted ranges that do not nest, the index of the first that ends after `offset`. */
export function firstEndingAfter(ranges: readonly Range[], offset: number): number {
  let low = 0;
  for (let high = ranges.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ranges[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Those of the sorted ranges that overlap `range`; if it has no width, the one that it lies strictly inside. */
export function overlapping<T extends Range>(ranges: readonly T[], range: Range): T[] {
  const from = firstEndingAfter(ranges, range.start);
  let to = from;
  while (to < ranges.length && ranges[to].start < range.end) to++;
  return ranges.slice(from, to);
}

export function hullOf(ranges: readonly Range[]): Range {
  return ranges.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}

/** Of ranges that are sorted, outer before inner, those that are inside no other. */
export function outermostOf<T extends Range>(ranges: readonly T[]): T[] {
  let end = 0;
  return ranges.filter((range) => range.start >= end && (end = range.end) >= 0);
}
