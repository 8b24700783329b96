import { mean, median, quantile, range, sum } from 'd3-array';
import { standingOf, type Calibration } from '../models/calibration.ts';
import type { Example } from './examples.ts';
import { likeliestDoubt, likeliestSharpness, type WeightedScores } from './likelihood.ts';
import { hasSeveralGroups, type Test } from './rehearsals.ts';

/** What a rehearsal's network made of a file that it had not seen. */
export type Trial = Test & Omit<WeightedScores, 'weight'>;

/** The share of strangers' files that may lead by enough to be attributed. */
const STRANGERS_LET_IN = 0.025;
/** The share of the authors' own files that may score too low to fit them. */
const OWN_TURNED_AWAY = 0.05;
/** A few trials can all happen to agree, so the bounds also keep their distance from what is usual. */
const OF_USUAL_LEAD = { scale: 0.3, leastLead: 0.35, leastLeadWithoutStrangers: 0.6 };
const OF_USUAL_SCORE = 0.6;
/** An author's usual score starts from everyone's, which counts as this many of their files. */
const PRIOR_FILES = 2;
/** With fewer groups or lone files held out than this, nothing is known of how new work scores. */
const LEAST_NEW_WORKS = 4;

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
  return [...Map.groupBy(trials, ({ kind }) => kind)].flatMap(([kind, alike]) =>
    alike.map(({ scores, truth }) => ({ scores, truth, weight: mix[kind] / alike.length })),
  );
}

function lowerEnd(values: readonly number[]): number {
  return Math.min(quantile(values, OWN_TURNED_AWAY) as number, OF_USUAL_SCORE * (median(values) as number));
}

/** Some authors repeat themselves more than others. No range reaches down to what other people's files often score. */
function usualRanges(trials: readonly Trial[], authors: number): number[] {
  const own = trials.filter(({ truth }) => truth >= 0);
  const scoreOf = ({ scores, truth }: Trial): number => scores[truth];
  const [overall, byAuthor] = [mean(own, scoreOf) as number, Map.groupBy(own, ({ example }) => example.author)];
  const usual = range(authors).map((author) => {
    const theirs = byAuthor.get(author) ?? [];
    return Math.max(1e-6, (sum(theirs, scoreOf) + PRIOR_FILES * overall) / (theirs.length + PRIOR_FILES));
  });
  const leastShare = lowerEnd(own.map((trial) => scoreOf(trial) / usual[trial.example.author]));
  const impostors = trials.flatMap(({ scores, truth }, at) =>
    at % scores.length === truth ? [] : scores[at % scores.length],
  );
  const mostOfImpostor = quantile(impostors, 1 - STRANGERS_LET_IN) ?? -Infinity;
  return usual.map((score) => Math.max(leastShare * score, Math.min(mostOfImpostor, OF_USUAL_SCORE * score)));
}

function leastScoreOf(trials: readonly Trial[]): number | null {
  const works = new Set(
    trials.map(({ example }) => (example.group === undefined ? example : `${example.author} ${example.group}`)),
  );
  if (works.size < LEAST_NEW_WORKS) return null;
  return quantile(trials, OWN_TURNED_AWAY, ({ scores, truth }) => scores[truth]) as number;
}

/**
 * A new assignment or project scores far lower than another file of a known one, so only groups that were held out whole
 * can stand for it. An author's only group can't be held out. Files with no group each stand alone.
 */
function boundsOnNewWork(own: readonly Trial[], byAuthor: readonly Example[][]): (number | null)[] {
  const ofGroups = leastScoreOf(own.filter(({ kind }) => kind === 'group'));
  const ofLoneFiles = leastScoreOf(own.filter(({ example }) => example.group === undefined));
  return byAuthor.map((files) => {
    if (hasSeveralGroups(files)) return ofGroups;
    return files[0].group === undefined ? ofLoneFiles : null;
  });
}

export function calibrate(trials: readonly Trial[], examples: readonly Example[]): Calibration {
  const own = trials.filter(({ kind }) => kind !== 'stranger');
  const strangers = trials.filter(({ kind }) => kind === 'stranger');
  const usualLead = median(own, leadOf);
  if (!usualLead) return UNMEASURED;

  const byAuthor = [...Map.groupBy(examples, ({ author }) => author).values()];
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

  const leastFit = lowerEnd(own.map(({ scores }) => scores[standingOf(scores).best]));
  // An author's only file is never held out.
  const leastOwn = usualRanges(trials, byAuthor.length).map((least, author) =>
    byAuthor[author].length > 1 ? least : null,
  );
  return { scale, sharpness, doubt, leastLead, leastFit, leastOwn, leastOnNewWork: boundsOnNewWork(own, byAuthor) };
}
