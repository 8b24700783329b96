import { greatest, sum } from 'd3-array';
import { memo } from '../../memo.ts';
import type { Tally } from '../../style/style.ts';
import { INDENT, LINES, type Decide, type Habit } from './habits.ts';

/** A single sighting may be a slip, so it does not overrule a more general habit. */
const MIN_SIGHTINGS = 2;

/** What a place has may stay if the target does the same this often. Blank lines are few wherever they are used. */
const COMMON = 1 / 3;
const COMMON_FOR_LINES = 1 / 5;

function toleranceOf(root: Habit): number {
  if (Object.values(INDENT).includes(root)) return Infinity;
  return Object.values(LINES).includes(root) ? COMMON_FOR_LINES : COMMON;
}

export function splitValue(value: string): [habit: string, choice: string] {
  const colon = value.lastIndexOf(': ');
  return [value.slice(0, colon), value.slice(colon + 2)];
}

/** By habit, how often each choice was made there or at any more particular place. */
function countsOf(tallies: readonly Tally[]): Map<string, Map<string, number>> {
  const counts = new Map<string, Map<string, number>>();
  for (const { value, count } of tallies) {
    const [habit, choice] = splitValue(value);
    for (let end = habit.length; end > 0; end = habit.lastIndexOf(' ', end - 1)) {
      const name = habit.slice(0, end);
      const choices = counts.get(name) ?? new Map<string, number>();
      counts.set(name, choices.set(choice, (choices.get(choice) ?? 0) + count));
    }
  }
  return counts;
}

interface Preference {
  best: string;
  accepted: readonly string[];
}

function preferenceOf(habit: Habit, counts: Map<string, Map<string, number>>): Preference {
  for (let known: Habit | undefined = habit; known; known = known.parent) {
    const seen = counts.get(known.name);
    if (!seen) continue;
    const countOf = (choice: string): number => seen.get(choice) ?? 0;
    const total = sum(habit.choices, countOf);
    if (total < (known.parent ? MIN_SIGHTINGS : 1)) continue;
    const least = total * toleranceOf(habit.root);
    const best = greatest(habit.choices, countOf) as string;
    return { best, accepted: habit.choices.filter((choice) => countOf(choice) >= least) };
  }
  return { best: habit.choices[0], accepted: [] };
}

/** Decides each place as the author of these tallies would. */
export const deciderFor = memo((target: readonly Tally[]): Decide => {
  const counts = countsOf(target);
  const preferences = new Map<Habit, Preference>();
  return (habit, found) => {
    let preference = preferences.get(habit);
    if (!preference) preferences.set(habit, (preference = preferenceOf(habit, counts)));
    return found !== undefined && preference.accepted.includes(found) ? found : preference.best;
  };
});
