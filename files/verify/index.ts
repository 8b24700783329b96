import { UserError } from '../../core/errors.ts';
import { difference, mishap, observe, withoutStderr, type Behaviour } from './behaviour.ts';
import { buildError, MissingCommand } from './build.ts';
import { inTemporaryFolder } from './folders.ts';
import { firstThatCompiles, setUpsFor, type Checked, type SetUp, type SetUpOptions } from './set-ups.ts';

export const DEFAULT_TIME_LIMIT = 10;
const MAX_TIME_LIMIT = 24 * 60 * 60;

export interface Change extends Omit<Checked, 'text'> {
  before: string;
  after: string;
}

export interface VerifyOptions extends SetUpOptions {
  /** The input itself, not its path. Nothing is run without it. */
  stdin?: string | Uint8Array;
  /** For each run, in seconds. */
  timeLimit?: number;
}

/** `ran` is false when the two were only compiled. */
export type Verdict = { ok: true; ran: boolean } | { ok: false; reason: string };

interface Trial {
  compileError?: string;
  linkError?: string;
  /** Runs what was built last. */
  run?: () => Promise<Behaviour>;
}

const failure = (reason: string): Verdict => ({ ok: false, reason });

async function compare(change: Change, options: VerifyOptions, folder: string): Promise<Verdict> {
  const { stdin, timeLimit = DEFAULT_TIME_LIMIT } = options;
  // Both are built and run at the same paths, so `__FILE__`, `argv[0]` and the working folder agree.
  const build = async (setUp: SetUp, text: string): Promise<Trial> => {
    const { compile, link, start } = setUp.prepare(text);
    const compileError = await buildError(compile, folder);
    if (compileError) return { compileError };
    const linkError = link && (await buildError(link, folder));
    if (linkError || !start || stdin === undefined) return { linkError };
    return { run: () => observe(start, folder, { stdin, timeLimit }) };
  };

  const setUp = await firstThatCompiles(setUpsFor({ ...change, text: change.before }, options, folder), change.before);
  if (typeof setUp === 'string') return failure(setUp);
  const original = await build(setUp, change.before);
  if (original.compileError) return failure(`the original does not compile: ${original.compileError}`);
  // Part of a larger program need not link alone, unless it is to be run.
  if (original.linkError && stdin !== undefined) return failure(`the original does not link: ${original.linkError}`);
  const expected = await original.run?.();
  if (expected && mishap(expected)) return failure(`the original ${mishap(expected)}`);

  const result = await build(setUp, change.after);
  if (result.compileError) return failure(`the result does not compile: ${result.compileError}`);
  if (result.linkError && !original.linkError) return failure(`the result does not link: ${result.linkError}`);
  if (!expected) return { ok: true, ran: false };
  const actual = await result.run?.();
  if (!actual) return failure('the result has no `main`');
  if (!difference(expected, actual)) return { ok: true, ran: true };

  const again = (await (await build(setUp, change.before)).run?.()) ?? expected;
  if (difference(withoutStderr(expected), withoutStderr(again))) {
    return failure('the original does not do the same on every run, so there is nothing to compare with');
  }
  const found = difference(
    expected,
    again.stderr === expected.stderr ? actual : { ...actual, stderr: expected.stderr },
  );
  return found ? failure(`the result ${found}`) : { ok: true, ran: true };
}

/** Compiles a file before and after a change and, given an input, checks that both do the same with it. */
export async function verify(change: Change, options: VerifyOptions = {}): Promise<Verdict> {
  const { timeLimit = DEFAULT_TIME_LIMIT } = options;
  if (!(timeLimit > 0 && timeLimit <= MAX_TIME_LIMIT)) {
    throw new UserError(`the time limit must be above 0 and at most ${MAX_TIME_LIMIT} seconds`);
  }
  try {
    return await inTemporaryFolder((folder) => compare(change, options, folder));
  } catch (error) {
    if (error instanceof MissingCommand) return failure(error.message);
    throw error;
  }
}
