/** The file that a team commits, so that every editor and `ropgen lint` find the same. */
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import * as z from 'zod/mini';
import { attributeFor, ATTRIBUTES } from '../core/attributes/index.ts';
import { messageOf, UserError } from '../core/errors.ts';
import { suggestibleValues, type Rules } from '../core/style/findings.ts';
import { readSourceText } from './text.ts';

const CONFIGURATION_NAME = '.ropgen.json';

const described = <Type extends z.ZodMiniType>(type: Type, description: string): z.ZodMiniOptional<Type> =>
  z.optional(type.check(z.describe(description)));

export const CONFIGURATION = z.strictObject({
  $schema: z.optional(z.string()),
  like: described(
    z.string(),
    "The style to follow: a file, a folder or a profile, relative to this file. Without it, each file's own habits.",
  ),
  attributes: described(
    z.strictObject(
      Object.fromEntries(
        ATTRIBUTES.map((attribute) => [attribute.name, z.optional(z.enum(['off', ...suggestibleValues(attribute)]))]),
      ),
    ),
    'For each attribute, the one value to ask for, or "off".',
  ),
  include: described(z.array(z.string()), "More folders to find the project's headers in, relative to this file."),
  exclude: described(z.array(z.string()), 'Globs, relative to this file, of files and folders that get no findings.'),
});

/** What holds for one source file. Paths are absolute. */
export interface Configuration extends Required<Omit<Rules, 'target'>> {
  path?: string;
  like?: string;
  include: string[];
}

export const NO_CONFIGURATION: Configuration = { include: [], off: [], pinned: {} };

/** The nearest one, in the file's folder or above it. */
export function configurationPathFor(file: string): string | undefined {
  const folder = dirname(resolve(file));
  const path = join(folder, CONFIGURATION_NAME);
  return existsSync(path) ? path : dirname(folder) === folder ? undefined : configurationPathFor(folder);
}

function contentOf(path: string): z.infer<typeof CONFIGURATION> {
  let json: unknown;
  try {
    json = JSON.parse(readSourceText(path).text.trimStart());
  } catch (error) {
    throw new UserError(`${path} is not valid JSON: ${messageOf(error)}`);
  }
  const { data, error } = CONFIGURATION.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const place = issue.path.join('.') || 'its content';
  if (issue.code === 'unrecognized_keys')
    throw new UserError(`${path}: there is no "${[...issue.path, issue.keys[0]].join('.')}"`);
  throw new UserError(
    `${path}: ${place} ${issue.code === 'invalid_value' ? `must be ${issue.values.join(' or ')}` : 'has the wrong type'}`,
  );
}

export function configurationFor(file: string): Configuration {
  const path = configurationPathFor(file);
  if (!path) return NO_CONFIGURATION;
  const [folder, { like, attributes = {}, include = [], exclude = [] }] = [dirname(path), contentOf(path)];
  const globs = exclude.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]).filter(Boolean);
  const isExcluded = picomatch(globs, { dot: true })(relative(folder, file).replaceAll('\\', '/'));
  const chosen = Object.entries(attributes).map(([name, value]) => [attributeFor(name).id, value as string] as const);
  return {
    path,
    like: like ? resolve(folder, like) : undefined,
    include: include.map((below) => resolve(folder, below)),
    off: isExcluded ? ATTRIBUTES.map(({ id }) => id) : chosen.flatMap(([id, value]) => (value === 'off' ? id : [])),
    pinned: Object.fromEntries(chosen.filter(([, value]) => value !== 'off')),
  };
}
