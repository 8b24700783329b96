/** Judges each submission by a model that has not seen its assignment, or that model would only repeat the claim. */
import { flatGroup, groups, sort } from 'd3-array';
import { dirname, sep } from 'node:path';
import { UserError } from '../../core/errors.ts';
import type { Source } from '../../core/source.ts';
import type { Prediction } from '../../core/verdicts.ts';
import type { LabelledSource } from '../corpus/corpus.ts';
import { assignmentOf, leftOutOf, type Omission } from '../corpus/omissions.ts';
import { predictTogether } from '../prediction.ts';
import { trainOn, type TrainingOptions } from '../training/train.ts';
import { whyNotJudged } from './unjudged.ts';

/** With more assignments than this, several are held out at once. */
const MOST_TRAININGS = 10;

interface Submission {
  /** Who handed it in. */
  author: string;
  group: string;
  files: LabelledSource[];
}

interface Judged extends Submission {
  /** Absent where the model does not know the author. */
  prediction?: Prediction;
  leftOut?: string;
}

export interface Audited extends Partial<Prediction> {
  rank: number;
  claimed: string;
  group: string;
  /** The one file, or else the folder that holds them all. */
  file: string;
  files: string[];
  /** Why it was not judged. `claimed` is then empty if it is not known, and `group` if all of theirs was left out. */
  leftOut?: string;
}

function placeOf([first = '', ...others]: readonly string[]): string {
  let place = first;
  while (dirname(place) !== place && others.some((path) => !path.startsWith(place + sep))) place = dirname(place);
  return place;
}

function submissionsIn(files: readonly LabelledSource[]): Submission[] {
  return flatGroup(files, ({ author }) => author, assignmentOf).map(([author, group, own]) => ({
    author,
    group,
    files: own,
  }));
}

/** Where assignments have no names in common, each author's are dealt round instead. */
function roundsOf(submissions: readonly Submission[]): Submission[][] {
  const byGroup = groups(submissions, ({ group }) => group).map(([, alike]) => alike);
  if (byGroup.length <= MOST_TRAININGS) return byGroup;
  const areShared = submissions.length > 2 * byGroup.length;
  const turns = areShared
    ? byGroup.flatMap((alike, turn) => alike.map((submission) => ({ submission, turn })))
    : groups(submissions, ({ author }) => author).flatMap(([, own]) =>
        own.map((submission, turn) => ({ submission, turn })),
      );
  return groups(turns, ({ turn }) => turn % MOST_TRAININGS).map(([, round]) =>
    round.map(({ submission }) => submission),
  );
}

/** Those that least fit their claimed author come first, then those that can't be tested, then those left out. */
export async function audit(
  files: readonly LabelledSource[],
  { omitted = [], ...options }: TrainingOptions & { omitted?: readonly Omission[] } = {},
): Promise<{ answer: Audited; sources: Source[] }[]> {
  const submissions = submissionsIn(files);
  const rounds = roundsOf(submissions);
  const byAuthor = Map.groupBy(submissions, ({ author }) => author);
  const audited: Judged[] = [];
  for (const [at, round] of rounds.entries()) {
    const heldOut = new Set(round);
    const others = submissions.flatMap((submission) => (heldOut.has(submission) ? [] : submission.files));
    const onProgress = (fraction: number): void =>
      options.onProgress?.((at + fraction) / rounds.length, `Without ${round[0].group}`);
    const otherAuthors = new Set(others.map(({ author }) => author));
    const model = otherAuthors.size > 1 ? await trainOn(others, { ...options, onProgress }) : undefined;
    for (const submission of round) {
      const { author: claimed, files: own } = submission;
      const isKnown = model?.authors.includes(claimed);
      const prediction = model && isKnown ? predictTogether(model, own, { claimed }) : undefined;
      const hasOthers = byAuthor.get(claimed)?.length !== 1;
      const leftOut = whyNotJudged({ files: own, hasOthers, otherAuthors, prediction });
      audited.push({ ...submission, prediction, leftOut });
    }
  }
  if (audited.every(({ prediction }) => !prediction))
    throw new UserError('an audit needs at least two authors who each handed in two assignments under one name');
  const ranked = sort(
    audited,
    ({ prediction }) => prediction?.fitsClaim !== false,
    ({ prediction }) => prediction?.claimProbability ?? Infinity,
  );
  const judged = ranked.map(({ author, group, files: sources, prediction, leftOut }) => {
    const paths = sources.map(({ path }) => path ?? '');
    return { answer: { claimed: author, group, file: placeOf(paths), files: paths, ...prediction, leftOut }, sources };
  });
  const unread = leftOutOf(omitted, files).map(({ author = '', group = '', files: paths, reason }) => ({
    answer: { claimed: author, group, file: placeOf(paths), files: paths, leftOut: reason },
    sources: [],
  }));
  return [...judged, ...unread].map(({ answer, sources }, at) => ({ answer: { rank: at + 1, ...answer }, sources }));
}
