import { isRecord } from './checks.ts';
import { softmax } from './softmax.ts';

/** What a network's scores are worth, as measured on code that it was not trained on. */
export interface Calibration {
  /** An author who trails the best by a gap has odds of (1 + gap / scale) ^ -sharpness against them. */
  scale: number;
  sharpness: number;
  /** At a lead of this less `scale`, a file is as likely as not to be of a kind that the scores say nothing about. */
  doubt: number;
  /** A lead over the runner-up that a stranger's file seldom reaches. Null if it could not be measured. */
  leastLead: number | null;
  /** A score that the best author seldom falls below, if one of the model's authors wrote the file. */
  leastFit: number;
  /**
   * By author, where their usual range of scores begins, or null if they had too few files to measure it. In a model of
   * format 1, `leastFit` stands in for all.
   */
  leastOwn?: (number | null)[];
  /**
   * By author, a score that their new work seldom falls below, or null if no new work like theirs could be held out.
   * Only a score below it can fail a claim. In a model that lacks it, the usual range decides alone.
   */
  leastOnNewWork?: (number | null)[];
}

function isAbsentOrByAuthor(bounds: unknown, authors: number): boolean {
  if (bounds === undefined) return true;
  return (
    Array.isArray(bounds) &&
    bounds.length === authors &&
    bounds.every((least) => least === null || Number.isFinite(least))
  );
}

export function isCalibration(value: unknown, authors: number): value is Calibration {
  if (!isRecord(value)) return false;
  const { scale, sharpness, doubt, leastLead, leastFit, leastOwn, leastOnNewWork } = value;
  if (!isAbsentOrByAuthor(leastOwn, authors) || !isAbsentOrByAuthor(leastOnNewWork, authors)) return false;
  const areNumbers = [scale, sharpness, doubt, leastLead === null ? 0 : leastLead, leastFit].every(Number.isFinite);
  return areNumbers && Number(scale) > 0 && Number(sharpness) > 0;
}

interface Standing {
  best: number;
  /** How far the best author's score is ahead of the next. */
  lead: number;
}

export function standingOf(scores: Float64Array): Standing {
  let [best, runnerUp] = [0, -Infinity];
  for (let author = 1; author < scores.length; author++) {
    runnerUp = Math.max(runnerUp, Math.min(scores[author], scores[best]));
    if (scores[author] > scores[best]) best = author;
  }
  return { best, lead: scores[best] - runnerUp };
}

/** Odds fall as a power of the gap, not exponentially: copied code makes even a wide lead wrong now and then. */
export function logOddsOf(scores: Float64Array, scale: number): Float64Array {
  const top = scores[standingOf(scores).best];
  return scores.map((score) => -Math.log1p((top - score) / scale));
}

/** The chance that scores with this lead mean anything. */
export function trustIn(lead: number, { scale, doubt }: Pick<Calibration, 'scale' | 'doubt'>): number {
  return 1 / (1 + (doubt / (scale + lead)) ** 4);
}

/** They add up to 1 over the model's authors: what the scores are not trusted with is shared out evenly. */
export function probabilitiesOf(scores: Float64Array, calibration: Calibration): Float64Array {
  const trust = trustIn(standingOf(scores).lead, calibration);
  const trusted = softmax(logOddsOf(scores, calibration.scale), calibration.sharpness);
  return trusted.map((probability) => trust * probability + (1 - trust) / scores.length);
}
