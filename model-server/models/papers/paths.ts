/** Path contexts: two leaves of the syntax tree, and the way from one to the other. */

import type { Language } from '../../../core/languages.ts';
import { analyse } from '../../../core/semantics/program.ts';
import type { Source } from '../../../core/source.ts';
import type { Node } from '../../../core/syntax/node.ts';
import { combine, hashOf } from '../../features/hashing.ts';
import { withoutIdentity } from '../../features/identity.ts';

/** The most nodes on a path, and the most that its two halves' first steps are apart. */
const LIMITS: Record<Language, { length: number; width: number }> = {
  c: { length: 6, width: 2 },
  cpp: { length: 6, width: 2 },
  java: { length: 8, width: 3 },
};
const MOST_CONTEXTS = 1000;
/** Of the ways down from a node, only so many are kept, or a long list would give paths by the million. */
const MOST_HALVES = 24;

interface Half {
  leaf: number;
  path: number;
  length: number;
}

/** Triples of hashes: a leaf, a path, a leaf. A long file's are thinned out evenly. */
export function pathContextsOf(source: Source): Int32Array {
  const { length, width } = LIMITS[source.language];
  const contexts: number[] = [];
  const halvesBelow = (node: Node): Half[] => {
    const type = hashOf(node.children.length > 0 ? `${node.type} ${node.operator}` : node.type);
    const children = node.namedChildren.map(halvesBelow);
    if (children.length === 0) return [{ leaf: hashOf(node.spelling), path: type, length: 1 }];
    children.forEach((ups, at) => {
      for (const down of children.slice(at + 1, at + 1 + width).flat())
        for (const up of ups)
          if (up.length + down.length < length)
            contexts.push(up.leaf, combine(combine(up.path, ~type), down.path), down.leaf);
    });
    const halves = children.flat().filter((half) => half.length + 2 < length);
    return halves
      .slice(0, MOST_HALVES)
      .map(({ leaf, path, length: below }) => ({ leaf, path: combine(path, type), length: below + 1 }));
  };
  halvesBelow(analyse({ text: withoutIdentity(source), language: source.language }).tree.root);
  const [all, kept] = [contexts.length / 3, Math.min(contexts.length / 3, MOST_CONTEXTS)];
  return Int32Array.from(
    { length: 3 * kept },
    (_, at) => contexts[3 * Math.floor((Math.floor(at / 3) * all) / kept) + (at % 3)],
  );
}
