import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { UserError } from '../core/errors.ts';
import { languageOf } from '../core/languages.ts';
import { overwrite, writeWhole } from './atomic.ts';
import { fileKey, statOf } from './paths.ts';
import type { SourceFile } from './sources.ts';
import { ambiguityOf, encode, readSourceBytes, readSourceText, type TextFile } from './text.ts';

export function saveText(path: string, file: TextFile): void {
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(path, encode(file));
}

/** Keeps the file's mode, encoding and hard links, and writes through a link. */
export function replaceSource({ path, text: before, encoding }: SourceFile, text: string): void {
  // Renaming over a file would get round its being read-only.
  accessSync(path, constants.W_OK);
  if (readSourceText(path, encoding).text !== before)
    throw new UserError(`${path} changed while it was being restyled`);
  const write = statSync(path).nlink > 1 ? overwrite : writeWhole;
  write(path, encode({ text, encoding }));
}

/** Only `--write` and `--fix` may touch an input, by whatever link it is reached. */
export function needNotInputs(paths: readonly string[], inputs: readonly { path: string }[]): void {
  const keys = new Set(inputs.map(({ path }) => fileKey(path)));
  const clash = paths.find((path) => keys.has(fileKey(path)));
  if (clash) throw new UserError(`${clash} is an input, and would be overwritten`);
}

export function needNotSource(out: string): void {
  if (languageOf(out)) throw new UserError(`${out} names a source file, which would be replaced`);
}

/** Fails before the work rather than after it. */
export function needWritable(out: string, inputs: readonly string[] = []): void {
  if (statOf(out)?.isDirectory()) throw new UserError(`${out} is a folder, but a file name is needed`);
  needNotSource(out);
  needNotInputs(
    [out],
    inputs.map((path) => ({ path })),
  );
  try {
    // With the separator, a file in the folder's place fails too.
    accessSync(dirname(out) + sep, constants.W_OK);
  } catch {
    throw new UserError(`${out} can't be written: its folder is missing or read-only`);
  }
}

/** Why a rewrite could damage the file, for its encoding. */
export function whyNotEditable(file: SourceFile): string | undefined {
  const isExact = Buffer.from(encode(file)).equals(readSourceBytes(file.path));
  return isExact
    ? ambiguityOf(file, file.language)
    : `it would not keep its bytes if it were saved as ${file.encoding}`;
}
