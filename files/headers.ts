import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parse as splitCommand } from 'shell-quote';
import { messageOf, UserError } from '../core/errors';
import type { Header, HeaderReader } from '../core/source';
import { decode, readSourceText } from './text';

interface CompileCommand {
  directory: string;
  file: string;
  command?: string;
  arguments?: string[];
}

const DATABASES = ['compile_commands.json', 'build/compile_commands.json'];
const INCLUDE_FLAG = /^(?:-I|-iquote|-isystem|\/I)(.*)/;

function includeFoldersOf({ directory, command = '', arguments: given }: CompileCommand): string[] {
  const flags = given ?? splitCommand(command).map(String);
  return flags.flatMap((flag, index) => {
    const folder = INCLUDE_FLAG.exec(flag)?.[1];
    return folder === undefined ? [] : resolve(directory, folder || (flags[index + 1] ?? ''));
  });
}

/** The include folders of each file in a compilation database. */
function readDatabase(path: string): Map<string, string[]> {
  try {
    const commands = JSON.parse(decode(readFileSync(path)).text.trimStart()) as CompileCommand[];
    return new Map(commands.map((entry) => [resolve(entry.directory, entry.file), includeFoldersOf(entry)]));
  } catch (error) {
    throw new UserError(`${path} is not a compilation database: ${messageOf(error)}`);
  }
}

function readHeader(path: string): Header | undefined {
  try {
    return statSync(path).isFile() ? { path: realpathSync(path), text: readSourceText(path).text } : undefined;
  } catch {
    // Missing, binary or too large: it counts as not found, and what depends on it is refused.
    return undefined;
  }
}

function cached<T>(compute: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => (answers.has(key) ? answers : answers.set(key, compute(key))).get(key) as T;
}

/**
 * Looks beside the including file, in `includeFolders`, then where the nearest `compile_commands.json` says.
 * It reads each file once, so make a new one when files may have changed.
 */
export function headerReader(includeFolders: readonly string[] = []): HeaderReader {
  const headerAt = cached(readHeader);
  const databaseAbove = cached((folder): Map<string, string[]> => {
    const path = DATABASES.map((name) => join(folder, name)).find(existsSync);
    if (path) return readDatabase(path);
    return dirname(folder) === folder ? new Map() : databaseAbove(dirname(folder));
  });
  // A header has no entry of its own, so it may use any file's folders.
  const compiledWith = cached((file) => {
    const database = databaseAbove(dirname(file));
    return database.get(file) ?? [...new Set([...database.values()].flat())];
  });
  const firstIn = (folders: readonly string[], name: string): Header | undefined =>
    folders.reduce<Header | undefined>((found, folder) => found ?? headerAt(resolve(folder, name)), undefined);
  return (name, from, root) =>
    firstIn([...(from ? [dirname(from)] : []), ...includeFolders], name) ??
    (root ? firstIn(compiledWith(resolve(root)), name) : undefined);
}

/** The names of the files that these include. Tests and unity builds include `.c` files, and see all that is in them. */
export function includedBy(files: readonly { text: string }[]): Set<string> {
  const lines = files.flatMap(({ text }) => [
    ...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*[/\\])?([^">\n]+)/gm),
  ]);
  return new Set(lines.map(([, name]) => name));
}
