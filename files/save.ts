import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UserError } from '../core/errors';
import type { SourceFile } from './sources';
import { encode, readSourceText, type TextFile } from './text';

export function saveText(path: string, file: TextFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, Buffer.from(encode(file)));
}

/** Keeps the file's mode and encoding, and writes through a link. */
export function replaceSource({ path, text: before, encoding }: SourceFile, text: string): void {
  // Renaming over a file would get round its being read-only.
  accessSync(path, constants.W_OK);
  if (readSourceText(path).text !== before) throw new UserError(`${path} changed while it was being restyled`);
  saveText(path, { text, encoding });
}
