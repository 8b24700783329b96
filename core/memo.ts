import { LRUCache } from 'lru-cache';

/** Its constructor hands back the object that it is given, so a subclass's private field is added to that. */
class Host {
  constructor(host: object) {
    return host;
  }
}

/**
 * What is remembered about an object is kept on it, where no spread or clone sees it. V8's young collections keep the
 * values of a lasting `WeakMap` alive, and an answer mostly points back at its tree, so no tree would die young.
 */
class Answers extends Host {
  /** Weak, since a question too may be made for one program, and be asked of something that lasts. */
  readonly #byQuestion = new WeakMap<object, unknown>();

  static about(key: object): WeakMap<object, unknown> {
    return (#byQuestion in key ? key : new Answers(key)).#byQuestion;
  }
}

/** Remembers the answer for each program, node or symbol for as long as that lives. */
export function memo<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  return (key) => {
    const answers = Answers.about(key);
    let answer = answers.get(compute);
    if (answer === undefined && !answers.has(compute)) answers.set(compute, (answer = compute(key)));
    return answer as V;
  };
}

/** Like `memo`, for a question that can lead back to itself (`auto x = x`): there the answer is `meanwhile`. */
export function recursiveMemo<K extends object, V extends object | string | boolean>(
  meanwhile: V,
  compute: (key: K) => V,
): (key: K) => V {
  let depth = 0;
  return (key) => {
    const answers = Answers.about(key);
    const known = answers.get(compute) as V | undefined;
    if (known !== undefined) return known;
    if (depth > MAX_DEPTH) return meanwhile;
    answers.set(compute, meanwhile);
    depth++;
    try {
      const answer = compute(key);
      answers.set(compute, answer);
      return answer;
    } finally {
      depth--;
    }
  };
}

const MAX_DEPTH = 200;

/** Remembers the answers for the texts that were asked about last. */
export function textMemo<V extends object | string | boolean>(
  compute: (text: string) => V,
  max = 2000,
): (text: string) => V {
  const answers = new LRUCache<string, V>({ max, memoMethod: compute });
  return (text) => answers.memo(text);
}

/** Remembers every answer, a missing one too, for as long as the function lives. */
export function cached<T>(compute: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => (answers.has(key) ? answers : answers.set(key, compute(key))).get(key) as T;
}
