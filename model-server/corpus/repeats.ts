import { groups } from 'd3-array';
import { Passages } from '../features/passages.ts';
import type { Corpus, LabelledSource } from './corpus.ts';

/**
 * A second copy of a file teaches nothing, and held out, it would pass for new work. A file that two authors have is
 * at most one's own, and nothing says whose.
 */
export function withoutRepeats(files: readonly LabelledSource[]): Corpus {
  const skipped: string[] = [];
  const nameOf = ({ path }: LabelledSource): string => path ?? 'a file';
  const distinct = groups(files, ({ text }) => text.replace(/^\ufeff|\r(?=\n)/g, '')).flatMap(([, same]) => {
    const authors = [...new Set(same.map(({ author }) => author))];
    const [first, ...others] = same;
    if (authors.length === 1) {
      skipped.push(...others.map((other) => `${nameOf(other)} is a duplicate of ${nameOf(first)}`));
      return first;
    }
    const sharers = authors.length > 3 ? `${authors.length} authors` : authors.join(' and ');
    skipped.push(...same.map((file) => `${nameOf(file)} is shared by ${sharers}, so it counts for nobody`));
    return [];
  });
  return { files: distinct, skipped };
}

/** What is left for a model to learn from. */
export function ownWorkIn(given: readonly LabelledSource[], template: Passages): Corpus {
  const stripped = given.map((file) => ({ ...file, text: template.removeFrom(file.text) }));
  const isBlank = ({ text }: LabelledSource): boolean => !/\S/.test(text);
  const { files, skipped } = withoutRepeats(stripped.filter((file) => !isBlank(file)));
  return {
    files,
    skipped: [...stripped.filter(isBlank).map(({ path }) => `${path} is only starter code`), ...skipped],
  };
}
