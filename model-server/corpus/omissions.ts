/** What was left out of a corpus, and who is missing from it as a result. */
import { flatGroup, sort } from 'd3-array';
import { basename } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { languageOf } from '../../core/languages.ts';

export const NOT_CODE = 'not a C, C++ or Java file';
export const NO_FILES = 'without any visible files';
export const UNREADABLE = 'not readable';
export const UNSUPPORTED_ARCHIVE = 'an archive of a kind that is not read: use zip or tar.gz';

/** A file's name stands for an assignment only if so many of the authors have a file of that name. */
const SHARE_WITH_NAME = 0.2;

interface Handed {
  path?: string;
  author?: string;
  group?: string;
}

/** A file, folder or commit that counts for nobody. A submission that was not handed in has no path. */
export interface Omission extends Handed {
  /** In words that follow "is". It names no person and no file, so a report that hides names can show it. */
  reason: string;
  /** The warning to give, which may say more. There is none for what is ordinary, such as a makefile. */
  warning?: string;
}

/** A person of whom nothing was used, one of their submissions, or something whose author is not known. */
export interface LeftOut {
  author?: string;
  /** Present if only this assignment of theirs is missing. */
  group?: string;
  files: string[];
  reason: string;
}

/** Such as `sketch.ino` and `main.c.txt`. */
const looksLikeCode = (path: string): boolean =>
  /\.ino$/i.test(path) || languageOf(path.replace(/\.\w+$/, '')) !== undefined;

export function omit({ path = 'a file', author, group }: Handed, reason: string, inFull = reason): Omission {
  const isOrdinary = reason === NO_FILES || (reason === NOT_CODE && !looksLikeCode(path));
  return { path, author, group, reason, warning: isOrdinary ? undefined : `${path} is ${inFull}` };
}

/** The readers' own errors are "PATH is REASON". Any other may hold a name. */
export function reasonIn(message: string, path: string): string {
  const start = `${path} is `;
  return message.startsWith(start) ? message.slice(start.length) : UNREADABLE;
}

export function omitFor(error: unknown, file: Handed & { path: string }): Omission {
  const warning = messageOf(error);
  return { ...omit(file, reasonIn(warning, file.path)), warning };
}

export function warningsOf(omitted: readonly Omission[]): string[] {
  return omitted.flatMap(({ warning }) => warning ?? []);
}

/** A file with no group is the assignment that its name says. */
export function assignmentOf({ group, path = '' }: Handed): string {
  const stem = basename(path).replace(/(?:\.tar)?\.[^.]*$/i, '');
  return group ?? (languageOf(stem) ? stem.replace(/\.[^.]*$/, '') : stem).toLowerCase();
}

function entryFor(omitted: readonly Omission[], author?: string, group?: string): LeftOut {
  const reason = [...new Set(omitted.map((one) => one.reason))].join('; ');
  return { author, group, files: omitted.flatMap(({ path }) => path ?? []), reason };
}

/** Who has nothing among `used`, or nothing for an assignment that others handed in. */
export function leftOutOf(omitted: readonly Omission[], used: readonly Handed[]): LeftOut[] {
  const authors = new Set(used.map(({ author }) => author));
  const authorsByAssignment = new Map(
    [...Map.groupBy(used, assignmentOf)].map(([name, files]) => [name, new Set(files.map(({ author }) => author))]),
  );
  const people = flatGroup(
    // What someone did not hand in is no reason why the rest of their work went unused.
    omitted.filter(({ author, path }) => author !== undefined && (path !== undefined || authors.has(author))),
    ({ author }) => author,
    (omission) => (authors.has(omission.author) ? assignmentOf(omission) : undefined),
  ).flatMap(([author, group, own]) => {
    if (group === undefined) return entryFor(own, author);
    const handedIn = authorsByAssignment.get(group);
    const isAssignment = handedIn && (own[0].group !== undefined || handedIn.size >= SHARE_WITH_NAME * authors.size);
    return isAssignment && !handedIn.has(author) ? entryFor(own, author, group) : [];
  });
  const unowned = omitted.filter(({ author }) => author === undefined).map((omission) => entryFor([omission]));
  return [...sort(people, ({ author }) => author), ...unowned];
}
