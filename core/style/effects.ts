/** What rewriting one attribute does to a model's answer. It is measured, so it holds for any network. */
import { greatest } from 'd3-array';
import type { Attribute } from '../attributes/attribute.ts';
import type { Draft, Goal, Move } from './draft.ts';
import { talliesOf } from './measure.ts';
import { withoutRoles, type Tally } from './style.ts';

export const MOST_VALUES = 4;

export interface Change {
  attribute: number;
  name: string;
  /** The commonest of the values that the rewrite takes away, and of those that it brings. */
  from: string[];
  to: string[];
  move: Move;
}

/** The values that are rarer afterwards, commonest first. */
export function valuesLost(before: Draft, after: Draft, attribute: Attribute): string[] {
  const talliesIn = ({ program }: Draft): Tally[] => withoutRoles(talliesOf(program, attribute));
  const left = new Map(talliesIn(after).map(({ value, count }) => [value, count]));
  return talliesIn(before).flatMap(({ value, count }) => (count > (left.get(value) ?? 0) ? value : []));
}

export function changeBetween(before: Draft, after: Draft, { attribute, move }: Goal): Change {
  return {
    attribute: attribute.id,
    name: attribute.name,
    from: valuesLost(before, after, attribute).slice(0, MOST_VALUES),
    to: valuesLost(after, before, attribute).slice(0, MOST_VALUES),
    move: move as Move,
  };
}

export interface Tried<Result> {
  goal: Goal;
  draft: Draft;
  result: Result;
}

/** For each attribute that can be rewritten, the goal whose result has the highest margin. */
export async function bestOfEach<Result extends { margin: number }>(
  start: Draft,
  attributes: readonly Attribute[],
  goalsFor: (attribute: Attribute) => Goal[],
  judge: (text: string) => Promise<Result>,
): Promise<Tried<Result>[]> {
  const best: Tried<Result>[] = [];
  for (const attribute of attributes) {
    const tried: Tried<Result>[] = [];
    for (const goal of goalsFor(attribute)) {
      const draft = start.pursue([goal]);
      if (draft.program !== start.program) tried.push({ goal, draft, result: await judge(draft.program.text) });
    }
    best.push(...[greatest(tried, ({ result }) => result.margin) ?? []].flat());
  }
  return best.sort((a, b) => b.result.margin - a.result.margin);
}
