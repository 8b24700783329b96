import { UserError } from '../../core/errors';
import type { Language } from '../../core/languages';
import type { LabelledSource } from '../corpus/corpus';
import { HashIndex } from '../features/hashing';
import { featuresOf } from '../features/views';

/** A training file, as numbers. */
export interface Example {
  author: number;
  group?: string;
  /** Numbers into the corpus's list of hashes. */
  features: Int32Array;
  skeleton: Int32Array;
}

export interface Examples {
  /** By author. */
  languages: Language[][];
  /** Sorted by author. */
  examples: Example[];
  hashes: Int32Array;
}

/** A weight names its author in 16 bits. */
const MOST_AUTHORS = 2 ** 16;

export function authorsOf(files: readonly LabelledSource[]): string[] {
  const authors = [...new Set(files.map(({ author }) => author))].sort();
  if (authors.length === 0) throw new UserError('there are no files to train on');
  if (authors.length === 1) throw new UserError(`training needs at least two authors, but found only ${authors[0]}`);
  if (authors.length > MOST_AUTHORS) throw new UserError(`there are more authors than the limit of ${MOST_AUTHORS}`);
  return authors;
}

/** `advance` is told of each file. */
export function examplesOf(
  files: readonly LabelledSource[],
  authors: readonly string[],
  advance: () => void,
): Examples {
  const numbers = new Map(authors.map((name, at) => [name, at]));
  const languages = authors.map(() => new Set<Language>());
  const vocabulary = new HashIndex();
  const examples = files.map((file) => {
    const author = numbers.get(file.author) as number;
    const { hashes: features, skeleton } = featuresOf(file);
    for (let at = 0; at < features.length; at++) features[at] = vocabulary.add(features[at]);
    languages[author].add(file.language);
    advance();
    return { author, group: file.group, features, skeleton };
  });
  return {
    languages: languages.map((written) => [...written].sort()),
    examples: examples.sort((a, b) => a.author - b.author),
    hashes: vocabulary.hashes(),
  };
}
