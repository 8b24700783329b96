import type { Language } from './languages.ts';

export interface Header {
  path: string;
  text: string;
}

/** Finds the project header that `#include` names in the file at `from`. */
export type HeaderReader = (name: string, from: string | undefined) => Header | undefined;

/** Names a Java file, other than the one in hand, that may reach a private member of it by reflection. */
export type ReflectorFinder = (name: string, kind: 'field' | 'method' | 'class') => string | undefined;

/** What the project's build tells the compiler about a C or C++ file. Another build may say something else. */
export interface BuildFlags {
  /** Its `-D`, `-U` and `-include` flags, as the directives that they stand for, one a line. */
  prelude: string;
  /** As in `-std=`, such as `gnu11` or `c++20`. */
  standard?: string;
}

/** A text, and all that is known about where it stands. */
export interface Source {
  text: string;
  language: Language;
  path?: string;
  headers?: HeaderReader;
  build?: BuildFlags;
  reflectorOf?: ReflectorFinder;
  /** The user vouches that no other file uses this one's names. */
  wholeProgram?: boolean;
  /** Another file includes it, as it would a header. */
  isIncluded?: boolean;
  /** Allows the rewrites that are labelled as changing behaviour. */
  unsafe?: boolean;
}
