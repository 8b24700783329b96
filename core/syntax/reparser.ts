/**
 * Parses one version of a text after another, and reads again only what an edit changed. How the parser gets past an
 * error depends on what it reuses, so such a tree may differ from a fresh one, and no edit may be made from it.
 */
import type { Language } from '../languages.ts';
import type { ChangedRange, Engine, SyntaxTree, TextEdit } from './engines.ts';
import { END, KIND, SIZE, START, STRIDE, type Listing, type Recall } from './listing.ts';
import { currentEngine, listingOf, type Parser } from './parser.ts';

interface Version {
  text: string;
  language: Language;
  tree: SyntaxTree;
  listing: Listing;
}

function pointAt(text: string, index: number): TextEdit['startPosition'] {
  const lines = text.slice(0, index).split('\n');
  return { row: lines.length - 1, column: lines[lines.length - 1].length };
}

function editBetween(before: string, after: string): TextEdit {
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

function recallFrom({ nodes }: Listing, edit: TextEdit, changes: readonly ChangedRange[]): Recall {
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

/** WebAssembly's memory is not collected, so the last tree of a closed document is freed here. */
const freeing = new FinalizationRegistry<SyntaxTree>((tree) => tree.delete?.());

export function reparser(engine?: Engine): Parser {
  let last: Version | undefined;
  const keep = (text: string, language: Language, tree: SyntaxTree, recall?: Recall): Listing => {
    const listing = listingOf(tree, language, recall);
    if (last) freeing.unregister(last);
    last?.tree.delete?.();
    last = { text, language, tree, listing };
    freeing.register(last, tree, last);
    return listing;
  };
  return (text, language) => {
    const parse = engine ?? currentEngine();
    if (last?.language !== language) return keep(text, language, parse(text, language));
    const edit = editBetween(last.text, text);
    if (2 * (edit.newEndIndex - edit.startIndex) > text.length) return keep(text, language, parse(text, language));
    last.tree.edit(edit);
    const tree = parse(text, language, last.tree);
    return keep(text, language, tree, recallFrom(last.listing, edit, last.tree.getChangedRanges(tree)));
  };
}
