import { group, mean, median, quantile } from 'd3-array';
import { standingOf, type Calibration } from '../models/calibration';
import type { Example } from './examples';
import { likeliestDoubt, likeliestSharpness, type WeightedScores } from './likelihood';
import { hasSeveralGroups, type Test } from './rehearsals';

/** What a rehearsal's network made of a file that it had not seen. */
export type Trial = Test & Omit<WeightedScores, 'weight'>;

/** The share of strangers' files that may lead by enough to be attributed. */
const STRANGERS_LET_IN = 0.03;
/** The share of the authors' own files that may score too low to fit them. */
const OWN_TURNED_AWAY = 0.05;
/** A few trials can all happen to agree, so the bounds also keep their distance from what is usual. */
const OF_USUAL_LEAD = { scale: 0.3, leastLead: 0.35, leastLeadWithoutStrangers: 0.6 };
const OF_USUAL_SCORE = 0.6;

/** With nothing to measure by, probabilities stay low and nothing is attributed. */
const UNMEASURED: Calibration = { scale: 10, sharpness: 2, doubt: 0, leastLead: null, leastFit: 0 };

const leadOf = ({ scores }: Trial): number => standingOf(scores).lead;

/**
 * The mix of files that the probabilities are made right for. Where an author has one project, no rehearsal can show
 * how their next would fare, so strangers' files, the worst case, stand in for it.
 */
function mixFor(shareWithGroups: number): Record<Trial['kind'], number> {
  return { file: 1, group: 0.2 * shareWithGroups, stranger: 0.01 + 0.11 * (1 - shareWithGroups) };
}

function weighted(trials: readonly Trial[], mix: Record<Trial['kind'], number>): WeightedScores[] {
  return [...group(trials, ({ kind }) => kind)].flatMap(([kind, alike]) =>
    alike.map(({ scores, truth }) => ({ scores, truth, weight: mix[kind] / alike.length })),
  );
}

export function calibrate(trials: readonly Trial[], examples: readonly Example[]): Calibration {
  const own = trials.filter(({ kind }) => kind !== 'stranger');
  const strangers = trials.filter(({ kind }) => kind === 'stranger');
  const usualLead = median(own, leadOf);
  if (!usualLead) return UNMEASURED;

  const byAuthor = [...group(examples, ({ author }) => author).values()];
  const mix = mixFor(mean(byAuthor, (files) => Number(hasSeveralGroups(files))) as number);
  const scale = OF_USUAL_LEAD.scale * usualLead;
  const sharpness = likeliestSharpness(weighted(own, mix), scale, new Set(own.map(({ example }) => example)).size);
  const doubt = likeliestDoubt(weighted(trials, mix), scale);

  // The final network has seen more of each author than a rehearsal's, which widens its leads most where files are few.
  const widening = 1 + byAuthor.length / examples.length;
  const strangersLead = quantile(strangers, 1 - STRANGERS_LET_IN, leadOf);
  const leastLead =
    strangersLead === undefined
      ? OF_USUAL_LEAD.leastLeadWithoutStrangers * usualLead
      : Math.max(widening * strangersLead, OF_USUAL_LEAD.leastLead * usualLead);

  const ownScores = own.map(({ scores, truth }) => scores[truth]);
  const leastFit = Math.min(quantile(ownScores, OWN_TURNED_AWAY)!, OF_USUAL_SCORE * median(ownScores)!);
  return { scale, sharpness, doubt, leastLead, leastFit };
}
