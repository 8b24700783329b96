/** Reads zips and tar files in memory. Nothing is written to disk. */
import { posix } from 'node:path';
import { messageOf, UserError } from '../../core/errors.ts';
import { languageOf, MAX_SOURCE_BYTES } from '../../core/languages.ts';
import { DamagedEntry, tarEntries, zipEntries, type ArchiveEntry } from './archive-formats.ts';
import { UNSUPPORTED_ARCHIVE } from './omissions.ts';

const MOST_UNPACKED_BYTES = 2 ** 30;
const MOST_NESTING = 3;

const ZIP = /\.zip$/i;
const TAR = /\.(?:tar(?:\.gz|\.zst)?|tgz|tzst)$/i;
const UNSUPPORTED = /(?:\.tar)?\.(?:7z|rar|gz|bz2|xz|zst|lz|lzma|tbz2?|txz|zipx)$/i;

/** A file or folder in a source. A folder's name ends with a slash. */
export interface Found {
  /** Below the source, with forward slashes. An archive is a folder here. */
  name: string;
  /** As the user would find it. */
  path: string;
  /** A file on disk has none until it is read. */
  bytes?: Uint8Array;
  /** Why it can't be read, in words that follow "is". */
  problem?: string;
}

export interface Unpacking {
  encoding?: string;
  bytes: number;
}

export const isArchive = (path: string): boolean => ZIP.test(path) || TAR.test(path);
export const isUnsupportedArchive = (path: string): boolean => !isArchive(path) && UNSUPPORTED.test(path);
export const isIgnoreFile = (name: string): boolean => /(?:^|\/)\.gitignore$/.test(name);

/** The name up to its first hidden part. */
export function visiblePartOf(name: string): string {
  const hidden = /(?<=^|\/)(?:\.[^./]|__MACOSX(?:\/|$))/.exec(isIgnoreFile(name) ? `${posix.dirname(name)}/` : name);
  return name.slice(0, hidden?.index);
}

class DamagedArchive extends UserError {}

const damageTo = (path: string): string => `a damaged ${ZIP.test(path) ? 'zip' : 'tar file'}, or none at all`;

function count(bytes: number, path: string, unpacking: Unpacking): void {
  unpacking.bytes += bytes;
  if (unpacking.bytes > MOST_UNPACKED_BYTES)
    throw new UserError(`${path} unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 2 ** 30} GB`);
}

async function foundAs(entry: ArchiveEntry, archive: string, unpacking: Unpacking): Promise<Found> {
  const name = visiblePartOf(entry.name.replace(/^(?:\.?\/)+/, ''));
  const found = { name, path: `${archive}/${name}` };
  const isWanted = isIgnoreFile(name) || isArchive(name) || languageOf(name) !== undefined;
  const isTooLarge = !isArchive(name) && entry.size > MAX_SOURCE_BYTES;
  const problem =
    entry.problem ?? (isTooLarge ? `larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB` : undefined);
  // A tar file is one stream, so what is passed over is unpacked too.
  if (TAR.test(archive) || (isWanted && !problem)) count(entry.size, archive, unpacking);
  if (!isWanted) return found;
  if (problem) return { ...found, problem };
  try {
    return { ...found, bytes: await entry.read() };
  } catch (error) {
    if (!(error instanceof DamagedEntry)) throw error;
    return { ...found, problem: error.message };
  }
}

/** What an archive holds. One inside it reads as a folder. */
export async function unpack(bytes: Uint8Array, path: string, unpacking: Unpacking, depth = 0): Promise<Found[]> {
  // Of two entries with one name, the later counts.
  const byName = new Map<string, Found>();
  try {
    for await (const entry of ZIP.test(path) ? zipEntries(bytes, unpacking.encoding) : tarEntries(bytes)) {
      const found = await foundAs(entry, path, unpacking);
      if (found.name !== '') byName.set(found.name, found);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new DamagedArchive(`${path} is ${damageTo(path)}: ${messageOf(error)}`);
  }
  const all: Found[][] = [];
  for (const found of byName.values()) all.push(await opened(found, unpacking, depth + 1));
  return all.flat();
}

/** An archive as the folder that it stands for, and anything else as it is. One that is damaged does not stop the rest. */
export async function opened(found: Found, unpacking: Unpacking, depth = 0): Promise<Found[]> {
  const { name, path, bytes, problem } = found;
  const ending = [ZIP, TAR, UNSUPPORTED].find((pattern) => pattern.test(name));
  if (!ending) return [found];
  const folder = `${name.replace(ending, '')}/`;
  const unopened = (why?: string): Found[] => [{ name: folder, path, problem: why }];
  if (ending === UNSUPPORTED) return unopened(UNSUPPORTED_ARCHIVE);
  if (!bytes) return unopened(problem);
  if (depth > MOST_NESTING) return unopened(`more than ${MOST_NESTING} archives deep`);
  // An archive that was made of a folder holds that folder.
  const itself = `${posix.basename(folder)}/`;
  try {
    const held = (await unpack(bytes, path, unpacking, depth)).map((inner) => ({
      ...inner,
      name: folder + inner.name.slice(inner.name.startsWith(itself) ? itself.length : 0),
    }));
    return held.length > 0 ? held : unopened();
  } catch (error) {
    if (!(error instanceof DamagedArchive)) throw error;
    return unopened(damageTo(path));
  }
}
