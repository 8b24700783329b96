/** Whose each file in a source is said to be, before any is read. */
import { basename, resolve } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { languageOf } from '../../core/languages.ts';
import { isFolder } from '../../files/sources.ts';
import { isArchive, type Found } from './archive.ts';
import { placesOf } from './layouts.ts';
import type { Place } from './layouts/layout.ts';
import { foldersAbove, listingOf } from './listing.ts';
import { isManifest, readManifest } from './manifest.ts';
import { NO_FILES, NOT_CODE, omit, warningsOf, type Omission } from './omissions.ts';

/** `below` is missing where the user has listed the file, and so vouched for it. */
export type Placed = Found & Omit<Place, 'below'> & { below?: string; fold?: string };

export interface Placing {
  source: string;
  placed: Placed[];
  /** What is nobody's, as far as its path says. */
  unplaced: Omission[];
}

interface PlacingOptions {
  pattern?: string;
  encoding?: string;
  isExcluded(name: string): boolean;
}

/** Such files lie beside submissions, and are none themselves. */
const HOUSEKEEPING =
  /(?:^|\/)(?:readme[^/]*|licen[cs]e[^/]*|makefile|cmakelists\.txt|thumbs\.db|desktop\.ini)$|\.(?:[ct]sv|xlsx?|ods|json|md|ropgen)$/i;

function inManifest(manifest: string, encoding?: string): Placed[] {
  const entries = readManifest(manifest, encoding);
  if (entries.length === 0) throw new UserError(`${manifest} lists no files`);
  const folder = entries.find((entry) => isFolder(entry.path));
  if (folder) throw new UserError(`${manifest} lists the folder ${folder.path}, but each row must name a file`);
  return entries.map((entry) => ({ ...entry, name: entry.path.replaceAll('\\', '/') }));
}

/** A source with no code at all is more likely the wrong path than everyone's mistake. */
export function needCode(placed: readonly Placed[], complaint: string): void {
  if (placed.some(({ name }) => languageOf(name))) return;
  const [why] = warningsOf(placed.map((file) => omit(file, file.problem ?? NOT_CODE)));
  throw new UserError(why ? `${complaint}: ${why}` : complaint);
}

/** A folder in which nothing has a place is named once. */
function omissionsOf(unplaced: readonly Found[], placed: readonly Found[], source: string, reason: string): Omission[] {
  const used = new Set(placed.flatMap(({ name }) => foldersAbove(name)));
  const byFolder = Map.groupBy(unplaced, ({ name }) => foldersAbove(name).find((folder) => !used.has(folder)) ?? name);
  return [...byFolder].map(([name, [first, ...more]]) =>
    omit({ path: more.length > 0 ? `${source.replace(/[\\/]$/, '')}/${name}` : first.path }, reason),
  );
}

export async function inSource(source: string, { pattern, encoding, isExcluded }: PlacingOptions): Promise<Placing> {
  const isPacked = !isFolder(source);
  if (isPacked && isManifest(source)) return { source, placed: inManifest(source, encoding), unplaced: [] };
  if (isPacked && !isArchive(source))
    throw new UserError(`${source} is neither a folder, a zip, a tar file nor a CSV manifest`);
  const listing = await listingOf(source, encoding);
  const outer = basename(resolve(source)).replace(/(?:\.tar)?\.\w+$/, isPacked ? '' : '$&');
  const names = listing.map(({ name }) => name);
  const places = placesOf(names, pattern, isPacked, outer);
  const placed = listing.flatMap((file, at) => (places[at] ? { ...file, ...places[at] } : []));
  const where = pattern === undefined ? 'in a folder per author' : `that match the pattern ${pattern}`;
  needCode(placed, `${source} holds no C, C++ or Java files ${where}`);
  const unplaced = listing.filter(
    ({ name, problem }, at) => !places[at] && problem !== NO_FILES && !HOUSEKEEPING.test(name) && !isExcluded(name),
  );
  const reason = pattern === undefined ? "in no author's folder" : 'not matched by the pattern';
  return { source, placed, unplaced: omissionsOf(unplaced, placed, source, reason) };
}

export async function ofPerson(author: string, source: string, encoding?: string): Promise<Placing> {
  const listing = await listingOf(source, encoding);
  const placed = listing.map((file) => ({
    ...file,
    author,
    group: /^[^/]+(?=\/)/.exec(file.name)?.[0],
    below: file.name,
  }));
  const nothing = { name: '', path: source, author, problem: NO_FILES };
  return { source, placed: placed.length > 0 ? placed : [nothing], unplaced: [] };
}
