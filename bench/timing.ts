import type { Source } from '../core/source.ts';
import { tokenize } from '../core/syntax/tokens.ts';
import { Tree } from '../core/syntax/tree.ts';

export async function millisecondsOf(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** What costs are measured in: from a text to the tree that the attributes read. */
export function parse({ text, language }: Source): Tree {
  const lexemes = tokenize(text, language).filter(({ kind, inDirective }) => kind !== 'comment' && !inDirective);
  return new Tree(text, lexemes, language);
}
