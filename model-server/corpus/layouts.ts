/** Finds each file's author, and its project or assignment, in its path. */
import { rollup, sort } from 'd3-array';
import { UserError } from '../../core/errors.ts';

export interface Place {
  author: string;
  group?: string;
  /** The rest of the path, which the author chose. */
  below: string;
}

/** By name, a file's place, or nothing if it has none. */
export type Layout = (names: readonly string[]) => (Place | undefined)[];

const folderPerAuthor: Layout = (names) =>
  names.map((name) => {
    const [author, ...rest] = name.split('/');
    return rest.length > 0
      ? { author, group: rest.length > 1 ? rest[0] : undefined, below: rest.join('/') }
      : undefined;
  });

interface Handed extends Place {
  id: string;
}

function handedIn(pattern: RegExp, names: readonly string[]): (Handed | undefined)[] {
  return names.map((name) => pattern.exec(name)?.groups as Handed | undefined);
}

function idsBy(places: readonly (Handed | undefined)[], keyOf: (place: Handed) => string): Map<string, string[]> {
  const distinct = (same: Handed[]): string[] => sort(new Set(same.map(({ id }) => id)), Number);
  return rollup(
    places.flatMap((place) => place ?? []),
    distinct,
    keyOf,
  );
}

const MOODLE = /^(?:(?<group>.*?)\/)??(?<author>[^/]+?)_(?<id>\d+)_assignsubmission_file_?\/?(?<below>.+)/i;
const CANVAS = /^(?:(?<group>.*?)\/)??(?<author>\p{L}[^/]*?)_(?:late_)?(?<id>\d+)_\d+_(?<below>.+)/iu;

/** The number changes with each assignment, so it tells apart those that were unpacked into one folder. */
const moodle: Layout = (names) => {
  const places = handedIn(MOODLE, names);
  const keyOf = ({ author, group }: Handed): string => `${group}/${author}`;
  const ids = idsBy(places, keyOf);
  const isMixed = [...ids.values()].some(({ length }) => length > 1);
  const numbered = (place: Handed): string =>
    `${place.group ?? 'assignment'} ${(ids.get(keyOf(place)) as string[]).indexOf(place.id) + 1}`;
  return places.map((place) => place && { ...place, group: isMixed ? numbered(place) : place.group });
};

/** The first number is the student's, so it tells apart two students of one name. */
const canvas: Layout = (names) => {
  const places = handedIn(CANVAS, names);
  const ids = idsBy(places, ({ author }) => author);
  const isShared = ({ author }: Handed): boolean => (ids.get(author) as string[]).length > 1;
  return places.map(
    (place) => place && { ...place, author: isShared(place) ? `${place.author}_${place.id}` : place.author },
  );
};

/** Either half of `assignment-login` may hold hyphens. The assignment goes on while most folders share their next word. */
function assignmentsOf(folders: readonly string[], words = 1): [folder: string, assignment: string][] {
  const startOf = (count: number) => (folder: string) => folder.split('-').slice(0, count).join('-');
  return [...Map.groupBy(folders, startOf(words))].flatMap(([assignment, alike]) => {
    const canGoOn = (folder: string): boolean => folder.split('-').length > words + 1;
    const shared = [...Map.groupBy(alike.filter(canGoOn), startOf(words + 1)).values()].filter(
      ({ length }) => length > 1,
    );
    const longer = shared.flat().length > alike.length / 2 ? alike.filter(canGoOn) : [];
    const ended = alike.filter((folder) => !longer.includes(folder));
    return [...ended.map((folder): [string, string] => [folder, assignment]), ...assignmentsOf(longer, words + 1)];
  });
}

const classroom: Layout = (names) => {
  const places = names.map((name) => {
    const parts = name.split('/');
    const holdsRepositories = (at: number): boolean =>
      at + 2 < parts.length && parts[at + 1].startsWith(`${parts[at].replace(/-submissions$/, '')}-`);
    const at = parts.slice(0, -1).findIndex((part, index) => /.-./.test(part) && !holdsRepositories(index));
    return at < 0 ? undefined : { folder: parts[at], below: parts.slice(at + 1).join('/') };
  });
  const assignments = new Map(assignmentsOf([...new Set(places.flatMap((place) => place?.folder ?? []))]));
  return places.map((place) => {
    const group = assignments.get(place?.folder ?? '') ?? '';
    return place && { author: place.folder.slice(group.length + 1), group, below: place.below };
  });
};

export const PRESETS: Record<string, Layout> = { moodle, canvas, classroom };

const WILDCARDS: Record<string, string> = {
  '{author}': '(?<author>[^/]+?)',
  '{group}': '(?<group>[^/]+?)',
  '**/': '(?:.*?/)??',
  '**': '.*?',
  '*': '[^/]*?',
  '?': '[^/]',
};

/** A pattern matches a whole path, or a folder that the file is in. */
function layoutOfPattern(typed: string): Layout {
  const pattern = typed.replaceAll('\\', '/').replace(/^\.\/|\/(?:\*\*(?:\/\*)?)?$/g, '');
  if (
    pattern.split('{author}').length !== 2 ||
    pattern.split('{group}').length > 2 ||
    /\{(?!author\}|group\})/.test(pattern)
  ) {
    throw new UserError(
      `the pattern ${typed} must hold {author} once and {group} at most once, or be one of ${Object.keys(PRESETS).join(', ')}`,
    );
  }
  const body = pattern.replace(
    /\{\w+\}|\*\*\/?|[^\w/]/gu,
    (part) => WILDCARDS[part] ?? `\\u{${part.codePointAt(0)?.toString(16)}}`,
  );
  const isFolder = pattern.endsWith('}') || /\/(?:\*\*(?:\/\*)?)?$/.test(typed);
  const expression = new RegExp(`^${body}(?:/(?<below>.+))${isFolder ? '' : '?'}$`, 'iu');
  return (names) => handedIn(expression, names).map((place) => place && { ...place, below: place.below ?? '' });
}

/** A course export that was read as a folder per author would make an author of each submission. */
function likelyLayout(names: readonly string[]): Layout {
  const areMost = (pattern: RegExp): boolean => names.filter((name) => pattern.test(name)).length > 0.8 * names.length;
  if (areMost(MOODLE)) return moodle;
  const students = idsBy(handedIn(CANVAS, areMost(/_\d{3,}_\d{3,}_/) ? names : []), ({ id }) => id);
  const named = idsBy(handedIn(CANVAS, students.size > 1 ? names : []), ({ author }) => author);
  return areMost(CANVAS) && named.size > 0.8 * students.size && named.size > 1 ? canvas : folderPerAuthor;
}

/** A zip is often made of one folder, which is nobody's. */
function unwrapped(names: readonly string[]): readonly string[] {
  const wrapper = names[0]?.slice(0, names[0].indexOf('/') + 1);
  const isWrapped = wrapper && names.every((name) => name.startsWith(wrapper));
  return isWrapped ? unwrapped(names.map((name) => name.slice(wrapper.length))) : names;
}

export function placesOf(
  names: readonly string[],
  pattern: string | undefined,
  mayBeWrapped: boolean,
): ReturnType<Layout> {
  const isPreset = Object.hasOwn(PRESETS, pattern?.toLowerCase() ?? '');
  const layout =
    pattern === undefined ? likelyLayout(names) : isPreset ? PRESETS[pattern.toLowerCase()] : layoutOfPattern(pattern);
  const places = layout(mayBeWrapped ? unwrapped(names) : names);
  return places.some(Boolean) ? places : layout(names);
}
