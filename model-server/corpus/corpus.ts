import { join } from 'node:path';
import { messageOf, UserError } from '../../core/errors';
import type { Source } from '../../core/source';
import { isFolder, readSource, sourcesBelow } from '../../files/sources';
import { readManifest, type Entry } from './manifest';

export interface LabelledSource extends Source {
  author: string;
  /** The project or assignment. Calibration holds a group's files out together. */
  group?: string;
  fold?: string;
}

export interface Corpus {
  files: LabelledSource[];
  /** For each file that was left out, one line that says why. */
  skipped: string[];
}

function entriesBelow(folder: string, skipped: string[]): Entry[] {
  return sourcesBelow(folder).flatMap((below) => {
    const path = join(folder, below);
    const [author, ...rest] = below.split('/');
    if (rest.length > 0) return { path, author, group: rest.length > 1 ? rest[0] : undefined };
    skipped.push(`${path} is in no author's folder`);
    return [];
  });
}

function entriesOf(source: string, skipped: string[]): Entry[] {
  if (isFolder(source)) {
    const entries = entriesBelow(source, skipped);
    if (entries.length > 0) return entries;
    throw new UserError(`${source} holds no C, C++ or Java files in a folder per author`);
  }
  if (!/\.[ct]sv$/i.test(source)) throw new UserError(`${source} is neither a folder nor a CSV manifest`);
  const entries = readManifest(source);
  if (entries.length === 0) throw new UserError(`${source} lists no files`);
  const folder = entries.find((entry) => isFolder(entry.path));
  if (folder) throw new UserError(`${source} lists the folder ${folder.path}, but each row must name a file`);
  return entries;
}

/** A source is a folder per author or a CSV manifest. A file that can't be read as code is skipped. */
export function readCorpus(sources: readonly string[]): Corpus {
  const skipped: string[] = [];
  const entries = sources.flatMap((source) => entriesOf(source, skipped));
  const files = entries.flatMap(({ path, author, group, fold }) => {
    try {
      const { text, language } = readSource(path);
      if (!/\S/.test(text)) throw new UserError(`${path} is empty`);
      // macOS spells accents in file names differently from a keyboard.
      return { text, language, path, author: author.normalize(), group, fold };
    } catch (error) {
      skipped.push(messageOf(error));
      return [];
    }
  });
  if (files.length === 0) throw new UserError(`there are no files to train on: ${skipped[0]}`);
  return { files, skipped };
}
