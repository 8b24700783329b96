import { greatest } from 'd3-array';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { messageOf, UserError } from '../core/errors.ts';
import { languageOf, type Language } from '../core/languages.ts';
import { splitCommand } from './command-line.ts';
import { compilerFlagsOf, type CompilerFlags } from './compiler-flags.ts';
import { pathKey, statOf } from './paths.ts';
import { decode, readSourceText } from './text.ts';

interface CompileCommand {
  directory: string;
  file: string;
  command?: string;
  arguments?: string[];
}

/** The flags of each file, by its `pathKey`. */
type Database = Map<string, CompilerFlags>;

const PLACES = ['compile_commands.json', 'build/compile_commands.json'];
/** Response files may name each other, in a circle too. */
const MOST_RESPONSE_LEVELS = 4;

function wordsOf(line: string): string[] {
  return splitCommand(line).filter((word) => typeof word === 'string');
}

function withResponseFiles(words: readonly string[], folder: string, level = 0): string[] {
  return words.flatMap((word) => {
    if (!word.startsWith('@')) return word;
    const path = resolve(folder, word.slice(1));
    // Build tools delete some of them once they are done.
    if (level === MOST_RESPONSE_LEVELS || !statOf(path)?.isFile()) return [];
    return withResponseFiles(wordsOf(readSourceText(path).text.trimStart()), folder, level + 1);
  });
}

function readDatabase(path: string): Database {
  try {
    const commands = JSON.parse(decode(readFileSync(path)).text.trim() || '[]') as CompileCommand[];
    return new Map(
      commands.map(({ directory, file, command = '', arguments: words = wordsOf(command) }) => {
        const folder = resolve(path, '..', directory);
        return [pathKey(resolve(folder, file)), compilerFlagsOf(withResponseFiles(words, folder), folder)];
      }),
    );
  } catch (error) {
    throw new UserError(`${path} is not a compilation database: ${messageOf(error)}`);
  }
}

/** The editor asks after each keystroke, and a database can have many megabytes. */
const databases = new LRUCache<string, Database, string>({
  max: 4,
  memoMethod: (_version, _stale, { context: path }) => readDatabase(path),
});

function currentDatabase(path: string): Database {
  const { mtimeMs, size } = statSync(path);
  return databases.memo(`${mtimeMs} ${size} ${path}`, { context: path });
}

/** The nearest one, in the folder or above it. One with no entries says nothing, and is passed over. */
export function databaseAbove(folder: string): Database | undefined {
  const paths = PLACES.map((name) => join(folder, name)).filter(existsSync);
  const own = paths.map(currentDatabase).find(({ size }) => size > 0);
  const parent = resolve(folder, '..');
  return own ?? (parent === folder ? undefined : databaseAbove(parent));
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** A header has no entry. It borrows from the source of its name, or the nearest one, and may use any file's folders. */
export function flagsFor(database: Database, file: string, language: Language): CompilerFlags {
  const key = pathKey(file);
  const own = database.get(key);
  if (own) return own;
  const { name } = parse(key);
  const alike = [...database.keys()].filter((other) => languageOf(other) === language);
  const namesakes = alike.filter((other) => parse(other).name === name);
  const nearest = greatest(namesakes.length > 0 ? namesakes : alike, (other) => sharedStart(other, key));
  const borrowed = database.get(nearest ?? '') ?? { prelude: '', includeFolders: [], arguments: [] };
  const all = new Set(database.values().flatMap(({ includeFolders }) => includeFolders));
  const others = [...all.difference(new Set(borrowed.includeFolders))];
  return {
    ...borrowed,
    includeFolders: [...borrowed.includeFolders, ...others],
    arguments: [...borrowed.arguments, ...others.flatMap((folder) => ['-idirafter', folder])],
  };
}
