import { diffLines } from 'diff';
import type { Edit } from './edits.ts';

/** Past this many changed lines, finding the unchanged ones takes longer than it is worth. */
const MAX_CHANGED_LINES = 2000;

/** Replaces only the lines that differ, so that the cursor, folds and breakpoints stay where they are. */
export function editsBetween(before: string, after: string): Edit[] {
  const changes = diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return [{ start: 0, end: before.length, text: after }];
  const edits: Edit[] = [];
  let offset = 0;
  for (const { added, removed, value } of changes) {
    const start = offset;
    if (!added) offset += value.length;
    if (!added && !removed) continue;
    if (edits.at(-1)?.end !== start) edits.push({ start, end: start, text: '' });
    const edit = edits[edits.length - 1];
    edit.end = offset;
    if (added) edit.text += value;
  }
  return edits;
}
