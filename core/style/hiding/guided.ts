/**
 * Stopping as soon as one model is fooled leaves the rest of the author's habits for any other model to find. So this
 * first replaces every habit, with others drawn without regard to the author, and only then listens to the model.
 * Where the moves are limited, it replaces those habits that matter most to the model.
 */

import { sort } from 'd3-array';
import type { Attribute } from '../../attributes/attribute.ts';
import { pick } from '../../random.ts';
import type { Draft } from '../draft.ts';
import type { Style } from '../style.ts';
import { caricatureOf, disguised, sketchOf } from './disguise.ts';
import { movesOf } from './goals.ts';
import { partlyDisguised } from './limited.ts';
import { affordable, better, judge, judgeText, othersOf, profileOf, type Judged, type ModelSearch } from './search.ts';

const RANDOM_DISGUISES = 2;
const CHOSEN_DISGUISES = 5;
const MOST_TRIALS = 150;
/** A file is well hidden when this share of the others come before its author. */
const SAFE_RANK = 0.1;

/** The other authors, those first whose disguise promises most. */
async function donorsFor(search: ModelSearch, { draft, rivals }: Judged): Promise<number[]> {
  const promise = new Map<number, number>();
  for (const donor of rivals.slice(0, affordable(search)))
    promise.set(donor, (await judgeText(search, sketchOf(search, draft, profileOf(search, donor)))).margin);
  return sort(promise.keys(), (donor) => -(promise.get(donor) as number));
}

/** Changes one attribute at a time, and keeps what helps, for as long as something does. */
async function climb(
  search: ModelSearch,
  attributes: readonly Attribute[],
  from: Judged,
  donors: readonly Style[],
): Promise<Judged> {
  const { target, random, onProgress } = search;
  const most = Math.min(MOST_TRIALS, affordable(search));
  let [best, trials] = [from, 0];
  for (let before; best !== before;) {
    before = best;
    for (const attribute of attributes) {
      if (best.margin > 0) return best;
      const { draft, rivals } = best;
      const styles = [
        ...(attribute.values.length === 0 ? [await caricatureOf(search, target ?? rivals[0])] : []),
        ...donors,
      ];
      for (const goal of movesOf(attribute, draft.program, styles, random)) {
        const next = trials < most ? draft.pursue([goal]) : draft;
        if (next.program === draft.program) continue;
        best = better(best, await judge(search, next));
        onProgress(1 / 2 + ++trials / most / 2);
      }
    }
  }
  return best;
}

export async function hideGuided(search: ModelSearch): Promise<Draft> {
  const { moves, target, random, onProgress } = search;
  const others = othersOf(search);
  const isSafe = ({ margin, rank }: Judged): boolean =>
    margin > 0 && (target !== undefined || rank >= SAFE_RANK * others.length);
  const tryStyle = (style: Style): Promise<Judged> =>
    moves === undefined ? judge(search, disguised(search, style)) : partlyDisguised(search, style, moves);
  const anyStyle = (): Style => (others.length > 0 ? profileOf(search, target ?? pick(others, random)) : {});

  let best = await tryStyle(anyStyle());
  for (let round = 1; round < RANDOM_DISGUISES && target === undefined && !isSafe(best); round++)
    best = better(best, await tryStyle(anyStyle()));
  if (best.margin > 0 || others.length === 0) return best.draft;

  const styles: Style[] = [];
  for (const donor of (target === undefined ? await donorsFor(search, best) : [target]).slice(0, CHOSEN_DISGUISES)) {
    onProgress(styles.push(await caricatureOf(search, donor)) / CHOSEN_DISGUISES / 2);
    best = better(best, await tryStyle(styles[styles.length - 1]));
    if (best.margin > 0) return best.draft;
  }
  const changed = search.attributes.filter(({ id }) => best.draft.result.counts[id]);
  const attributes = moves === undefined ? search.attributes : changed;
  return (await climb(search, attributes, best, styles.slice(0, 2))).draft;
}
