/** Why a rewrite cannot be proved safe. Thrown where the doubt arises, and caught once, by `attempt`. */
export class Refusal {
  readonly reason: string;

  // Not an Error: refusing is routine, and a stack trace would cost more than the check did.
  constructor(reason: string) {
    this.reason = reason;
  }
}

/** A reason is a fixed phrase in lower case, with any name or code in backticks so that reasons can be counted. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export function need(condition: unknown, otherwise: string): asserts condition {
  if (!condition) refuse(otherwise);
}

export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}

/** The action's result, or nothing if it refuses. */
export function ifPossible<T>(action: () => T): T | undefined {
  const result = attempt(action);
  return result instanceof Refusal ? undefined : result;
}

export function succeeds(action: () => unknown): boolean {
  return !(attempt(action) instanceof Refusal);
}

/** The results for the items that `action` accepts. If it accepts none of them, this refuses as the first did. */
export function wherePossible<T, R>(items: readonly T[], action: (item: T) => R): R[] {
  const outcomes = items.map((item) => attempt(() => action(item)));
  const results = outcomes.filter((outcome): outcome is R => !(outcome instanceof Refusal));
  if (results.length === 0 && outcomes.length > 0) throw outcomes[0];
  return results;
}
