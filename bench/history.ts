/** Trains on the past of git repositories and tests on their later commits. `REPOSITORIES` lists them, as PATH does. */
import { greatest, groups, mean } from 'd3-array';
import { delimiter } from 'node:path';
import { UserError } from '../core/errors.ts';
import { readHistory } from '../model-server/corpus/history.ts';
import { predict } from '../model-server/prediction.ts';
import { trainOn } from '../model-server/training/train.ts';
import { figuresOf, percent } from './outcomes.ts';
import { peerGuesses } from './peer.ts';

/** A regular author has so many samples before the cut. */
const REGULAR = { past: 10, authors: 8 };
const PAST_SHARE = 0.8;

export async function run(): Promise<boolean> {
  const repositories = process.env.REPOSITORIES?.split(delimiter);
  if (!repositories) {
    console.log('Not measured: set REPOSITORIES to one or more clones of C, C++ or Java projects.');
    return false;
  }
  let areAllMet = true;
  for (const repository of repositories) {
    const { files } = readHistory(repository);
    const later = new Set(files.slice(PAST_SHARE * files.length));
    const byAuthor = groups(files, ({ author }) => author).map(([, own]) => ({
      past: own.filter((file) => !later.has(file)),
      future: own.filter((file) => later.has(file)),
    }));
    const regulars = byAuthor.filter(({ past }) => past.length >= REGULAR.past);
    if (regulars.length < REGULAR.authors)
      throw new UserError(`${repository} has only ${regulars.length} regular authors`);
    const [past, future] = [regulars.flatMap((own) => own.past), regulars.flatMap((own) => own.future)];
    const model = await trainOn(past);
    const outcomes = future.map((file) => ({ author: file.author, ...predict(model, file, { top: 1 }) }));
    const scoresOf = (guesses: readonly string[]): { accuracy: number; perAuthor: number } => {
      const marks = future.map(({ author }, at) => ({ author, isRight: Number(guesses[at] === author) }));
      const accuracyOf = (some: typeof marks): number => mean(some, ({ isRight }) => isRight) ?? NaN;
      const perAuthor =
        mean(
          groups(marks, ({ author }) => author),
          ([, own]) => accuracyOf(own),
        ) ?? NaN;
      return { accuracy: percent(accuracyOf(marks)), perAuthor: percent(perAuthor) };
    };
    const busiest = greatest(regulars, (own) => own.past.length)?.past[0].author ?? '';
    const ours = scoresOf(outcomes.map(({ candidates }) => candidates[0].author));
    const others = {
      peer: scoresOf(
        await peerGuesses(
          past,
          future.map(({ text }) => text),
        ),
      ),
      'whoever commits most': scoresOf(future.map(() => busiest)),
    };
    console.log(`${repository}: ${regulars.length} authors, ${past.length} samples to learn from`, figuresOf(outcomes));
    console.table({ ours, ...others });
    areAllMet &&= Object.values(others).every(
      (other) => ours.accuracy > other.accuracy && ours.perAuthor > other.perAuthor,
    );
  }
  return areAllMet;
}
