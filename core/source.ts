import type { Language } from './languages';

export interface Header {
  path: string;
  text: string;
}

/** Finds the project header that `#include` names in the file at `from`, when the file at `root` is compiled. */
export type HeaderReader = (name: string, from: string | undefined, root?: string) => Header | undefined;

/** A text, and all that is known about where it stands. */
export interface Source {
  text: string;
  language: Language;
  path?: string;
  headers?: HeaderReader;
  /** The user vouches that no other file uses this one's names. */
  wholeProgram?: boolean;
  /** Another file includes it, as it would a header. */
  isIncluded?: boolean;
  /** Allows the rewrites that are labelled as changing behaviour. */
  unsafe?: boolean;
}
