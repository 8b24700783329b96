import type { Language } from '../languages.ts';
import { scan } from './tokens.ts';

const NEVER_FUSES = /[ \t-\r()[\]{};,]/;
/** Pairs that our tokenizer keeps apart and a compiler does not: digraphs, trigraphs, and the start of `...`. */
const HIDDEN_TOKENS = new Set(['<:', ':>', '<%', '%>', '%:', '??', '..']);

/** Whether two texts would be read differently with nothing between them. `left` starts where a token does. */
export function wouldFuse(left: string, right: string, language: Language): boolean {
  if (!left || !right) return false;
  const seam = left.at(-1) + right[0];
  if (NEVER_FUSES.test(seam)) return false;
  // After a word, a `#` opens no directive.
  const before = `a ${left}`;
  let lastLength = 0;
  scan(before + right.slice(0, 3), language, (_, start, end) => {
    if (end === before.length) lastLength = end - start;
  });
  return lastLength === 0 || (lastLength === 1 && HIDDEN_TOKENS.has(seam));
}
