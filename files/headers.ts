import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Header, HeaderReader } from '../core/source.ts';
import { databaseIn, type Database } from './compile-commands.ts';
import { pathKey } from './paths.ts';
import { readSourceText } from './text.ts';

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
  const databaseAbove = cached(
    (folder): Database =>
      databaseIn(folder) ?? (dirname(folder) === folder ? new Map() : databaseAbove(dirname(folder))),
  );
  // A header has no entry of its own, so it may use any file's folders.
  const compiledWith = cached((file) => {
    const database = databaseAbove(dirname(file));
    return database.get(pathKey(file)) ?? [...new Set([...database.values()].flat())];
  });
  const firstIn = (folders: readonly string[], name: string): Header | undefined =>
    folders.reduce<Header | undefined>((found, folder) => found ?? headerAt(resolve(folder, name)), undefined);
  return (name, from, root) =>
    firstIn([...(from ? [dirname(from)] : []), ...includeFolders], name) ??
    (root ? firstIn(compiledWith(resolve(root)), name) : undefined);
}
