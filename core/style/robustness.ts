/** How much restyling an attribution stands. */
import { greatest } from 'd3-array';
import type { Draft, Goal } from './draft.ts';
import { bestOfEach, changeBetween, type Change } from './effects.ts';
import { movesOf } from './hiding/goals.ts';
import { affordable, judge, judgeText, profileOf, type Judged, type ModelSearch } from './hiding/search.ts';
import { imitated } from './imitate.ts';
import { ownHabits, type Habit } from './own-habits.ts';

const RIVALS_BORROWED_FROM = 2;
/** At each step of the search for a flip, only the moves that last did best are tried again. */
const MOVES_RETRIED = 4;
const MOST_IMITATED = 12;
/** An imitation costs about as much as this many single rewrites. */
const IMITATION_COST = 10;

export interface Outcome {
  /** The first candidate afterwards, as an index of the model's authors. */
  first: number;
  /** The real author's, afterwards. */
  probability: number;
}

export interface Effect extends Change, Outcome {
  /** How far the author's lead falls, in log odds. */
  effect: number;
}

export interface Robustness {
  /** The author's, before any rewrite. */
  probability: number;
  /** For each attribute that can be rewritten, its most telling rewrite. The largest effect comes first. */
  rewrites: Effect[];
  /** The fewest rewrites that were found to put someone else first, in order. Null if none were. */
  flip: (Outcome & { changes: Change[] }) | null;
  /** Of the nearest rivals, those who come first once they are imitated. */
  passesFor: number[];
  rivalsTried: number;
  /** What gives the author away, most telling first. */
  habits: Habit[];
}

function outcomeOf({ first, probability }: Omit<Judged, 'draft'>): Outcome {
  return { first, probability };
}

function follow(start: Draft, goals: readonly Goal[]): Draft[] {
  let draft = start;
  return [start, ...goals.map((goal) => (draft = draft.pursue([goal])))];
}

/** Greedy, and then without each move that turns out not to be needed. */
async function fewestToFlip(search: ModelSearch, start: Judged, gains: Map<Goal, number>): Promise<Goal[] | undefined> {
  let [best, path] = [start, [] as Goal[]];
  for (let trials = affordable(search); best.margin <= 0; trials -= MOVES_RETRIED) {
    if (gains.size === 0 || trials <= 0) return undefined;
    const tried = new Map<Goal, Judged>();
    for (const [goal] of [...gains].sort(([, a], [, b]) => b - a).slice(0, MOVES_RETRIED)) {
      const next = await judge(search, best.draft.pursue([goal]));
      tried.set(goal, next);
      gains.set(goal, next.margin - best.margin);
    }
    const [goal, next] = greatest(tried, ([, { margin }]) => margin) as [Goal, Judged];
    gains.delete(goal);
    if (next.margin > best.margin) [best, path] = [next, [...path, goal]];
  }
  for (const goal of path.slice(0, -1).reverse()) {
    const shorter = path.filter((other) => other !== goal);
    if ((await judge(search, follow(start.draft, shorter).at(-1) as Draft)).margin > 0) path = shorter;
  }
  return path;
}

export async function robustnessOf(search: ModelSearch): Promise<Robustness> {
  const { start, attributes, random, onProgress } = search;
  const before = await judge(search, start);
  const styles = before.rivals.slice(0, RIVALS_BORROWED_FROM).map((rival) => profileOf(search, rival));
  const singles = await bestOfEach(
    start,
    attributes,
    (attribute) => {
      onProgress(attributes.indexOf(attribute) / attributes.length / 3);
      return movesOf(attribute, start.program, styles, random);
    },
    (text) => judgeText(search, text),
  );
  const rewrites = singles.map(({ goal, draft, result }) => ({
    ...changeBetween(start, draft, goal),
    ...outcomeOf(result),
    effect: result.margin - before.margin,
  }));

  const path = await fewestToFlip(search, before, new Map(singles.map(({ goal }, at) => [goal, rewrites[at].effect])));
  const drafts = follow(start, path ?? []);
  const flip = path && {
    changes: path.map((goal, at) => changeBetween(drafts[at], drafts[at + 1], goal)),
    ...outcomeOf(await judge(search, drafts[path.length])),
  };

  const rivals = before.rivals.slice(0, Math.min(MOST_IMITATED, Math.ceil(affordable(search) / IMITATION_COST)));
  const [passesFor, ids] = [[] as number[], attributes.map(({ id }) => id)];
  for (const [at, target] of rivals.entries()) {
    onProgress(2 / 3 + at / rivals.length / 3);
    const { margin } = await judge({ ...search, target }, imitated(start, profileOf(search, target), ids));
    if (margin > 0) passesFor.push(target);
  }
  const habits = await ownHabits(search, singles, before.margin);
  return {
    probability: before.probability,
    rewrites,
    flip: flip ?? null,
    passesFor,
    rivalsTried: rivals.length,
    habits,
  };
}
