/** Tests and unity builds include `.c` files, and see all that is in them. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { languageOf } from '../core/languages.ts';
import { folded } from './paths.ts';
import { readSourceText } from './text.ts';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*[/\\])?([^">\n]+)/gm;
/** A larger folder is a collection of programs, and reading it would hold up every answer. */
const MOST_NEIGHBOURS = 1000;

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

/** The names of those of these files that one of them, or a file beside one, includes. Windows and macOS allow any case. */
export function includedBy(files: readonly { path: string; text?: string }[]): Set<string> {
  const given = files.filter(({ path }) => isCOrCpp(path));
  const known = new Set(given.map(({ path }) => join(path)));
  const neighbours = [...new Set(given.map(({ path }) => dirname(path)))].flatMap((folder) => {
    const names = orNone(() => readdirSync(folder)).filter(isCOrCpp);
    return names.length > MOST_NEIGHBOURS
      ? []
      : names.map((name) => join(folder, name)).filter((path) => !known.has(path));
  });
  const namesIn = (text = ''): string[] => Array.from(text.matchAll(INCLUDE), ([, name]) => folded(name));
  const included = new Set([
    ...given.flatMap(({ text }) => namesIn(text)),
    ...neighbours.flatMap((path) => orNone(() => namesIn(readSourceText(path).text))),
  ]);
  return new Set(given.map(({ path }) => basename(path)).filter((name) => included.has(folded(name))));
}
