/** Why a rewrite cannot be proved safe. Thrown where the doubt arises, and caught once, by `attempt`. */
export class Refusal {
  // Not an Error: refusing is routine, and a stack trace would cost more than the check did.
  constructor(readonly reason: string) {}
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
