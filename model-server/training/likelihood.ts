/** Fits the calibration's two free numbers by maximum likelihood. */
import { sum } from 'd3-array';
import { logOddsOf, standingOf, trustIn } from '../models/calibration.ts';

export interface WeightedScores {
  scores: Float64Array;
  /** The true author's place in `scores`, or -1 for a stranger. */
  truth: number;
  weight: number;
}

const SHARPNESS = { least: 0.1, most: 30, longestStep: 3, tolerance: 0.02 };

/** The mean and variance of the log-odds, under the probabilities that they give at this sharpness. */
function momentsOf(logOdds: Float64Array, sharpness: number): { mean: number; variance: number } {
  let total = 0;
  let first = 0;
  let second = 0;
  for (let at = 0; at < logOdds.length; at++) {
    const odds = Math.exp(sharpness * logOdds[at]);
    total += odds;
    first += odds * logOdds[at];
    second += odds * logOdds[at] * logOdds[at];
  }
  return { mean: first / total, variance: second / total - (first / total) ** 2 };
}

/** As in Platt scaling, one answer in `files + 2` is taken to be wrong, so a few right ones never make a certainty. */
export function likeliestSharpness(trials: readonly WeightedScores[], scale: number, files: number): number {
  const logOdds = trials.map(({ scores }) => logOddsOf(scores, scale));
  const slip = 1 / (files + 2);
  const observed = sum(
    trials,
    ({ truth, weight }, at) => weight * ((1 - slip) * logOdds[at][truth] - slip * standingOf(logOdds[at]).lead),
  );
  // The expected log-odds rise with sharpness, ever more slowly, so Newton's method climbs to the root from below.
  let sharpness = SHARPNESS.least;
  for (let step = 0; step < 30; step++) {
    const moments = logOdds.map((row) => momentsOf(row, sharpness));
    const expected = sum(trials, ({ weight }, at) => weight * moments[at].mean);
    const slope = sum(trials, ({ weight }, at) => weight * moments[at].variance);
    const change = Math.min((observed - expected) / slope, SHARPNESS.longestStep);
    if (!(Math.abs(change) > SHARPNESS.tolerance)) break;
    sharpness = Math.min(Math.max(sharpness + change, SHARPNESS.least), SHARPNESS.most);
  }
  return sharpness;
}

/** By bisection: the doubt at which as much weight is distrusted as belongs to strangers. */
export function likeliestDoubt(trials: readonly WeightedScores[], scale: number): number {
  const leads = trials.map(({ scores }) => standingOf(scores).lead);
  const ofStrangers = sum(trials, ({ truth, weight }) => (truth < 0 ? weight : 0));
  let [low, high] = [0, 10 * scale];
  for (let step = 0; step < 16; step++) {
    const doubt = (low + high) / 2;
    const distrusted = sum(trials, ({ weight }, at) => weight * (1 - trustIn(leads[at], { scale, doubt })));
    if (distrusted < ofStrangers) low = doubt;
    else high = doubt;
  }
  return low;
}
