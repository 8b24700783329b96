/** Finds who has nothing at all for an assignment, which no file can show. */
import { rollup } from 'd3-array';
import type { LabelledSource } from './corpus.ts';
import type { Omission } from './omissions.ts';

const NOT_HANDED_IN = 'not handed in';

/** Many people's projects have such a folder, and it is no assignment. */
const PART_OF_PROJECT = /^(?:src|sources?|include|lib|tests?|examples?|app|main)$/i;

/** A group is an assignment if most of the authors have it. `omitted` was handed in too, though it is of no use. */
export function absencesAmong(files: readonly LabelledSource[], omitted: readonly Omission[]): Omission[] {
  // Someone whose name changes with each assignment only seems to miss the others.
  const authors = new Set(files.flatMap(({ author, isNumberedAnew }) => (isNumberedAnew ? [] : author)));
  const authorsByGroup = rollup(
    [...files, ...omitted].filter(({ author }) => author !== undefined && authors.has(author)),
    (handedIn) => new Set(handedIn.map(({ author }) => author)),
    ({ group }) => group,
  );
  return [...authorsByGroup].flatMap(([group, present]) => {
    if (!group || PART_OF_PROJECT.test(group) || present.size <= authors.size / 2) return [];
    return [...authors.difference(present)].map((author) => ({ author, group, reason: NOT_HANDED_IN }));
  });
}
