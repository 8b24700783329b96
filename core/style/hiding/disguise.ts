/** Replaces every habit of a file with a donor's. */

import { temporaryNames } from '../../attributes/02-temporary-names';
import { localNames } from '../../attributes/03-local-names';
import { globalConstants } from '../../attributes/04-global-constants';
import { typeAliases } from '../../attributes/11-type-aliases';
import { macros } from '../../attributes/12-macros';
import { includes } from '../../attributes/13-includes';
import { layout } from '../../attributes/24-layout';
import type { Attribute } from '../../attributes/attribute';
import type { Draft, Goal } from '../draft';
import { inStages } from '../imitate';
import { sitesOf, talliesOf } from '../measure';
import { styleGoal, valueGoal } from '../restyle';
import { mergeTallies, type Style, type Tally } from '../style';
import { commonestValue, contrastGoal } from './goals';
import { logOdds, profileOf, type ModelSearch, type Search } from './search';

const NAMES = [temporaryNames, localNames];
/** What a file can take on without having a use for it. */
const EXTRAS = [globalConstants, typeAliases, macros, includes];

/** Where the donor's names run out, common ones follow, so that none of the author's is left for want of another. */
function withSpareNames({ start, random }: Search, attribute: Attribute, names: readonly Tally[]): Tally[] {
  const own = NAMES.flatMap((one) => talliesOf(start.program, one));
  const spares = attribute.contrast?.(own, random, start.program.language) ?? [];
  const isApart = (role?: string): boolean => role === 'function' || role === 'constant';
  return [
    ...names,
    ...spares.map(({ value, role, count }) => ({ value, role: isApart(role) ? role : undefined, count: count / 1e6 })),
  ];
}

/** Unlike imitation, it leaves no site as it was just because the donor also writes that way at times. */
function borrow(search: Search, attribute: Attribute, donor: Style): Goal | undefined {
  const tallies = donor[attribute.id] as Tally[] | undefined;
  if (attribute.removal) return valueGoal(attribute, attribute.removal);
  if (NAMES.includes(attribute)) return styleGoal(attribute, withSpareNames(search, attribute, tallies ?? []));
  if (tallies && attribute.plan) return styleGoal(attribute, tallies);
  const habit = commonestValue(tallies?.filter(({ value }) => attribute.values.includes(value)) ?? []);
  return habit ? valueGoal(attribute, habit) : contrastGoal(attribute, search.start.program, search.random);
}

export function disguised(search: Search, donor: Style): Draft {
  const ids = search.attributes.map(({ id }) => id);
  return inStages(search.start, (attribute) => borrow(search, attribute, donor), ids);
}

/** The donor's style with what the model knows them by put first: their most telling names, and all of their extras. */
export async function caricatureOf(search: ModelSearch, donor: number): Promise<Style> {
  const style = profileOf(search, donor);
  const names = mergeTallies(NAMES.flatMap(({ id }) => style[id] ?? []));
  const answers = await search.attributor.probabilities(names.map(({ value }) => value));
  const telling = names
    .map((name, at) => ({ ...name, count: logOdds(answers[at], donor, search.author) }))
    .filter(({ count }) => count > 0)
    .map((name) => (name.role === 'function' || name.role === 'constant' ? name : { ...name, role: 'value' }));
  const extras = EXTRAS.flatMap(({ id }) =>
    style[id] ? [[id, style[id].map((tally) => ({ ...tally, count: 1 }))]] : [],
  );
  return { ...style, ...Object.fromEntries([...extras, ...NAMES.map(({ id }) => [id, telling])]) };
}

/** Roughly what a draft would be in a donor's disguise, at a fraction of the cost: their layout, names and extras. */
export function sketchOf(search: Search, draft: Draft, donor: Style): string {
  const changes = (attribute: Attribute): boolean =>
    search.attributes.includes(attribute) && donor[attribute.id] !== undefined;
  const valuesOf = (attribute: Attribute): string[] =>
    changes(attribute) ? donor[attribute.id].map(({ value }) => value) : [];
  const names = NAMES.flatMap((attribute) => valuesOf(attribute).slice(0, sitesOf(draft.program, attribute).length));
  const text = changes(layout) ? draft.preview(styleGoal(layout, donor[layout.id])) : draft.program.text;
  return [...EXTRAS.flatMap(valuesOf), text, ...names].join('\n');
}
