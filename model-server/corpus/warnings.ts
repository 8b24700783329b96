/** What is amiss with files that are used all the same. */
import { counted } from '../../core/numbers.ts';
import type { Source } from '../../core/source.ts';
import { UNKNOWN_ENCODING } from '../../files/text.ts';
import type { LabelledSource } from './corpus.ts';

/** One warning, however many files it is true of. */
export function encodingWarnings(sources: readonly (Source & { encoding?: string })[]): string[] {
  const [first, ...others] = sources.filter(({ encoding }) => encoding === UNKNOWN_ENCODING);
  if (!first) return [];
  const subject =
    others.length > 0 ? `${first.path} and ${counted(others.length, 'other file')} are` : `${first.path} is`;
  return [
    `${subject} not Unicode, so some characters may be garbled. Name the encoding with --encoding, such as shift_jis or windows-1252.`,
  ];
}

/** Within one assignment, a number tells people apart. Across several, it also splits each of them. */
export function numberingWarnings(files: readonly LabelledSource[]): string[] {
  const numbered = files.filter(({ isNumberedAnew }) => isNumberedAnew);
  if (new Set(numbered.map(({ group }) => group)).size < 2) return [];
  const submissions = new Set(numbered.map(({ author }) => author)).size;
  return [
    `${submissions} submissions of namesakes or anonymous students, such as ${numbered[0].author}, count as an author each, since their numbers change with each assignment. To join each person's work, list the files in a CSV with path and author columns.`,
  ];
}
