/** The entries of zips and tar files, in one form. Each library is loaded only when it is needed. */
import type { FileEntry } from '@zip.js/zip.js';
import { decode } from '../../files/text.ts';

export interface ArchiveEntry {
  /** With forward slashes. A folder's ends with one. */
  name: string;
  size: number;
  /** Why it can't be read, in words that follow "is". */
  problem?: string;
  /** Call it before asking for the next entry. */
  read(): Promise<Uint8Array>;
}

/** One entry can't be read, but the others may be. The message follows "is". */
export class DamagedEntry extends Error {}

const LINK = 'a link';
/** A little more than gzip can reach. */
const MOST_COMPRESSION = 1100;

/** `encoding` is for names that are not Unicode. Without it they are CP437, as the format says. */
export async function* zipEntries(bytes: Uint8Array, encoding?: string): AsyncGenerator<ArchiveEntry> {
  const { ERR_UNSUPPORTED_COMPRESSION, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import('@zip.js/zip.js/lib/zip-core.js');
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    // On many small files, its own inflater is three times as fast as Node's streams.
    useCompressionStream: false,
    checkCrc32: true,
    // No name is used to write a file.
    filenameValidation: 'tolerant',
    decodeText: (text, assumed) =>
      encoding && assumed === 'cp437' ? decode(Buffer.from(text), encoding).text : undefined,
  });
  const read = (entry: FileEntry): Promise<Uint8Array> =>
    entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
      const isUnsupported = message === ERR_UNSUPPORTED_COMPRESSION;
      throw new DamagedEntry(isUnsupported ? 'compressed by a method that is not read: use deflate' : 'damaged');
    });
  for await (const entry of reader.getEntriesGenerator()) {
    const { filename, filenameUTF8, uncompressedSize, encrypted, symlink } = entry;
    // Windows PowerShell writes backslashes. In an undeclared encoding, one may be the second byte of a character.
    const hasBackslashSeparators = filenameUTF8 || !filename.includes('/');
    const name = hasBackslashSeparators ? filename.replaceAll('\\', '/') : filename;
    yield {
      name: entry.directory ? name.replace(/\/?$/, '/') : name,
      size: uncompressedSize,
      problem: encrypted ? 'encrypted' : symlink ? LINK : undefined,
      read: () => read(entry as FileEntry),
    };
  }
}

export async function* tarEntries(bytes: Uint8Array): AsyncGenerator<ArchiveEntry> {
  const { entries } = await import('tar');
  for await (const entry of entries(bytes, { strict: true, maxDecompressionRatio: MOST_COMPRESSION })) {
    const { path, type, size } = entry;
    yield {
      name: type === 'Directory' ? path.replace(/\/?$/, '/') : path,
      size,
      problem: type.endsWith('Link') ? LINK : undefined,
      read: () => entry.bytes(),
    };
  }
}
