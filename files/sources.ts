import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { UserError } from '../core/errors.ts';
import { languageOf, SOURCE_EXTENSIONS, type Language } from '../core/languages.ts';
import { statOf } from './paths.ts';
import { readSourceBytes, sourceText, type TextFile } from './text.ts';

export interface SourceFile extends TextFile {
  path: string;
  language: Language;
}

export function isFolder(path: string): boolean {
  const found = statOf(path);
  if (!found) throw new UserError(`${path}: no such file or folder`);
  return found.isDirectory();
}

/** The C, C++ and Java files at any depth, as sorted paths below `folder`. Hidden files and folders are left out. */
export function sourcesBelow(folder: string, others: readonly string[] = []): string[] {
  const patterns = SOURCE_EXTENSIONS.map((extension) => `**/*.${extension.replaceAll('+', '\\+')}`);
  return globSync([...patterns, ...others.map((name) => `**/${name}`)], {
    cwd: folder,
    caseSensitiveMatch: false,
    expandDirectories: false,
  }).sort();
}

/** The files that a command's PATH argument stands for. */
export function sourcesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const below = sourcesBelow(path);
  if (below.length === 0) throw new UserError(`${path} holds no C, C++ or Java files`);
  return below.map((name) => join(path, name));
}

export function readSource(path: string, encoding?: string): SourceFile {
  if (!languageOf(path)) throw new UserError(`${path} is not a C, C++ or Java file`);
  return sourceFrom(path, readSourceBytes(path), encoding);
}

export function sourceFrom(path: string, bytes: Uint8Array, encoding?: string): SourceFile {
  const file = sourceText(path, bytes, encoding);
  return { ...file, path, language: languageOf(path, file.text) as Language };
}
