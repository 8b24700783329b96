/** Which of the habits in a file are its author's, and how far each gives them away. */
import { sort } from 'd3-array';
import type { Attribute } from '../attributes/attribute.ts';
import type { Draft } from './draft.ts';
import { MOST_VALUES, valuesLost, type Tried } from './effects.ts';
import { judge, othersOf, profileOf, type ModelSearch } from './hiding/search.ts';
import { styleGoal } from './restyle.ts';

/** In log odds. A smaller effect is noise. */
const LEAST_TELLING = 0.05;
/** Imitating these adds the rival's constants, aliases, macros or includes to the file. */
const ADDED_TO = new Set([4, 11, 12, 13]);

export interface Habit {
  attribute: number;
  name: string;
  values: string[];
  /** How far the author's lead falls without them, in log odds. */
  effect: number;
}

/** A file may hold what only other authors write, as it does once it has been restyled. */
function isOwn(search: ModelSearch, { id }: Attribute): (value: string) => boolean {
  const valuesOf = (author: number): string[] => (profileOf(search, author)[id] ?? []).map(({ value }) => value);
  const own = new Set(valuesOf(search.author));
  // A profile is a sample, so what is in none may still be the author's.
  const others = new Set(id in profileOf(search, search.author) ? othersOf(search).flatMap(valuesOf) : []);
  return (value) => own.has(value) || !others.has(value);
}

/** What the rival's additions do to the answer is no measure of the author's habits, so these only lose their own. */
async function withoutAdditions(search: ModelSearch, attribute: Attribute): Promise<{ draft: Draft; margin: number }> {
  return judge(search, search.start.pursue([styleGoal(attribute, [])]));
}

/** From the most telling rewrite of each attribute, and the margin before any. The most telling habit comes first. */
export async function ownHabits(
  search: ModelSearch,
  rewrites: readonly Tried<{ margin: number }>[],
  marginBefore: number,
): Promise<Habit[]> {
  const habits: Habit[] = [];
  for (const { goal, draft, result } of rewrites) {
    const { attribute } = goal;
    const after = ADDED_TO.has(attribute.id) ? await withoutAdditions(search, attribute) : { draft, ...result };
    const values = valuesLost(search.start, after.draft, attribute).filter(isOwn(search, attribute));
    const effect = after.margin - marginBefore;
    if (values.length > 0 && effect > LEAST_TELLING)
      habits.push({ attribute: attribute.id, name: attribute.name, values: values.slice(0, MOST_VALUES), effect });
  }
  return sort(habits, ({ effect }) => -effect);
}
