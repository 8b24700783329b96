import { LANGUAGES } from '../../core/languages';
import type { Source } from '../../core/source';
import { KEYWORDS } from '../../core/syntax/keywords';
import { scan, type TokenKind } from '../../core/syntax/tokens';
import { combine, HashIndex, hashOf } from './hashing';
import { withoutIdentity } from './identity';

/** A feature is a hash whose lowest bits say which view it came from. */
export const VIEW_MASK = 7;
const [TOKENS, BLINDED, LAYOUT, NAMES, PROSE] = [0, 1, 2, 3, 4];
export const VIEW_WEIGHTS = [1, 0.7, 0.8, 1.3, 1];

export interface Features {
  /** Each feature that the file has, once. */
  hashes: Int32Array;
  /** The tokens outside comments, with the names blinded that a rename could change. */
  skeleton: Int32Array;
}

const KEYWORD_HASHES = Object.fromEntries(
  LANGUAGES.map((language) => [language, HashIndex.of(Int32Array.from(KEYWORDS[language], (word) => hashOf(word)))]),
);

const BLANKS: Partial<Record<TokenKind, number>> = {
  word: 1,
  number: 2,
  string: 3,
  character: 4,
  header: 5,
  comment: 6,
};

const SELECTORS = ['.', '->', '::'].map((token) => hashOf(token));

const FRAGMENT = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const PROSE_PIECE = /\w+|\s+|[^]/g;

function addGrams(found: HashIndex, view: number, items: number[], shortest: number, longest: number): void {
  for (let start = 0; start < items.length; start++) {
    const end = Math.min(start + longest, items.length);
    for (let at = start, hash = view; at < end; at++) {
      hash = combine(hash, items[at]);
      if (at - start + 1 >= shortest) found.add((hash & ~VIEW_MASK) | view);
    }
  }
}

function addName(found: HashIndex, name: string): void {
  const fragments = (name.match(FRAGMENT) ?? []).map((fragment) => hashOf(fragment.toLowerCase()));
  addGrams(found, NAMES, fragments, 1, 2);
  const shape = name
    .replace(/[a-z]+/g, 'a')
    .replace(/[A-Z]+/g, 'A')
    .replace(/\d+/g, '0');
  addGrams(found, NAMES, [~hashOf(shape)], 1, 1);
}

function addProse(found: HashIndex, prose: string): void {
  addGrams(
    found,
    PROSE,
    (prose.match(PROSE_PIECE) ?? []).map((piece) => hashOf(piece)),
    1,
    3,
  );
}

export function featuresOf(source: Source): Features {
  const text = withoutIdentity(source);
  const keywords = KEYWORD_HASHES[source.language];
  const found = new HashIndex(Math.min(text.length, 8000));
  const seen = new HashIndex();
  const [tokens, blinded, layout, skeleton]: number[][] = [[], [], [], []];
  let previousEnd = 0;
  scan(text, source.language, (kind, start, end) => {
    const hash = hashOf(text, start, end);
    const blank = kind === 'word' && keywords.find(hash) >= 0 ? undefined : BLANKS[kind];
    if (start > previousEnd) layout.push(hashOf(text, previousEnd, start));
    layout.push(blank ?? hash);
    previousEnd = end;
    if (kind !== 'comment') {
      skeleton.push(blank === BLANKS.word && !SELECTORS.includes(tokens[tokens.length - 1]) ? blank! : hash);
      tokens.push(hash);
      blinded.push(blank ?? hash);
    }
    if (!blank || seen.find(hash) >= 0) return;
    seen.add(hash);
    if (kind === 'word') addName(found, text.slice(start, end));
    else if (kind !== 'number') addProse(found, text.slice(start, end));
  });
  addGrams(found, TOKENS, tokens, 1, 3);
  addGrams(found, BLINDED, blinded, 1, 4);
  addGrams(found, LAYOUT, layout, 1, 4);
  return { hashes: found.hashes(), skeleton: Int32Array.from(skeleton) };
}

/** About five lines of code. */
const LEAST_TOKENS = 50;

export function isTooShort({ skeleton }: Pick<Features, 'skeleton'>): boolean {
  return skeleton.length < LEAST_TOKENS;
}
