/** The habits of one author that few of the others share, and where a file shows them. */
import { groups, sum } from 'd3-array';
import { attributeFor, ATTRIBUTES } from '../attributes/index.ts';
import type { Attribute } from '../attributes/attribute.ts';
import { LANGUAGES, type Language } from '../languages.ts';
import type { Program } from '../semantics/program.ts';
import type { Mark } from './findings.ts';
import { sitesOf } from './measure.ts';
import { styleFor, type Profile } from './profile.ts';
import { isSilenced } from './silencing.ts';
import { withoutRoles, type Tally } from './style.ts';

/** Of a closed attribute's sites, the share that makes a value the author's habit, or shared by another. */
const SHARES = { own: 0.5, other: 0.25 };
const MOST_SHARERS = 0.1;
const MOST_PER_ATTRIBUTE = 30;
const MOST_MARKS_PER_ATTRIBUTE = 5;

export interface Giveaway {
  language: Language;
  attribute: number;
  value: string;
  sharers: number;
  others: number;
}

function habitsIn(attribute: Attribute, tallies: readonly Tally[], whose: keyof typeof SHARES): string[] {
  const least =
    attribute.values.length > 0 ? SHARES[whose] * sum(tallies, ({ count }) => count) : whose === 'own' ? 2 : 1;
  return withoutRoles(tallies).flatMap(({ value, count }) => (count >= least ? value : []));
}

function giveawaysFor(profiles: readonly Profile[], author: number, language: Language): Giveaway[] {
  const styles = profiles.map((profile) => styleFor(profile, language));
  return ATTRIBUTES.flatMap((attribute) => {
    const { id } = attribute;
    const others = styles.flatMap((style, at) =>
      at !== author && style[id] ? new Set(habitsIn(attribute, style[id], 'other')) : [],
    );
    return habitsIn(attribute, styles[author][id] ?? [], 'own')
      .map((value) => ({
        language,
        attribute: id,
        value,
        sharers: sum(others, (habits) => Number(habits.has(value))),
        others: others.length,
      }))
      .filter(({ sharers }) => others.length > 0 && sharers <= MOST_SHARERS * others.length)
      .slice(0, MOST_PER_ATTRIBUTE);
  });
}

export function giveawaysOf(profiles: readonly Profile[], author: number): Giveaway[] {
  return LANGUAGES.flatMap((language) => giveawaysFor(profiles, author, language));
}

/** Each habit is marked once, where it first shows. */
export function giveawaysIn(program: Program, giveaways: readonly Giveaway[], off: readonly number[] = []): Mark[] {
  const inLanguage = giveaways.filter(({ language }) => language === program.language);
  return groups(inLanguage, ({ attribute }) => attribute).flatMap(([id, habits]) => {
    const attribute = attributeFor(id);
    const sites = off.includes(id) ? [] : sitesOf(program, attribute);
    const marks = habits.flatMap(({ value, sharers, others }) => {
      const site = sites.find((one) => one.value === value && !isSilenced(program, attribute, one.start));
      const message = `${attribute.name}: ${value} gives you away, as ${sharers} of ${others} other authors write it`;
      return site ? { attribute, site, message } : [];
    });
    return marks.slice(0, MOST_MARKS_PER_ATTRIBUTE);
  });
}
