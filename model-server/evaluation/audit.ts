/** Judges each submission by a model that has not seen its assignment, or that model would only repeat the claim. */
import { flatGroup, groups, sort } from 'd3-array';
import { parse } from 'node:path';
import { UserError } from '../../core/errors';
import type { Prediction } from '../../core/verdicts';
import type { LabelledSource } from '../corpus/corpus';
import { predictTogether } from '../prediction';
import { trainOn, type TrainingOptions } from '../training/train';

/** With more assignments than this, several are held out at once. */
const MOST_TRAININGS = 10;

export interface Submission {
  /** Who handed it in. */
  author: string;
  group: string;
  files: LabelledSource[];
}

export interface Audited extends Submission {
  /** Absent where the author handed in nothing else. */
  prediction?: Prediction;
}

function submissionsIn(files: readonly LabelledSource[]): Submission[] {
  const groupOf = ({ group, path = '' }: LabelledSource): string => group ?? parse(path).name.toLowerCase();
  return flatGroup(files, ({ author }) => author, groupOf).map(([author, group, own]) => ({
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

/** Those that least fit their claimed author come first, and those that can't be tested last. */
export async function audit(files: readonly LabelledSource[], options: TrainingOptions = {}): Promise<Audited[]> {
  const submissions = submissionsIn(files);
  const rounds = roundsOf(submissions);
  const audited: Audited[] = [];
  for (const [at, round] of rounds.entries()) {
    const heldOut = new Set(round);
    const others = submissions.flatMap((submission) => (heldOut.has(submission) ? [] : submission.files));
    const onProgress = (fraction: number): void =>
      options.onProgress?.((at + fraction) / rounds.length, `Without ${round[0].group}`);
    const model =
      new Set(others.map(({ author }) => author)).size > 1
        ? await trainOn(others, { ...options, onProgress })
        : undefined;
    for (const submission of round) {
      const { author: claimed, files: own } = submission;
      const isKnown = model?.authors.includes(claimed);
      audited.push({
        ...submission,
        prediction: model && isKnown ? predictTogether(model, own, { claimed }) : undefined,
      });
    }
  }
  if (audited.every(({ prediction }) => !prediction))
    throw new UserError('an audit needs at least two authors who each handed in two assignments');
  return sort(
    audited,
    ({ prediction }) => prediction?.fitsClaim !== false,
    ({ prediction }) => prediction?.claimProbability ?? Infinity,
  );
}
