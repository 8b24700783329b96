import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { UserError } from '../core/errors.ts';
import { readSource } from '../files/sources.ts';
import type { LabelledSource } from '../model-server/corpus/corpus.ts';
import { readManifest, type Entry } from '../model-server/corpus/manifest.ts';

export const ROOT = resolve(import.meta.dirname, '..');
export const SHARED = resolve(ROOT, '../shared');
export const CACHE = join(ROOT, '.cache');
export const SAMPLE = join(ROOT, 'media/sample/authors');

/** The corpora of the RoPGen paper, in the order of its tables. */
export const PAPER_CORPORA = ['gcj-cpp', 'github-c', 'gcj-java', 'github-java'] as const;

/** A corpus with a manifest and folds. */
export type FoldedCorpus = (typeof PAPER_CORPORA)[number] | 'gcj-cpp-raw';
export const FOLDED_CORPORA: FoldedCorpus[] = ['gcj-cpp-raw', ...PAPER_CORPORA];
export type CorpusName = FoldedCorpus | 'ai-soco-train' | 'ai-soco-test';

/** Unpacks once, under a temporary name, so that an interrupted run leaves no half of a corpus. */
function unpacked(archive: string): string {
  const folder = join(CACHE, archive);
  if (existsSync(folder)) return folder;
  const path = join(SHARED, 'data', `${archive}.tar.xz`);
  if (!existsSync(path)) throw new UserError(`${path} is missing, and the benchmarks need it`);
  mkdirSync(CACHE, { recursive: true });
  const temporary = mkdtempSync(`${folder}-`);
  try {
    execFileSync('tar', ['-xJf', path, '-C', temporary]);
    if (!existsSync(folder)) renameSync(temporary, folder);
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
  return folder;
}

/** A folder per author, or the Code Jam programs' inputs. */
export function corpusFolder(name: CorpusName | `${FoldedCorpus}-profiles` | 'gcj-inputs'): string {
  return join(unpacked(name.startsWith('ai-soco') ? 'ai-soco' : 'paper-corpora'), name);
}

export function manifestPath(name: FoldedCorpus): string {
  return `${corpusFolder(name)}.csv`;
}

export interface Fold {
  name: string;
  training: Entry[];
  test: Entry[];
}

export function foldsOf(corpus: FoldedCorpus): Fold[] {
  const entries = readManifest(manifestPath(corpus));
  return [...new Set(entries.map(({ fold = '' }) => fold))].sort().map((name) => ({
    name,
    training: entries.filter(({ fold }) => fold !== name),
    test: entries.filter(({ fold }) => fold === name),
  }));
}

/** The test files are from projects that the training files are not from. */
export function unseenProjectsOf(corpus: 'github-c' | 'github-java'): Fold {
  const entries = readManifest(manifestPath(corpus));
  const rows = parse<{ unseen: string }>(readFileSync(manifestPath(corpus)), { columns: true });
  return {
    name: 'unseen',
    training: entries.filter((_, at) => rows[at].unseen !== '1'),
    test: entries.filter((_, at) => rows[at].unseen === '1'),
  };
}

export function labelledSources(entries: readonly Entry[]): LabelledSource[] {
  return entries.map((entry) => ({ ...entry, ...readSource(entry.path) }));
}
