/** Finds each file's author, and its project or assignment, in its path. */
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { languageOf } from '../../core/languages.ts';
import { canvas, isCanvas } from './layouts/canvas.ts';
import { classroom, isClassroom } from './layouts/classroom.ts';
import type { Layout } from './layouts/layout.ts';
import { isMoodle, moodle } from './layouts/moodle.ts';

const folderPerAuthor: Layout = (names) =>
  names.map((name) => {
    const [author, ...rest] = name.split('/');
    return rest.length > 0
      ? { author, group: rest.length > 1 ? rest[0] : undefined, below: rest.join('/') }
      : undefined;
  });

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
  const expression = new RegExp(`^${body}(?:/(?<below>.*))${isFolder ? '' : '?'}$`, 'iu');
  return (names) =>
    names.map((name) => {
      const found = expression.exec(name)?.groups;
      return found && { author: found.author, group: found.group, below: found.below ?? '' };
    });
}

/** A course export that was read as a folder per author would make an author of each submission. */
function likelyLayout(names: readonly string[], outer: string): Layout {
  if (isMoodle(names)) return moodle;
  if (isCanvas(names)) return canvas;
  return isClassroom(names, outer) ? classroom : folderPerAuthor;
}

/** An archive is often made of one folder, which is nobody's. */
function wrapperOf(names: readonly string[]): string {
  const folder = names[0]?.slice(0, names[0].indexOf('/') + 1);
  const isWrapped = folder && names.every((name) => name.startsWith(folder));
  return isWrapped ? folder + wrapperOf(names.map((name) => name.slice(folder.length))) : '';
}

/** `outer` is the source's own name. A folder's name ends with a slash. */
export function placesOf(
  names: readonly string[],
  pattern: string | undefined,
  mayBeWrapped: boolean,
  outer = '',
): ReturnType<Layout> {
  const isCode = (name: string): boolean => languageOf(name) !== undefined;
  // What else lies about says nothing of the layout.
  const telling = names.some(isCode) ? names.filter(isCode) : names;
  const isPreset = Object.hasOwn(PRESETS, pattern?.toLowerCase() ?? '');
  const layout =
    pattern === undefined
      ? likelyLayout(telling, outer)
      : isPreset
        ? PRESETS[pattern.toLowerCase()]
        : layoutOfPattern(pattern);
  const wrapper = mayBeWrapped ? wrapperOf(telling) : '';
  const inside = names.map((name) => (name.startsWith(wrapper) ? name.slice(wrapper.length) : ''));
  const places = layout(inside, posix.basename(wrapper) || outer);
  return places.some((place, at) => place && isCode(names[at])) ? places : layout(names, outer);
}
