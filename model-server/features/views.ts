import { LANGUAGES } from '../../core/languages.ts';
import { textMemo } from '../../core/memo.ts';
import type { Source } from '../../core/source.ts';
import { KEYWORDS } from '../../core/syntax/keywords.ts';
import { scan, type TokenKind } from '../../core/syntax/tokens.ts';
import { Grams, VIEWS } from './grams.ts';
import { combine, HashIndex, hashOf } from './hashing.ts';
import { withoutIdentity } from './identity.ts';

export interface Features {
  /** Each feature that the file has, once. */
  hashes: Int32Array;
  /** The tokens outside comments, with the names blinded that a rename could change. */
  skeleton: Int32Array;
}

/** About five lines of code. */
const LEAST_TOKENS = 50;

const KEYWORD_HASHES = Object.fromEntries(
  LANGUAGES.map((language) => [language, HashIndex.of(Int32Array.from(KEYWORDS[language], (word) => hashOf(word)))]),
);

/** What a token becomes when it is blinded. Keywords and punctuation stay themselves. */
const NAME = 1;
const BLANKS = new Map<TokenKind, number>([
  ['word', NAME],
  ['number', 2],
  ['string', 3],
  ['character', 4],
  ['header', 5],
  ['comment', 6],
]);

const [DOT, ARROW, SCOPE] = ['.', '->', '::'].map((token) => hashOf(token));
const FRAGMENT = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const PROSE_PIECE = /\w+|\s+|[^]/g;
const LF = 10;

/** The words of a name, and its shape: `maxRow2` is "max", "row", "2", and `aAa0`. */
const partsOf = textMemo((name) => {
  const shape = name
    .replace(/[a-z]+/g, 'a')
    .replace(/[A-Z]+/g, 'A')
    .replace(/\d+/g, '0');
  return { words: (name.match(FRAGMENT) ?? []).map((word) => hashOf(word.toLowerCase())), shape: hashOf(shape) };
});

function addName(grams: Grams, name: string): void {
  const { words, shape } = partsOf(name);
  grams.addRuns(VIEWS.names, words, 2);
  grams.add(VIEWS.names, shape);
}

function addProse(grams: Grams, prose: string): void {
  const pieces = (prose.match(PROSE_PIECE) ?? []).map((piece) => hashOf(piece));
  grams.addRuns(VIEWS.prose, pieces, 3);
}

/** How each line follows the last: blank lines, the change of indent, and the tokens on either side. */
function lineBreakReader(grams: Grams, text: string): (gapStart: number, gapEnd: number, token: number) => void {
  let [lastIndent, lastOpening, lastToken] = [0, 0, 0];
  return (gapStart, gapEnd, token) => {
    let breaks = 0;
    let indent = 0;
    for (let at = gapStart; at < gapEnd; at++, indent++) {
      if (text.charCodeAt(at) !== LF) continue;
      breaks++;
      indent = -1;
    }
    if (breaks > 0) {
      const step = combine(combine(combine(breaks << 16, indent - lastIndent), text.charCodeAt(gapEnd - 1)), lastToken);
      grams.addPrefixes(VIEWS.lineBreaks, [step, token, lastOpening]);
      lastIndent = indent;
      lastOpening = token;
    }
    lastToken = token;
  };
}

/** Needs no parser, so code that doesn't parse is read as well as any. */
export function featuresOf(source: Source): Features {
  const text = withoutIdentity(source);
  const keywords = KEYWORD_HASHES[source.language];
  const grams = new Grams(text.length);
  const readLineBreak = lineBreakReader(grams, text);
  const seen = new HashIndex();
  const [tokens, blinded, layout, skeleton]: number[][] = [[], [], [], []];
  let [previousEnd, isSelected] = [0, false];
  scan(text, source.language, (kind, start, end) => {
    const hash = hashOf(text, start, end);
    const isKept = kind === 'punctuation' || (kind === 'word' && keywords.find(hash) >= 0);
    const blank = isKept ? undefined : BLANKS.get(kind);
    readLineBreak(previousEnd, start, blank ?? hash);
    if (start > previousEnd) layout.push(hashOf(text, previousEnd, start));
    layout.push(blank ?? hash);
    previousEnd = end;
    if (kind !== 'comment') {
      skeleton.push(blank === NAME && !isSelected ? NAME : hash);
      isSelected = hash === DOT || hash === ARROW || hash === SCOPE;
      tokens.push(hash);
      blinded.push(blank ?? hash);
    }
    if (!blank || seen.find(hash) >= 0) return;
    seen.add(hash);
    if (kind === 'word') addName(grams, text.slice(start, end));
    else if (kind !== 'number') addProse(grams, text.slice(start, end));
  });
  grams.addRuns(VIEWS.tokens, tokens, 3);
  grams.addRuns(VIEWS.blinded, blinded, 4);
  grams.addRuns(VIEWS.layout, layout, 4);
  return { hashes: grams.hashes(), skeleton: new Int32Array(skeleton) };
}

export function isTooShort({ skeleton }: Pick<Features, 'skeleton'>): boolean {
  return skeleton.length < LEAST_TOKENS;
}
