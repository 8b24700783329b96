/** Tests and unity builds include `.c` files, and see all that is in them. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isHeaderPath, languageOf } from '../core/languages.ts';
import { cached } from '../core/memo.ts';
import { folded, repositoryAround } from './paths.ts';
import { readSourceText } from './text.ts';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*[/\\])?([^">\n]+)/gm;
/** A larger folder is a collection of programs, and reading it would hold up every answer. */
const MOST_NEIGHBOURS = 1000;
const TEST_FOLDER = /^(?:unit[-_]?)?(?:tests?|testing|fuzz\w*|bench\w*|t)$/i;
const MOST_TEST_FOLDERS = 20;

function isCOrCpp(path: string): boolean {
  return (languageOf(path) ?? 'java') !== 'java';
}

/** What can't be read includes nothing. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

interface Given {
  path: string;
  text?: string;
}

function foldersIn(folder: string): string[] {
  const entries = orNone(() => readdirSync(folder, { withFileTypes: true }));
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));
}

function testFoldersIn(folder: string): string[] {
  return foldersIn(folder).filter((path) => TEST_FOLDER.test(basename(path)));
}

/** The folder, those above it in its repository (or else its parent), and the two upper levels of their tests. */
function foldersAround(folder: string, testsIn: (folder: string) => string[]): string[] {
  const top = repositoryAround(folder) ?? dirname(folder);
  const chain = [folder];
  while (chain[0] !== top) chain.unshift(dirname(chain[0]));
  const tests = chain.flatMap(testsIn);
  return [...chain, ...tests, ...tests.flatMap(foldersIn).slice(0, MOST_TEST_FOLDERS)];
}

/** The C and C++ files among these, and those in the folders that `near` gives for theirs. */
function withNeighbours(files: readonly Given[], near = (folder: string) => [folder]): Given[] {
  const given = files.filter(({ path }) => isCOrCpp(path));
  const known = new Set(given.flatMap(({ path, text }) => (text === undefined ? [] : resolve(path))));
  const own = new Set(given.map(({ path }) => dirname(resolve(path))));
  const neighbours = [...new Set([...own].flatMap(near))].flatMap((folder) => {
    const names = orNone(() => readdirSync(folder)).filter(isCOrCpp);
    return names.length > MOST_NEIGHBOURS ? [] : names.map((name) => join(folder, name));
  });
  const unread = neighbours.filter((path) => !known.has(path));
  return [...given, ...unread.flatMap((path) => orNone(() => [{ path, text: readSourceText(path).text }]))];
}

/** The names of those of these files that one of them, or a file near one, includes. Windows and macOS allow any case. */
export function includedBy(files: readonly Given[]): Set<string> {
  const namesIn = ({ text = '' }: Given): string[] => Array.from(text.matchAll(INCLUDE), ([, name]) => folded(name));
  // Many folders have one parent, which is listed once.
  const testsIn = cached(testFoldersIn);
  const included = new Set(withNeighbours(files, (folder) => foldersAround(folder, testsIn)).flatMap(namesIn));
  return new Set(files.map(({ path }) => basename(path)).filter((name) => included.has(folded(name))));
}

/** A source file that includes a header, cut at that `#include`. */
export interface Includer {
  path: string;
  before: string;
  after: string;
}

/** The sources, among `others` and beside the header, that name it in an `#include`. */
export function includersOf(header: string, others: readonly Given[]): Includer[] {
  const name = folded(basename(header));
  const candidates = [...others, ...withNeighbours([{ path: header }])];
  const distinct = new Map(candidates.map((file) => [resolve(file.path), file]));
  return [...distinct.values()].flatMap(({ path, text = '' }) => {
    const found = isHeaderPath(path) ? undefined : text.matchAll(INCLUDE).find((match) => folded(match[1]) === name);
    return found
      ? { path, before: text.slice(0, found.index), after: text.slice(found.index + found[0].length + 1) }
      : [];
  });
}
