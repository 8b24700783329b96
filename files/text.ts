import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../core/errors.ts';
import { MAX_SOURCE_BYTES, type Language } from '../core/languages.ts';
import { firstAmbiguousOffset } from '../core/syntax/ambiguous-bytes.ts';
import { lineOf, withoutLoneReturns } from '../core/syntax/lines.ts';

export interface TextFile {
  /** Keeps its byte-order mark and line ends. */
  text: string;
  encoding: string;
}

/** Gives each byte a character of its own, so a file in an unknown encoding is written back byte for byte. */
export const UNKNOWN_ENCODING = 'binary';

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** `legacy` is the encoding that the user declared for what is not Unicode. */
export function decode(bytes: Buffer, legacy = UNKNOWN_ENCODING): TextFile {
  const encoding = getBOMEncoding(bytes)?.match(/utf-16../)?.[0] ?? (isUtf8(bytes) ? 'utf8' : legacy);
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding };
}

export function encode({ text, encoding }: TextFile): Uint8Array {
  return iconv.encode(text, encoding, { addBOM: false });
}

/** Why the tokens of a file can't be known without its encoding, if they can't. */
export function ambiguityOf({ text, encoding }: TextFile, language: Language): string | undefined {
  const offset = encoding === UNKNOWN_ENCODING ? firstAmbiguousOffset(text, language) : undefined;
  if (offset === undefined) return undefined;
  return `it is not Unicode, and how line ${lineOf(withoutLoneReturns(text), offset)} reads depends on its encoding: name that with --encoding`;
}

export function needWithinLimit(path: string, bytes: number): void {
  if (bytes > MAX_SOURCE_BYTES)
    throw new UserError(`${path} is larger than the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB`);
}

export function sourceText(path: string, bytes: Uint8Array, encoding?: string): TextFile {
  const file = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
  if (file.text.includes('\0')) throw new UserError(`${path} is a binary file, not source code`);
  return file;
}

export function readSourceBytes(path: string): Buffer {
  const found = statSync(path);
  // A pipe or a device may never end.
  if (!found.isFile()) throw new UserError(`${path} is not a file`);
  needWithinLimit(path, found.size);
  return readFileSync(path);
}

export function readSourceText(path: string, encoding?: string): TextFile {
  return sourceText(path, readSourceBytes(path), encoding);
}
