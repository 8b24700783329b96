/** What a source file is compiled with: the project's headers, and the flags of its build. */
import { realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { cached } from '../core/memo.ts';
import type { Header, HeaderReader, ReflectorFinder, Source } from '../core/source.ts';
import { databaseAbove, flagsFor } from './compile-commands.ts';
import type { CompilerFlags } from './compiler-flags.ts';
import { reflectorFinder } from './reflectors.ts';
import { ambiguityOf, readSourceText } from './text.ts';

export interface Surroundings {
  headers: HeaderReader;
  build?: CompilerFlags;
  reflectorOf?: ReflectorFinder;
}

function readHeader(path: string, encoding: string | undefined): Header | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const file = readSourceText(path, encoding);
    return ambiguityOf(file, 'cpp') ? undefined : { path: realpathSync(path), text: file.text };
  } catch {
    // Missing, binary or too large: it counts as not found, and what depends on it is refused.
    return undefined;
  }
}

/**
 * Headers are looked for beside the including file, in `includeFolders`, then where the nearest `compile_commands.json`
 * says. Each is read once, so call this again when files may have changed.
 */
export function surroundings(
  includeFolders: readonly string[] = [],
  encoding?: string,
): (source: Pick<Source, 'path' | 'language'>) => Surroundings {
  const headerAt = cached((path) => readHeader(path, encoding));
  const databaseFor = cached(databaseAbove);
  return ({ path, language }) => {
    const database = path && language !== 'java' ? databaseFor(dirname(resolve(path))) : undefined;
    const build = database && flagsFor(database, path as string, language);
    const searched = [...includeFolders, ...(build?.includeFolders ?? [])];
    const headers: HeaderReader = (name, from) =>
      [...(from ? [dirname(from)] : []), ...searched]
        .values()
        .map((folder) => headerAt(resolve(folder, name)))
        .find(Boolean);
    return { headers, build, reflectorOf: path && language === 'java' ? reflectorFinder(path) : undefined };
  };
}
