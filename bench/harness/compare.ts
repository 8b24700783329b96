import { difference, mishap, withoutStderr } from '../../files/verify/behaviour.ts';
import { outcomeOf, type Subject } from './outcome.ts';

/** What is wrong with `after` as a rewrite of `original`, which must compile and reach its end. */
export async function faultOf(original: Subject, after: string): Promise<string | undefined> {
  const strict = original.language === 'c' && !(await outcomeOf(original, { strict: true })).error;
  const [old, now] = await Promise.all(
    [original.text, after].map((text) => outcomeOf({ ...original, text }, { strict })),
  );
  if (old.error) return `the original does not compile: ${old.error}`;
  if (now.error) return `the result does not compile: ${now.error}`;
  if (!old.behaviour) return undefined;
  if (mishap(old.behaviour)) return `the original ${mishap(old.behaviour)}`;
  if (!now.behaviour) return 'the result has no `main`';
  // Running times are logged to standard error, and can agree twice by chance.
  const isTimed = /\b(clock|time|chrono|gettimeofday|nanoTime|currentTimeMillis)\b/.test(original.text);
  const found = isTimed
    ? difference(withoutStderr(old.behaviour), withoutStderr(now.behaviour))
    : difference(old.behaviour, now.behaviour);
  return found && `the result ${found}`;
}
