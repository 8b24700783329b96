/** Finds the Java files that may reach another's private members by reflection, as tests often do. */
import { globSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { ReflectorFinder } from '../core/source.ts';
import { scan } from '../core/syntax/tokens.ts';

interface Neighbour {
  name: string;
  identifiers: Set<string>;
  /** The words in its strings. */
  quoted: Set<string>;
}

const LISTS_MEMBERS = { method: 'getDeclaredMethods', field: 'getDeclaredFields', class: 'getDeclaredClasses' };
const FINDS_MEMBER = new Set(['getDeclaredMethod', 'getDeclaredField', 'privateLookupIn', 'setAccessible']);
/** Maven and Gradle keep a package's tests in a source set beside its own. */
const SOURCE_SET = /^(.*[\\/]src)[\\/][^\\/]+[\\/](java(?:[\\/].*)?)$/;

const byVersion = new LRUCache<string, Neighbour>({ max: 5000 });

function read(path: string): Neighbour {
  const text = readFileSync(path, 'utf8');
  const neighbour = { name: basename(path), identifiers: new Set<string>(), quoted: new Set<string>() };
  scan(text, 'java', (kind, start, end) => {
    if (kind === 'word') neighbour.identifiers.add(text.slice(start, end));
    if (kind !== 'string') return;
    for (const word of text.slice(start, end).split(/[^\p{L}\d_$]+/u)) neighbour.quoted.add(word);
  });
  return neighbour;
}

function neighbourAt(path: string): Neighbour[] {
  try {
    const found = statSync(path);
    if (!found.isFile()) return [];
    const version = `${found.mtimeMs} ${found.size} ${path}`;
    const neighbour = byVersion.get(version) ?? read(path);
    byVersion.set(version, neighbour);
    return [neighbour];
  } catch {
    // What cannot be read cannot be compiled either.
    return [];
  }
}

function neighboursOf(path: string): Neighbour[] {
  const [, sources, inSet] = SOURCE_SET.exec(dirname(path)) ?? [];
  const folders = sources ? globSync('*', { cwd: sources }).map((set) => join(sources, set, inSet)) : [dirname(path)];
  return folders
    .flatMap((folder) => globSync('*.java', { cwd: folder }).map((name) => join(folder, name)))
    .filter((other) => other !== path)
    .flatMap(neighbourAt);
}

/** It looks in the file's package, tests included, when it is first asked. Make a new one when files may have changed. */
export function reflectorFinder(path: string): ReflectorFinder {
  const className = basename(path, '.java');
  const mayReflect = ({ identifiers, quoted }: Neighbour): boolean =>
    identifiers.has(className) || quoted.has(className) || !identifiers.isDisjointFrom(FINDS_MEMBER);
  let neighbours: Neighbour[] | undefined;
  return (name, kind) => {
    neighbours ??= neighboursOf(resolve(path));
    const reaches = (one: Neighbour): boolean =>
      one.identifiers.has(LISTS_MEMBERS[kind]) || (one.quoted.has(name) && mayReflect(one));
    return neighbours.find(reaches)?.name;
  };
}
