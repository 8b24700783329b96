import { groups } from 'd3-array';
import type { Passages } from '../features/passages.ts';
import type { Corpus, LabelledSource } from './corpus.ts';
import { omit, warningsOf, type Omission } from './omissions.ts';

/**
 * A second copy of a file teaches nothing, and held out, it would pass for new work. A file that two authors have is
 * at most one's own, and nothing says whose.
 */
export function withoutRepeats(files: readonly LabelledSource[]): Corpus {
  const omitted: Omission[] = [];
  const distinct = groups(files, ({ text }) => text.replace(/^\ufeff|\r(?=\n)/g, '')).flatMap(([, same]) => {
    const authors = [...new Set(same.map(({ author }) => author))];
    const [first, ...others] = same;
    if (authors.length === 1) {
      for (const other of others) omitted.push(omit(other, 'a duplicate', `a duplicate of ${first.path ?? 'a file'}`));
      return first;
    }
    const sharers = authors.length > 3 ? `${authors.length} authors` : authors.join(' and ');
    for (const file of same)
      omitted.push(omit(file, "the same as another author's file", `shared by ${sharers}, so it counts for nobody`));
    return [];
  });
  return { files: distinct, omitted, skipped: warningsOf(omitted) };
}

/** What is left for a model to learn from. */
export function ownWorkIn(given: readonly LabelledSource[], template: Passages): Corpus {
  const stripped = given.map((file) => ({ ...file, text: template.removeFrom(file.text) }));
  const isBlank = ({ text }: LabelledSource): boolean => !/\S/.test(text);
  const distinct = withoutRepeats(stripped.filter((file) => !isBlank(file)));
  const omitted = [...stripped.filter(isBlank).map((file) => omit(file, 'only starter code')), ...distinct.omitted];
  return { files: distinct.files, omitted, skipped: warningsOf(omitted) };
}
