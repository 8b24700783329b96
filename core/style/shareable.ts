/**
 * A style holds source text: names, macros, aliases and constants. Those with a string or an uncommon number may hold a
 * key, an address or a student number, so they are never stored, and never written into another person's file.
 */
import { textMemo } from '../memo.ts';
import { isStandardName } from '../semantics/standard-library.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import { tokenize, type Token } from '../syntax/tokens.ts';
import { isCommonNumber } from './common-numbers.ts';
import type { Profile } from './profile.ts';
import type { Style } from './style.ts';

const MACROS = 12;
/** The attributes whose values are the author's own text: names, constants, aliases and macros. */
const QUOTING_SOURCE = new Set([2, 3, 4, 11, MACROS]);

const COMMON_CHARACTER = /^'(?:\\[nt0]|[ 09aAzZ])'$/;
/** More numbers than this, each of them common, could spell out a longer one. 0, 1 and 2 don't count. */
const MOST_NUMBERS = 3;
const MOST_DIGIT_RUNS = 2;
/** A word this short is a parameter or an abbreviation. */
const LONGEST_PLAIN_WORD = 3;
/** Words with nothing but the marks of an address or a path between them, perhaps handed to a macro that quotes them. */
const UNQUOTED_TEXT = /^\w+ (?:\w+ ?\(([\w ./:-]+)\)|<([\w ./:-]+)>|([\w ./:-]+))$/;

function isShareableToken({ kind, text }: Token): boolean {
  if (kind === 'number') return isCommonNumber(text);
  if (kind === 'character') return COMMON_CHARACTER.test(text);
  if (kind === 'punctuation') return !/[@\\]/.test(text);
  const digitRuns = text.match(/\d+/g) ?? [];
  return kind === 'word' && digitRuns.length <= MOST_DIGIT_RUNS && digitRuns.every(isCommonNumber);
}

const isData = ({ kind, text }: Token): boolean => kind === 'character' || (kind === 'number' && !/^[012]$/.test(text));

function listsData(tokens: readonly Token[]): boolean {
  const items = tokens.filter(({ text }) => text !== '-');
  const isLiteral = (token?: Token): boolean => token?.kind === 'number' || token?.kind === 'character';
  const isListed = (index: number): boolean =>
    [-1, 1].some((step) => items[index + step]?.text === ',' && isLiteral(items[index + 2 * step]));
  return items.filter(isData).length > MOST_NUMBERS || items.some((item, index) => isData(item) && isListed(index));
}

/** As in `#define AUTHOR first.last`. */
function isUnquotedText(macro: string): boolean {
  const body = UNQUOTED_TEXT.exec(macro)?.slice(1).join('') ?? '';
  const isKnown = (word: string): boolean =>
    word.length <= LONGEST_PLAIN_WORD || KEYWORDS.cpp.has(word) || isStandardName(word, 'cpp');
  return tokenize(body, 'cpp').some(({ kind, text }) => kind === 'word' && !isKnown(text));
}

const holdsNoData = textMemo((value) => {
  const tokens = tokenize(value, 'cpp');
  return tokens.every(isShareableToken) && !listsData(tokens);
});

export function isShareable(attribute: number, value: string): boolean {
  if (!QUOTING_SOURCE.has(attribute)) return true;
  return holdsNoData(value) && !(attribute === MACROS && isUnquotedText(value));
}

/** `isExempt` tells the values that may stay in any case. */
export function shareableStyle(style: Style, isExempt?: (attribute: number, value: string) => boolean): Style {
  return Object.fromEntries(
    Object.entries(style).map(([id, tallies]) => [
      id,
      tallies.filter(({ value }) => isShareable(Number(id), value) || isExempt?.(Number(id), value)),
    ]),
  );
}

export function shareableProfile(profile: Profile): Profile {
  return Object.fromEntries(Object.entries(profile).map(([language, style]) => [language, shareableStyle(style)]));
}
