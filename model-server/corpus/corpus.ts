import { rollup } from 'd3-array';
import { messageOf, UserError } from '../../core/errors.ts';
import type { Source } from '../../core/source.ts';
import { isFolder, readSource } from '../../files/sources.ts';
import { Passages } from '../features/passages.ts';
import { isZip } from './archive.ts';
import { excluderOf, foreignByName, isGenerated } from './foreign.ts';
import { readHistory } from './history.ts';
import { placesOf, type Place } from './layouts.ts';
import { listingOf, type Listed } from './listing.ts';
import { readManifest } from './manifest.ts';

export interface LabelledSource extends Source {
  author: string;
  /** The project, assignment or period. Calibration holds a group's files out together. */
  group?: string;
  fold?: string;
}

export interface Corpus {
  files: LabelledSource[];
  /** For each file that was left out, one line that says why. */
  skipped: string[];
}

/** Where the authors' code is. */
export interface Sources {
  /** Folders and zips that hold several authors, and CSV manifests. */
  sources?: readonly string[];
  /** How those folders and zips are laid out. */
  pattern?: string;
  /** Files, folders and zips that are all one person's. */
  people?: readonly { author: string; path: string }[];
  repositories?: readonly string[];
  exclude?: readonly string[];
  /** Starter code, which counts for nobody. */
  templates?: readonly string[];
}

/** `below` is missing where the user has listed the file, and so vouched for it. */
type Placed = Listed & Omit<Place, 'below'> & { below?: string; fold?: string };

const isManifest = (path: string): boolean => /\.[ct]sv$/i.test(path);

function inManifest(manifest: string): Placed[] {
  const entries = readManifest(manifest);
  if (entries.length === 0) throw new UserError(`${manifest} lists no files`);
  const folder = entries.find((entry) => isFolder(entry.path));
  if (folder) throw new UserError(`${manifest} lists the folder ${folder.path}, but each row must name a file`);
  return entries.map((entry) => ({
    ...entry,
    name: entry.path.replaceAll('\\', '/'),
    read: () => readSource(entry.path),
  }));
}

function inSource(source: string, pattern: string | undefined, skipped: string[]): Placed[] {
  if (!isFolder(source) && !isZip(source)) {
    if (isManifest(source)) return inManifest(source);
    throw new UserError(`${source} is neither a folder, a zip nor a CSV manifest`);
  }
  const listing = listingOf(source, skipped);
  const places = placesOf(
    listing.map(({ name }) => name),
    pattern,
    isZip(source),
  );
  const where = pattern === undefined ? 'in a folder per author' : `that match the pattern ${pattern}`;
  if (!places.some(Boolean)) throw new UserError(`${source} holds no C, C++ or Java files ${where}`);
  return listing.flatMap((file, at) => {
    const place = places[at];
    if (!place)
      skipped.push(`${file.path} ${pattern === undefined ? "is in no author's folder" : 'does not match the pattern'}`);
    return place ? { ...file, ...place } : [];
  });
}

function ofPerson(author: string, path: string, skipped: string[]): Placed[] {
  const listing = listingOf(path, skipped);
  if (listing.length === 0) throw new UserError(`${path} holds no C, C++ or Java files`);
  return listing.map((file) => ({ ...file, author, group: /^[^/]+(?=\/)/.exec(file.name)?.[0], below: file.name }));
}

function read(placed: readonly Placed[], exclude: Sources['exclude'], skipped: string[]): LabelledSource[] {
  const isExcluded = excluderOf(exclude);
  return placed.flatMap(({ name, path, below, author, group, fold, read }) => {
    try {
      const objection = isExcluded(name) ? 'excluded' : foreignByName(below ?? '');
      if (objection) throw new UserError(`${path} is ${objection}`);
      const { text, language } = read();
      if (!/\S/.test(text)) throw new UserError(`${path} is empty`);
      if (below !== undefined && isGenerated(text)) throw new UserError(`${path} is generated`);
      // macOS spells accents in file names differently from a keyboard.
      return { text, language, path, author: author.normalize(), group, fold };
    } catch (error) {
      skipped.push(messageOf(error));
      return [];
    }
  });
}

/** What the files at a path say, less those that are nobody's own. */
export function readWork(path: string): Corpus {
  const skipped: string[] = [];
  const files = read(ofPerson('', path, skipped), [], skipped);
  if (files.length === 0) throw new UserError(`${path} holds no code to read: ${skipped[0]}`);
  return { files, skipped };
}

/** Where a person is in several sources, each is an assignment, unless it says that it holds several. */
function grouped(parts: readonly (readonly [string, LabelledSource[]])[], saysGroups: boolean): LabelledSource[] {
  const authorsIn = parts.flatMap(([, files]) => [...new Set(files.map(({ author }) => author))]);
  const sources = rollup(
    authorsIn,
    ({ length }) => length,
    (author) => author,
  );
  return parts.flatMap(([source, files]) => {
    const keepsGroups = saysGroups || isManifest(source);
    const groupOf = ({ group }: LabelledSource): string => (keepsGroups && group ? `${source}: ${group}` : source);
    return files.map((file) => (sources.get(file.author) === 1 ? file : { ...file, group: groupOf(file) }));
  });
}

/** A file that can't be read as code is skipped. */
export function readCorpus({
  sources = [],
  pattern,
  people = [],
  repositories = [],
  exclude,
  templates = [],
}: Sources): Corpus & { template: Passages; remembered: Source[] } {
  if (sources.length + people.length + repositories.length === 0)
    throw new UserError('name the code to learn from: a folder, a zip, a CSV, --git or --author');
  const skipped: string[] = [];
  const parts = [
    ...sources.map((source) => [source, read(inSource(source, pattern, skipped), exclude, skipped)] as const),
    ...people.map(({ author, path }) => [path, read(ofPerson(author, path, skipped), exclude, skipped)] as const),
  ];
  const histories = repositories.map((repository) => readHistory(repository, exclude));
  const files = [...grouped(parts, pattern !== undefined), ...histories.flatMap((history) => history.files)];
  if (files.length === 0) throw new UserError(`there are no files to train on: ${skipped[0]}`);
  const template = new Passages();
  for (const path of templates) for (const file of ofPerson('', path, skipped)) template.add(file.read().text);
  return {
    files,
    skipped: [...skipped, ...histories.flatMap((history) => history.skipped)],
    template,
    remembered: histories.flatMap((history) => history.remembered),
  };
}
