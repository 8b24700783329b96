/**
 * Stopping as soon as one model is fooled leaves the rest of the author's habits for any other model to find. So this
 * first replaces every habit, with others drawn without regard to the author, and only then listens to the model.
 */
import type { Attribute } from '../../attributes/attribute';
import { pick, shuffled } from '../../random';
import type { Draft, Goal } from '../draft';
import { inStages } from '../imitate';
import { styleGoal, valueGoal } from '../restyle';
import type { Style } from '../style';
import { commonestValue, contrastGoal, movesOf } from './goals';
import { better, judge, othersOf, profileOf, type Judged, type ModelSearch } from './search';
import { hideByTreeSearch } from './tree-search';

const MOST_DISGUISES = 4;
const MOST_TRIALS = 40;
/** A file is well hidden when this share of the others come before its author. */
const SAFE_RANK = 0.1;

/** Unlike imitation, it leaves no site as it was just because the donor also writes that way at times. */
function borrow(search: ModelSearch, attribute: Attribute, donor: Style): Goal | undefined {
  const tallies = donor[attribute.id] ?? [];
  if (attribute.removal) return valueGoal(attribute, attribute.removal);
  const habit = commonestValue(tallies.filter(({ value }) => attribute.values.includes(value)));
  if (attribute.values.length > 0 && !attribute.plan)
    return habit ? valueGoal(attribute, habit) : contrastGoal(attribute, search.start.program, search.random);
  return donor[attribute.id]
    ? styleGoal(attribute, tallies)
    : contrastGoal(attribute, search.start.program, search.random);
}

function disguised(search: ModelSearch, donor: Style): Draft {
  const ids = search.attributes.map(({ id }) => id);
  return inStages(search.start, (attribute) => borrow(search, attribute, donor), ids);
}

export async function hideGuided(search: ModelSearch): Promise<Draft> {
  const { attributes, moves, target, random, onProgress } = search;
  if (moves !== undefined) return hideByTreeSearch(search);
  const others = othersOf(search);
  const isSafe = ({ margin, rank }: Judged): boolean =>
    margin > 0 && (target !== undefined || rank >= SAFE_RANK * others.length);
  const tryDonor = (donor: number | undefined): Promise<Judged> =>
    judge(search, disguised(search, donor === undefined ? {} : profileOf(search, donor)));

  let best = await tryDonor(target ?? pick(others, random));
  for (let round = 1; round < MOST_DISGUISES && target === undefined && !isSafe(best); round++) {
    onProgress(round / MOST_DISGUISES / 2);
    best = better(best, await tryDonor(best.margin > 0 ? pick(others, random) : best.rivals[round - 1]));
  }

  let trials = 0;
  for (const attribute of shuffled(attributes, random)) {
    if (best.margin > 0) break;
    const { draft, rivals } = best;
    const styles = (target === undefined ? rivals.slice(0, 1) : [target]).map((author) => profileOf(search, author));
    for (const goal of movesOf(attribute, draft.program, styles, random)) {
      const next = trials < MOST_TRIALS ? draft.pursue([goal]) : draft;
      if (next.program === draft.program) continue;
      best = better(best, await judge(search, next));
      onProgress(1 / 2 + ++trials / MOST_TRIALS / 2);
    }
  }
  return best.draft;
}
