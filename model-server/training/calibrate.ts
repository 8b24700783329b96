import { median, quantile, sum } from 'd3-array';
import { logOddsOf, standingOf, type Calibration } from '../models/calibration';

/** What a rehearsal's network made of a file that it had not seen. */
export interface Trial {
  scores: Float64Array;
  /** The true author's place in `scores`, or -1 for a stranger. */
  truth: number;
}

/** The share of strangers' files that may lead by enough to be attributed. */
const STRANGERS_LET_IN = 0.03;
/** The share of the authors' own files that may score too low to fit them. */
const OWN_TURNED_AWAY = 0.05;
/** A few strangers can all happen to be unlike the authors, so the lead must also be this share of the usual one. */
const LEAST_OF_USUAL_LEAD = { withStrangers: 0.35, without: 0.6 };
const LEAST_OF_USUAL_SCORE = 0.6;
const SCALE_OF_USUAL_LEAD = 0.3;

/** With nothing to measure by, probabilities stay low and nothing is attributed. */
const UNMEASURED: Calibration = { scale: 10, sharpness: 2, leastLead: null, leastFit: 0 };

/**
 * The sharpness that makes the true authors likeliest. As in Platt scaling, one answer in `files + 2` is taken to be
 * wrong, so that a few right answers never add up to certainty.
 */
function likeliestSharpness(trials: readonly Trial[], scale: number, files: number): number {
  const odds = trials.map(({ scores }) => logOddsOf(scores, scale));
  const doubt = 1 / (files + 2);
  const runnerUp = (at: number): number => -standingOf(odds[at]).lead;
  const observed = sum(trials, ({ truth }, at) => (1 - doubt) * odds[at][truth] + doubt * runnerUp(at));
  // The expected log-odds rise with sharpness, ever more slowly, so Newton's method climbs to the root from below.
  let sharpness = 0.1;
  for (let step = 0; step < 50; step++) {
    let [expected, variance] = [0, 0];
    for (const row of odds) {
      let [total, first, second] = [0, 0, 0];
      for (let at = 0; at < row.length; at++) {
        const weight = Math.exp(sharpness * row[at]);
        total += weight;
        first += weight * row[at];
        second += weight * row[at] ** 2;
      }
      expected += first / total;
      variance += second / total - (first / total) ** 2;
    }
    const change = Math.min((observed - expected) / variance, 2);
    if (!(Math.abs(change) > 0.01)) break;
    sharpness = Math.max(0.1, sharpness + change);
  }
  return sharpness;
}

const leadOf = ({ scores }: Trial): number => standingOf(scores).lead;

/** `files` is how many different files the authors' own trials were on. */
export function calibrate(trials: readonly Trial[], files: number): Calibration {
  const own = trials.filter(({ truth }) => truth >= 0);
  const strangers = trials.filter(({ truth }) => truth < 0);
  const usualLead = median(own, leadOf);
  if (!usualLead) return UNMEASURED;

  const scale = SCALE_OF_USUAL_LEAD * usualLead;
  const strangersLead = quantile(strangers, 1 - STRANGERS_LET_IN, leadOf);
  const leastLead =
    strangersLead === undefined
      ? LEAST_OF_USUAL_LEAD.without * usualLead
      : Math.max(strangersLead, LEAST_OF_USUAL_LEAD.withStrangers * usualLead);
  const ownScores = own.map(({ scores, truth }) => scores[truth]);
  const leastFit = Math.min(quantile(ownScores, OWN_TURNED_AWAY)!, LEAST_OF_USUAL_SCORE * median(ownScores)!);
  return { scale, sharpness: likeliestSharpness(own, scale, files), leastLead, leastFit };
}
