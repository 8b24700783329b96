/** The source files in a folder, a zip or a single file, whoever wrote them. */
import ignore from 'ignore';
import { readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { languageOf } from '../../core/languages.ts';
import { isFolder, readSource, sourceFrom, sourcesBelow, type SourceFile } from '../../files/sources.ts';
import { decode } from '../../files/text.ts';
import { isIgnoreFile, isZip, unpackInner, unpackZip } from './archive.ts';

export interface Listed {
  /** Below the source, with forward slashes. */
  name: string;
  /** As the user would find it. */
  path: string;
  read(): SourceFile;
}

/** A file on disk has no bytes until it is read. */
type Found = [name: string, bytes?: Uint8Array];

function foundIn(source: string, skipped: string[]): Found[] {
  const unpacking = { skipped, bytes: 0 };
  if (!isFolder(source)) return unpackZip(readFileSync(source), source, unpacking);
  return sourcesBelow(source, ['*.zip', '.gitignore']).flatMap((name): Found[] => {
    const path = join(source, name);
    return isZip(name) ? unpackInner(name, readFileSync(path), path, unpacking) : [[name]];
  });
}

/** As in git, the nearest `.gitignore` that has a rule for the file decides. Those above the source do not count. */
function ignoredBy(source: string, found: readonly Found[]): (name: string) => boolean {
  const rules = new Map(
    found
      .filter(([name]) => isIgnoreFile(name))
      .map(([name, bytes = readFileSync(join(source, name))]) => [
        posix.dirname(name),
        ignore({ allowRelativePaths: true }).add(decode(Buffer.from(bytes)).text),
      ]),
  );
  return (name) => {
    for (let folder = name; rules.size > 0 && folder !== '.';) {
      folder = posix.dirname(folder);
      const { ignored, unignored } = rules.get(folder)?.test(posix.relative(folder, name)) ?? {};
      if (ignored || unignored) return !!ignored;
    }
    return false;
  };
}

export function listingOf(source: string, skipped: string[]): Listed[] {
  if (!isFolder(source) && !isZip(source))
    return [{ name: basename(source), path: source, read: () => readSource(source) }];
  const found = foundIn(source, skipped).sort(([a], [b]) => (a < b ? -1 : 1));
  const isIgnored = ignoredBy(source, found);
  return found.flatMap(([name, bytes]) => {
    if (!languageOf(name)) return [];
    const path = join(source, name);
    if (!isIgnored(name)) return { name, path, read: () => (bytes ? sourceFrom(path, bytes) : readSource(path)) };
    skipped.push(`${path} is ignored by a .gitignore`);
    return [];
  });
}
