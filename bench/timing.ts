import type { Source } from '../core/source';
import { tokenize } from '../core/syntax/tokens';
import { Tree } from '../core/syntax/tree';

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
