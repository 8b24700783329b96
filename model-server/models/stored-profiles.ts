/** Reads the authors' profiles from a model file of any format. */
import { C_AND_CPP, type Language } from '../../core/languages.ts';
import { isProfile, type Profile } from '../../core/style/profile.ts';
import { shareableProfile } from '../../core/style/shareable.ts';
import { isStyle, type Style } from '../../core/style/style.ts';
import { demand, isListOf } from './checks.ts';

/** Earlier formats hold one style for each author, with all their languages merged. */
export const FIRST_FORMAT_BY_LANGUAGE = 3;

/** The attributes that those formats measured in C and C++ alone. */
const NEVER_JAVA = [4, 5, 11, 12, 14, 15, 16, 17, 18, 19];
/** Its values are `<header>` in C and C++, and an import's path in Java. */
const INCLUDES = 13;

/** The habits that can only have come from this language, where Java was merged with C or C++. */
function unmixed(merged: Style, language: Language): Style {
  const isCOrCpp = C_AND_CPP.includes(language);
  const own = Object.entries(merged).filter(([id]) => isCOrCpp && NEVER_JAVA.includes(Number(id)));
  const includes = merged[INCLUDES]?.filter(({ value }) => value.startsWith('<') === isCOrCpp);
  return { ...Object.fromEntries(own), ...(includes && { [INCLUDES]: includes }) };
}

/** C and C++ stay merged, since they stand in for each other anyway. */
function separated(merged: Style, languages: readonly Language[]): Profile {
  if (Object.keys(merged).length === 0) return {};
  const isMixed = languages.length > 1 && languages.includes('java');
  return Object.fromEntries(languages.map((language) => [language, isMixed ? unmixed(merged, language) : merged]));
}

/** `languages` are those of each author. Strings and uncommon numbers, which earlier releases stored, are left out. */
export function profilesIn(bytes: Uint8Array, version: number, languages: readonly (readonly Language[])[]): Profile[] {
  const stored: unknown = JSON.parse(new TextDecoder().decode(bytes));
  demand(Array.isArray(stored) && stored.length === languages.length, 'profiles');
  if (version >= FIRST_FORMAT_BY_LANGUAGE) {
    demand(isListOf(stored, isProfile), 'profiles');
    return stored.map(shareableProfile);
  }
  demand(isListOf(stored, isStyle), 'profiles');
  return stored.map((merged, author) => shareableProfile(separated(merged, languages[author])));
}
