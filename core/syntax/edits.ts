import type { Range } from './ranges.ts';

/** New text is written with `\n`; it gets the file's own line ends when it is vetted. */
export interface Edit extends Range {
  text: string;
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

export function replace({ start, end }: Range, text: string): Edit {
  return { start, end, text };
}

/** Insertions at one offset keep their order, and come before a replacement that starts there. */
export function inOrder(edits: readonly Edit[]): Edit[] {
  return [...edits].sort((a, b) => a.start - b.start || a.end - b.end);
}

/** The text of `range` with the edits, which lie inside it and do not overlap, applied. */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  range: Range = { start: 0, end: text.length },
): string {
  let result = '';
  let copied = range.start;
  for (const edit of inOrder(edits)) {
    if (edit.start < copied) throw new Error(`Edits overlap at offset ${edit.start}`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied, range.end);
}

export function isSameReplacement(a: Edit, b: Edit): boolean {
  return a.start < a.end && a.start === b.start && a.end === b.end && a.text === b.text;
}
