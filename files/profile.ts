import { readFileSync, statSync } from 'node:fs';
import { rollups } from 'd3-array';
import { UserError } from '../core/errors';
import { LANGUAGES, type Language } from '../core/languages';
import type { Source } from '../core/source';
import { analyse } from '../core/semantics/program';
import { styleOf } from '../core/style/measure';
import { isStyle, mergeStyles, type Style } from '../core/style/style';
import { decode } from './text';

const FORMAT = 'ropgen-profile';
const VERSION = 1;
const MAX_PROFILE_BYTES = 64 * 2 ** 20;

/** People write each language in its own way, so a profile keeps them apart. */
export type Profile = Partial<Record<Language, Style>>;

export function profileOf(sources: readonly Source[]): Profile {
  const merged = (alike: Source[]): Style => mergeStyles(alike.map((source) => styleOf(analyse(source))));
  return Object.fromEntries(rollups(sources, merged, ({ language }) => language));
}

/** Where the profile lacks the language, its habits in the others stand in. */
export function styleFor(profile: Profile, language: Language): Style {
  return profile[language] ?? mergeStyles(Object.values(profile));
}

export function profileText(profile: Profile): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, styles: profile }, undefined, 1)}\n`;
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
  const entries = Object.entries(styles ?? {});
  const isSound = entries.every(([language, style]) => LANGUAGES.includes(language as Language) && isStyle(style));
  if (version !== VERSION || entries.length === 0 || !isSound) throw new UserError(`${path} is a damaged profile`);
  return styles as Profile;
}
