/** How a draft came from the user's text. It holds no trees, so a long history stays small. */
import { memo } from '../memo.ts';
import { inOrder, isSameReplacement, type Edit } from '../syntax/edits.ts';
import { lineOf, withoutLoneReturns } from '../syntax/lines.ts';
import type { Range } from '../syntax/ranges.ts';
import type { Goal } from './draft.ts';

/** Where a step stands in the text before its pass. */
export interface Place extends Range {
  attribute: number;
}

/** A step that was made. */
export interface Taken extends Place {
  edits: Edit[];
}

export type Pass = readonly Taken[];

export interface History {
  /** Before the first pass. */
  text: string;
  passes: readonly Pass[];
  /** What each call of `pursue` was given. */
  goals: readonly (readonly Goal[])[];
}

/** In order. A replacement that several steps ask for is made once. */
export const editsOf = memo((steps: Pass): Edit[] => {
  const all = inOrder(steps.flatMap(({ edits }) => edits));
  return all.filter((edit, index) => index === 0 || !isSameReplacement(edit, all[index - 1]));
});

/** Where an offset was before a pass. Inside new text it keeps its distance from the start, as far as it can. */
export function offsetBefore(offset: number, pass: Pass): number {
  let growth = 0;
  for (const { start, end, text } of editsOf(pass)) {
    if (offset < start + growth + text.length) return Math.min(offset - growth, end);
    growth += text.length - (end - start);
  }
  return offset - growth;
}

export function originalLine({ text, passes }: Omit<History, 'goals'>, offset: number): number {
  return lineOf(withoutLoneReturns(text), passes.reduceRight(offsetBefore, offset));
}

/** Names a step by its place in the user's text, so that it is known again after other passes than these. */
export function keyOf(passes: readonly Pass[], { attribute, start, end }: Place): string {
  return [attribute, passes.reduceRight(offsetBefore, start), passes.reduceRight(offsetBefore, end)].join();
}
