import { unzipSync, type UnzipFileInfo } from 'fflate';
import { posix } from 'node:path';
import { messageOf, UserError } from '../../core/errors.ts';
import { languageOf } from '../../core/languages.ts';
import { decode, needWithinLimit } from '../../files/text.ts';

const MOST_UNPACKED_BYTES = 2 ** 30;
const MOST_NESTING = 3;

export interface Unpacking {
  /** For each entry that was left out, one line that says why. */
  skipped: string[];
  bytes: number;
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
export const isIgnoreFile = (name: string): boolean => /(?:^|\/)\.gitignore$/.test(name);
const isHidden = (name: string): boolean => /(?:^|\/)(?:\.[^./]|__MACOSX\/)/.test(name);

function entriesOf(zip: Uint8Array, path: string, unpacking: Unpacking): [string, Uint8Array][] {
  // Windows PowerShell writes backslashes.
  const normal = (name: string): string => name.replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '');
  const isWanted = ({ name: stored, originalSize }: UnzipFileInfo): boolean => {
    const name = normal(stored);
    if (!isIgnoreFile(name) && (isHidden(name) || !(languageOf(name) || isZip(name)))) return false;
    try {
      if (!isZip(name)) needWithinLimit(`${path}/${name}`, originalSize);
    } catch (error) {
      unpacking.skipped.push(messageOf(error));
      return false;
    }
    return (unpacking.bytes += originalSize) <= MOST_UNPACKED_BYTES;
  };
  try {
    const entries = unzipSync(zip, { filter: isWanted, filenameDecoder: (name) => decode(Buffer.from(name)).text });
    return Object.entries(entries).map(([name, bytes]) => [normal(name), bytes]);
  } catch (error) {
    throw new UserError(`${path} is a damaged or encrypted zip, or none at all: ${messageOf(error)}`);
  }
}

/** The source and ignore files in a zip, by name. A zip inside it reads as a folder. Nothing is written to disk. */
export function unpackZip(zip: Uint8Array, path: string, unpacking: Unpacking, depth = 0): [string, Uint8Array][] {
  if (depth > MOST_NESTING) throw new UserError(`${path} lies more than ${MOST_NESTING} zips deep`);
  const entries = entriesOf(zip, path, unpacking);
  if (unpacking.bytes > MOST_UNPACKED_BYTES)
    throw new RangeError(`${path} unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 2 ** 30} GB`);
  return entries.flatMap(([name, bytes]): [string, Uint8Array][] =>
    isZip(name) ? unpackInner(name, bytes, `${path}/${name}`, unpacking, depth + 1) : [[name, bytes]],
  );
}

/** One student's damaged zip does not stop the rest. */
export function unpackInner(
  name: string,
  zip: Uint8Array,
  path: string,
  unpacking: Unpacking,
  depth = 0,
): [string, Uint8Array][] {
  const folder = name.slice(0, -'.zip'.length);
  // A zip that was made of a folder holds that folder.
  const itself = `${posix.basename(folder)}/`;
  try {
    return unpackZip(zip, path, unpacking, depth).map(([below, bytes]) => [
      `${folder}/${below.startsWith(itself) ? below.slice(itself.length) : below}`,
      bytes,
    ]);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    unpacking.skipped.push(error.message);
    return [];
  }
}
