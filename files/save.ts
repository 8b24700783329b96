import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from '../core/errors';
import { languageOf } from '../core/languages';
import { writeWhole } from './atomic';
import type { SourceFile } from './sources';
import { encode, readSourceText, type TextFile } from './text';

export function saveText(path: string, file: TextFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, encode(file));
}

/** Keeps the file's mode and encoding, and writes through a link. */
export function replaceSource({ path, text: before, encoding }: SourceFile, text: string): void {
  // Renaming over a file would get round its being read-only.
  accessSync(path, constants.W_OK);
  if (readSourceText(path).text !== before) throw new UserError(`${path} changed while it was being restyled`);
  saveText(path, { text, encoding });
}

/** Fails before the work rather than after it. */
export function needWritable(out: string, inputs: readonly string[] = []): void {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${out} is a folder, but a file name is needed`);
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));
  if (languageOf(out) || inputs.some((input) => real(input) === real(out)))
    throw new UserError(`${out} names a source file or an input, which would be replaced`);
  try {
    accessSync(dirname(out), constants.W_OK);
  } catch {
    throw new UserError(`${out} can't be written: its folder is missing or read-only`);
  }
}
