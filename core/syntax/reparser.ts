/**
 * Parses one version of a text after another, and reads again only what an edit changed. How the parser gets past an
 * error depends on what it reuses, so such a tree may differ from a fresh one, and no edit may be made from it.
 */
import type Native from 'tree-sitter';
import type { Language } from '../languages';
import { END, KIND, listingAt, SIZE, START, STRIDE, type Cursor, type Listing, type Recall } from './listing';
import { currentAddon, currentParser, type Parser } from './parser';

interface Version {
  text: string;
  language: Language;
  tree: Native.Tree;
  listing: Listing;
}

function pointAt(text: string, index: number): Native.Point {
  const lines = text.slice(0, index).split('\n');
  return { row: lines.length - 1, column: lines[lines.length - 1].length };
}

function editBetween(before: string, after: string): Native.Edit {
  let [startIndex, oldEndIndex, newEndIndex] = [0, before.length, after.length];
  const shorter = Math.min(oldEndIndex, newEndIndex);
  while (startIndex < shorter && before.charCodeAt(startIndex) === after.charCodeAt(startIndex)) startIndex++;
  for (; Math.min(oldEndIndex, newEndIndex) > startIndex; oldEndIndex--, newEndIndex--)
    if (before.charCodeAt(oldEndIndex - 1) !== after.charCodeAt(newEndIndex - 1)) break;
  return {
    startIndex,
    oldEndIndex,
    newEndIndex,
    startPosition: pointAt(before, startIndex),
    oldEndPosition: pointAt(before, oldEndIndex),
    newEndPosition: pointAt(after, newEndIndex),
  };
}

function recallFrom({ nodes }: Listing, edit: Native.Edit, changes: readonly Native.Range[]): Recall {
  const touched = [{ startIndex: edit.startIndex, endIndex: edit.newEndIndex }, ...changes];
  // Both trees are read in order, so the search never goes back.
  let from = 0;
  return ({ startIndex: start, endIndex: end }, kind) => {
    if (touched.some(({ startIndex, endIndex }) => start <= endIndex && startIndex <= end)) return undefined;
    const shift = start < edit.startIndex ? 0 : edit.newEndIndex - edit.oldEndIndex;
    while (nodes[from + START] + shift < start) from += STRIDE;
    for (let at = from; nodes[at + START] + shift === start; at += STRIDE) {
      if (nodes[at + KIND] !== kind || nodes[at + END] + shift !== end) continue;
      const known = nodes.slice(at, (from = at + nodes[at + SIZE]));
      for (let node = 0; shift !== 0 && node < known.length; node += STRIDE) {
        known[node + START] += shift;
        known[node + END] += shift;
      }
      return known;
    }
  };
}

export function reparser(): Parser {
  let last: Version | undefined;
  return (text, language) => {
    const parse = currentAddon();
    if (!parse) return currentParser()(text, language);
    const keep = (tree: Native.Tree, recall?: Recall): Listing =>
      (last = { text, language, tree, listing: listingAt(tree.walk() as unknown as Cursor, language, recall) }).listing;
    if (last?.language !== language) return keep(parse(text, language));
    const edit = editBetween(last.text, text);
    if (2 * (edit.newEndIndex - edit.startIndex) > text.length) return keep(parse(text, language));
    last.tree.edit(edit);
    const tree = parse(text, language, last.tree);
    return keep(tree, recallFrom(last.listing, edit, last.tree.getChangedRanges(tree)));
  };
}
