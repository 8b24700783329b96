/** Replaces every habit of a file with a donor's. */

import { sort } from 'd3-array';
import { temporaryNames } from '../../attributes/02-temporary-names.ts';
import { localNames } from '../../attributes/03-local-names.ts';
import { globalConstants } from '../../attributes/04-global-constants.ts';
import { typeAliases } from '../../attributes/11-type-aliases.ts';
import { macros } from '../../attributes/12-macros.ts';
import { includes } from '../../attributes/13-includes.ts';
import { layout } from '../../attributes/24-layout.ts';
import type { Attribute } from '../../attributes/attribute.ts';
import { memo } from '../../memo.ts';
import type { Draft, Goal } from '../draft.ts';
import { inStages } from '../imitate.ts';
import { sitesOf, talliesOf } from '../measure.ts';
import { styleGoal, valueGoal } from '../restyle.ts';
import { mergeTallies, type Style, type Tally } from '../style.ts';
import { commonestValue, contrastGoal } from './goals.ts';
import { logOdds, profileOf, type ModelSearch, type Search } from './search.ts';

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

const MOST_PROBED = 3000;
const MOST_TELLING = 20;

interface Probed {
  tally: Tally;
  answer: ArrayLike<number>;
}

/** Every author's values of these attributes, with the model's answer to each of them alone. */
async function probe(search: ModelSearch, attributes: readonly Attribute[]): Promise<Probed[]> {
  const { attributor } = search;
  const pool = mergeTallies(
    attributor.writers.flatMap((writer) => attributes.flatMap(({ id }) => profileOf(search, writer)[id] ?? [])),
  );
  const distinct = [...new Map(pool.toReversed().map((tally) => [tally.value, tally])).values()]
    .reverse()
    .slice(0, MOST_PROBED);
  const answers = await attributor.probabilities(distinct.map(({ value }) => value));
  return distinct.map((tally, at) => ({ tally, answer: answers[at] }));
}

const probesOf = memo((search: ModelSearch) =>
  Promise.all([NAMES, [includes]].map((attributes) => probe(search, attributes))),
);

/** The donor's style with what the model knows them by put first: their most telling names, and all of their extras. */
export async function caricatureOf(search: ModelSearch, donor: number): Promise<Style> {
  const style = profileOf(search, donor);
  const [names, headers] = (await probesOf(search)).map((probed) => {
    const lead = (answer: ArrayLike<number>): number =>
      logOdds(answer, donor, search.author) + Math.log(answer[donor] * answer.length);
    return sort(
      probed.map(({ tally, answer }) => ({ ...tally, count: lead(answer) })).filter(({ count }) => count > 0),
      ({ count }) => -count,
    );
  });
  const anyVariable = names.map((name) =>
    name.role === 'function' || name.role === 'constant' ? name : { ...name, role: 'value' },
  );
  const extrasOf = ({ id }: Attribute): Tally[] =>
    mergeTallies([...style[id], ...(id === includes.id ? headers.slice(0, MOST_TELLING) : [])]);
  const extras = EXTRAS.flatMap((attribute) =>
    style[attribute.id] ? [[attribute.id, extrasOf(attribute).map((tally) => ({ ...tally, count: 1 }))]] : [],
  );
  return { ...style, ...Object.fromEntries([...extras, ...NAMES.map(({ id }) => [id, anyVariable])]) };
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
