import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../core/errors.ts';
import { languageOf, type Language } from '../core/languages.ts';
import { analyse } from '../core/semantics/program.ts';
import type { Source } from '../core/source.ts';
import { styleOf } from '../core/style/measure.ts';
import { isProfile, profileFrom, styleFor, type Profile } from '../core/style/profile.ts';
import { shareableProfile } from '../core/style/shareable.ts';
import type { Style } from '../core/style/style.ts';
import { releaseTrees } from '../core/syntax/parser.ts';
import { readInputs } from './inputs.ts';
import { isFolder } from './sources.ts';
import { surroundings } from './surroundings.ts';
import { decode } from './text.ts';

const FORMAT = 'ropgen-profile';
const VERSION = 1;
const MAX_PROFILE_BYTES = 64 * 2 ** 20;

export { styleFor, type Profile };

export async function profileOf(sources: Iterable<Source>): Promise<Profile> {
  const styles: [Language, Style][] = [];
  for (const source of sources) {
    await releaseTrees();
    styles.push([source.language, styleOf(analyse(source))]);
  }
  return profileFrom(styles);
}

/** The style of a source file, of a folder or in a saved profile. */
export async function readLike(
  path: string,
  includeFolders?: readonly string[],
  onSkip?: (reason: string) => void,
  encoding?: string,
): Promise<Profile> {
  if (!isFolder(path) && !languageOf(path)) return readProfile(path);
  const surroundingsOf = surroundings(includeFolders, encoding);
  const sources = [...readInputs([path], onSkip, encoding)].map((source) => ({ ...source, ...surroundingsOf(source) }));
  if (sources.length === 0) throw new UserError(`none of the files in ${path} could be read`);
  return profileOf(sources);
}

export function profileText(profile: Profile): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, styles: shareableProfile(profile) }, undefined, 1)}\n`;
}

function jsonIn(path: string): Partial<Record<string, unknown>> {
  if (statSync(path).size > MAX_PROFILE_BYTES) {
    throw new UserError(`${path} is larger than the limit of ${MAX_PROFILE_BYTES / 2 ** 20} MB for a profile`);
  }
  const { text } = decode(readFileSync(path));
  try {
    return { ...(JSON.parse(text.trimStart()) as object) };
  } catch {
    throw new UserError(`${path} is neither source code nor a profile: it is not valid JSON`);
  }
}

export function readProfile(path: string): Profile {
  const { format, version, styles } = jsonIn(path);
  if (format !== FORMAT) throw new UserError(`${path} is not a profile made by "ropgen profile"`);
  if (Number(version) > VERSION) throw new UserError(`${path} was made by a newer RoPGen: upgrade to use it`);
  const isSound = version === VERSION && isProfile(styles) && Object.keys(styles).length > 0;
  if (!isSound) throw new UserError(`${path} is a damaged profile`);
  // Earlier releases stored strings and uncommon numbers.
  return shareableProfile(styles);
}
