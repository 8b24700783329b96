import { rollups } from 'd3-array';
import { LANGUAGES, type Language } from '../languages.ts';
import { isStyle, mergeStyles, type Style } from './style.ts';

/** One author's style in each language. People write each language in its own way, so they are kept apart. */
export type Profile = Partial<Record<Language, Style>>;

const NAMES: Record<Language, string> = { c: 'C', cpp: 'C++', java: 'Java' };
/** A `.h` file may be read as either, so C and C++ stand in for each other. */
const STAND_INS: Partial<Record<Language, Language>> = { c: 'cpp', cpp: 'c' };

/** From the styles of single files. */
export function profileFrom(styles: readonly (readonly [Language, Style])[]): Profile {
  return Object.fromEntries(
    rollups(
      styles,
      (alike) => mergeStyles(alike.map(([, style]) => style)),
      ([language]) => language,
    ),
  );
}

/** For a profile that was read from a file. */
export function isProfile(profile: unknown): profile is Profile {
  if (typeof profile !== 'object' || profile === null || Array.isArray(profile)) return false;
  return Object.entries(profile).every(
    ([language, style]) => LANGUAGES.includes(language as Language) && isStyle(style),
  );
}

function languageUsedFor(profile: Profile, language: Language): Language | undefined {
  return [language, STAND_INS[language]].find((one) => one && profile[one]);
}

/** Empty where the profile has no habits for the language. */
export function styleFor(profile: Profile, language: Language): Style {
  return profile[languageUsedFor(profile, language) ?? language] ?? {};
}

/** Why a file in this language can't follow the profile, if it can't. */
export function whyNoStyleFor(profile: Profile, language: Language, owner: string): string | undefined {
  if (languageUsedFor(profile, language)) return undefined;
  const known = LANGUAGES.filter((one) => profile[one]).map((one) => NAMES[one]);
  const others = known.length > 0 ? `, only ${known.join(' and ')} ones` : '';
  return `no ${NAMES[language]} habits of ${owner} are known${others}`;
}

/** Tells the user that another language's habits stand in, if they do. */
export function standInNotes(profile: Profile, language: Language, owner: string): string[] {
  const used = languageUsedFor(profile, language) ?? language;
  if (used === language) return [];
  return [`No ${NAMES[language]} habits of ${owner} are known, so the ${NAMES[used]} ones were used.`];
}
