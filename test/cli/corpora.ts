/** What the tests of sources build their corpora from. */
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, WriteEntry } from 'tar';
import { expect } from 'vitest';
import { SAMPLE, workspace } from './command.ts';

export const program = (author, task) => readFileSync(join(SAMPLE, 'authors', author, `${task}.cpp`), 'utf8');
export const TASKS = ['primes', 'stretch', 'coprime', 'inversions'];
export const [SPRINTER, MODERNIST, GLOBALIST] = ['macro-sprinter', 'qualified-modernist', 'printf-globalist'].map(
  (author) => TASKS.map((task) => program(author, task)),
);

/** An entry is its content, or that and its options. */
export async function zipWith(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, entry] of Object.entries(files)) {
    const [content, own] = Array.isArray(entry) ? entry : [entry];
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), own);
  }
  return writer.close();
}

export async function tarWith(files, options = {}) {
  const entries = Object.entries(files).map(([path, content]) => new WriteEntry({ path }, content));
  return new Response(create(options, entries)).bytes();
}

/** By author, how many files a dry run finds, and in which groups. */
export function found(files, ...args) {
  const { status, err, json } = workspace(files).ropgen('train', ...args, '--dry-run', '--json');
  expect(status, err).toBe(0);
  return { err, authors: Object.fromEntries(json().map(({ author, files, groups }) => [author, [files, ...groups]])) };
}
