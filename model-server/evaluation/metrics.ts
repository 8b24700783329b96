import { groups, mean, sum } from 'd3-array';
import type { Prediction, Verdict } from '../../core/verdicts.ts';

/** A prediction, beside the truth. */
export interface Outcome extends Prediction {
  author: string;
}

const CONFIDENCE_BINS = 10;

const isRight = ({ author, candidates }: Outcome): number => Number(candidates[0].author === author);
const confidenceOf = ({ candidates }: Outcome): number => candidates[0].probability;

/** The share of files whose first candidate wrote them, whatever the verdict. */
export function accuracyOf(outcomes: readonly Outcome[]): number {
  return mean(outcomes, isRight) ?? NaN;
}

export function shareOf(outcomes: readonly Outcome[], verdict: Verdict): number {
  return mean(outcomes, (outcome) => Number(outcome.verdict === verdict)) ?? NaN;
}

/** The share of `attributed` verdicts that are right. */
export function precisionOf(outcomes: readonly Outcome[]): number {
  return accuracyOf(outcomes.filter(({ verdict }) => verdict === 'attributed'));
}

/** Expected calibration error: how far the first candidate's probability is from how often it is right. */
export function calibrationErrorOf(outcomes: readonly Outcome[]): number {
  const binOf = (outcome: Outcome): number =>
    Math.min(CONFIDENCE_BINS - 1, Math.floor(confidenceOf(outcome) * CONFIDENCE_BINS));
  const gaps = groups(outcomes, binOf).map(([, bin]) => Math.abs(sum(bin, confidenceOf) - sum(bin, isRight)));
  return sum(gaps) / outcomes.length;
}
