import { LRUCache } from 'lru-cache';

/** Remembers the answer for each program, node or symbol for as long as that lives. */
export function memo<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined && !answers.has(key)) answers.set(key, (answer = compute(key)));
    return answer as V;
  };
}

/** Like `memo`, for a question that can lead back to itself (`auto x = x`): there the answer is `meanwhile`. */
export function recursiveMemo<K extends object, V extends object | string | boolean>(
  meanwhile: V,
  compute: (key: K) => V,
): (key: K) => V {
  const answers = new WeakMap<K, V>();
  let depth = 0;
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined) return known;
    if (depth > MAX_DEPTH) return meanwhile;
    answers.set(key, meanwhile);
    depth++;
    try {
      const answer = compute(key);
      answers.set(key, answer);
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
