/** Why an audit could not judge a submission. No reason names anybody, so a report that hides names can show it. */
import type { Prediction } from '../../core/verdicts.ts';
import type { LabelledSource } from '../corpus/corpus.ts';

const REASONS = {
  numberedAnew:
    "by a namesake or an anonymous student, whose number changes with each assignment: join each person's work in a CSV with path and author columns",
  onlySubmission: "the author's only submission that could be read, so there is nothing to compare it with",
  heldOutTogether: "held out together with all of the author's other work: audit ten assignments or fewer at a time",
  noOwnWork: "by an author whose other work is all starter code, or the same as another author's",
  noRivals: 'not comparable, since fewer than two authors handed in anything else',
  tooShort: 'too short to judge',
  unknownLanguage: 'in a language that nobody used in the other assignments',
};

interface Circumstances {
  files: readonly LabelledSource[];
  /** The author handed in more than this. */
  hasOthers: boolean;
  /** Those who handed in something that was not held out with it. */
  otherAuthors: ReadonlySet<string>;
  prediction?: Prediction;
}

/** Nothing if its claim was tested. */
export function whyNotJudged({ files, hasOthers, otherAuthors, prediction }: Circumstances): string | undefined {
  if (prediction?.claimProbability !== undefined) return undefined;
  if (prediction) return prediction.verdict === 'too-short' ? REASONS.tooShort : REASONS.unknownLanguage;
  const [{ author, isNumberedAnew }] = files;
  if (!hasOthers) return isNumberedAnew ? REASONS.numberedAnew : REASONS.onlySubmission;
  if (!otherAuthors.has(author)) return REASONS.heldOutTogether;
  return otherAuthors.size > 1 ? REASONS.noOwnWork : REASONS.noRivals;
}
