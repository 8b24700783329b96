import { UserError } from '../../core/errors.ts';
import type { Language } from '../../core/languages.ts';
import type { Source } from '../../core/source.ts';
import type { LabelledSource } from '../corpus/corpus.ts';
import type { LeftOut } from '../corpus/omissions.ts';
import { featuresOf, type Features } from '../features/views.ts';
import type { Variety } from '../hardening/hardenings.ts';

/** A training file, as numbers. */
export interface Example {
  author: number;
  group?: string;
  source: Source;
  /** As the trainer admitted them. */
  features: Int32Array;
  /** Restyled copies, which share its author. */
  copies: { variety: Variety; features: Int32Array }[];
  skeleton: Int32Array;
}

export interface Examples {
  /** By author. */
  languages: Language[][];
  /** Sorted by author. */
  examples: Example[];
}

/** A weight names its author in 16 bits. */
const MOST_AUTHORS = 2 ** 16;

export function authorsOf(files: readonly LabelledSource[], leftOut: readonly LeftOut[]): string[] {
  const authors = [...new Set(files.map(({ author }) => author))].sort();
  const unused = leftOut.find((entry) => entry.files.length > 0);
  const why = unused ? `; ${unused.files[0]} is ${unused.reason}` : '';
  if (authors.length === 0) throw new UserError(`there are no files to train on${why}`);
  if (authors.length === 1)
    throw new UserError(`training needs at least two authors, but found only ${authors[0]}${why}`);
  if (authors.length > MOST_AUTHORS) throw new UserError(`there are more authors than the limit of ${MOST_AUTHORS}`);
  return authors;
}

/** `featuresFor` is asked about each file in turn. */
export function examplesOf(
  files: readonly LabelledSource[],
  authors: readonly string[],
  featuresFor: (file: Source, features: Features) => Int32Array,
): Examples {
  const numbers = new Map(authors.map((name, at) => [name, at]));
  const languages = authors.map(() => new Set<Language>());
  const examples = files.map((file) => {
    const author = numbers.get(file.author) as number;
    const features = featuresOf(file);
    languages[author].add(file.language);
    return {
      author,
      // One export gives its files no group, but those of a submission are still one assignment's.
      group: file.group ?? file.submission,
      source: file,
      features: featuresFor(file, features),
      skeleton: features.skeleton,
      copies: [],
    };
  });
  return {
    languages: languages.map((written) => [...written].sort()),
    examples: examples.sort((a, b) => a.author - b.author),
  };
}
