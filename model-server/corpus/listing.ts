/** All that a folder, an archive or a single file holds, whoever wrote it. */
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { languageOf } from '../../core/languages.ts';
import { ignoredBy } from '../../files/ignored.ts';
import { isFolder } from '../../files/sources.ts';
import { decode } from '../../files/text.ts';
import { isArchive, isIgnoreFile, isUnsupportedArchive, opened, unpack, visiblePartOf, type Found } from './archive.ts';
import { NOT_CODE, NO_FILES, UNREADABLE, UNSUPPORTED_ARCHIVE } from './omissions.ts';

/** The folders that a name is in, each with its slash, outermost first. */
export function foldersAbove(name: string): string[] {
  return [...name.matchAll(/\/(?=.)/gs)].map(({ index }) => name.slice(0, index + 1));
}

function withBytes(found: Found): Found {
  try {
    return { ...found, bytes: readFileSync(found.path) };
  } catch {
    return { ...found, problem: UNREADABLE };
  }
}

async function foundIn(source: string, encoding?: string): Promise<Found[]> {
  const unpacking = { encoding, bytes: 0 };
  if (!isFolder(source)) return unpack(readFileSync(source), source, unpacking);
  const names = globSync(['**/*', '**/.gitignore'], { cwd: source, onlyFiles: false, expandDirectories: false });
  const all: Found[][] = [];
  for (const name of names.filter((one) => visiblePartOf(one) === one)) {
    const found = { name, path: join(source, name) };
    all.push(await opened(isArchive(name) || isIgnoreFile(name) ? withBytes(found) : found, unpacking));
  }
  return all.flat();
}

/** A `.gitignore` above the source does not count. */
function ignoredAmong(found: readonly Found[]): (name: string) => boolean {
  const files = new Map(found.flatMap(({ name, bytes }) => (isIgnoreFile(name) && bytes ? [[name, bytes]] : [])));
  if (files.size === 0) return () => false;
  return ignoredBy((folder) => {
    const bytes = files.get(folder === '.' ? '.gitignore' : `${folder}/.gitignore`);
    return bytes && decode(Buffer.from(bytes)).text;
  });
}

/** Whatever is not code to read has a `problem`. An empty folder is listed too, since it may be all that a person has. */
export async function listingOf(source: string, encoding?: string): Promise<Found[]> {
  if (!isFolder(source) && !isArchive(source)) {
    const problem = isUnsupportedArchive(source) ? UNSUPPORTED_ARCHIVE : undefined;
    return [{ name: basename(source), path: source, problem }];
  }
  const found = (await foundIn(source, encoding)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const isIgnored = ignoredAmong(found);
  const listed = found.filter(({ name }) => !isIgnoreFile(name));
  const filled = new Set(listed.flatMap(({ name }) => foldersAbove(name)));
  return listed.flatMap((file) => {
    if (file.problem) return file;
    if (file.name.endsWith('/')) return filled.has(file.name) ? [] : { ...file, problem: NO_FILES };
    if (!languageOf(file.name)) return { ...file, problem: NOT_CODE };
    return isIgnored(file.name) ? { ...file, problem: 'ignored by a .gitignore' } : file;
  });
}
