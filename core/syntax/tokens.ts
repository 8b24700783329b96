import type { Language } from '../languages.ts';

/** A `directive` is the `#` that opens a preprocessor line; a `header` is the `<name>` of an include. */
export type TokenKind = 'word' | 'number' | 'string' | 'character' | 'punctuation' | 'comment' | 'directive' | 'header';

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
  /** On a preprocessor line, from its `#` on. */
  inDirective: boolean;
}

export type TokenVisitor = (kind: TokenKind, start: number, end: number, inDirective: boolean) => void;

const [TAB, LF, CR, SPACE, QUOTE, HASH, APOSTROPHE, STAR, DOT, SLASH, LESS, BACKSLASH, BOM] = [
  ...'\t\n\r "#\'*./<\\\ufeff',
].map((character) => character.charCodeAt(0));

const NUMBER = /\.?\d(?:[eEpP][+-]|'(?=\w)|[\w.])*/y;
const JAVA_NUMBER = /0[xX](?:[pP][+-]|[\w.])*|\.?\d(?:[eE][+-]|[\w.])*/y;
const OPERATOR = />>>=|<<=|>>=|>>>|->\*|\.\.\.|<=>|::|->|\+\+|--|<<|>>|&&|\|\||##|\.\*|[-+*/%=!<>&|^]=|[^]/y;
const LITERAL_PREFIX = /^(?:u8|[uUL])?R?$/;
const RAW_OPENING = /"([^ \t-\r()\\]{0,16})\(/y;
const HEADER_NAME = /<[^>\r\n]*>/y;
const INCLUDE = /^(?:include|include_next|import)$/;

const STANDS_ALONE = new Uint8Array(128);
for (const character of '(){}[];,?~@') STANDS_ALONE[character.charCodeAt(0)] = 1;

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isWordPart(code: number): boolean {
  const letter = code | 32;
  return (letter >= 97 && letter <= 122) || code === 95 || isDigit(code) || code === 36 || (code > 127 && code !== BOM);
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

function endAfter(text: string, closing: string, from: number): number {
  const found = text.indexOf(closing, from);
  return found < 0 ? text.length : found + closing.length;
}

/** The end of the backslash and line break at `at`, or `at` if there is none. Compilers allow blanks between them. */
function continuationEnd(text: string, at: number): number {
  let next = at + 1;
  while (text.charCodeAt(next) === SPACE || text.charCodeAt(next) === TAB) next++;
  const code = text.charCodeAt(next);
  if (code === CR) return text.charCodeAt(next + 1) === LF ? next + 2 : next + 1;
  return code === LF ? next + 1 : at;
}

function lineCommentEnd(text: string, from: number, continues: boolean): number {
  let at = from;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === LF || code === CR) break;
    at = continues && code === BACKSLASH ? Math.max(continuationEnd(text, at), at + 1) : at + 1;
  }
  return at;
}

/** An unclosed literal ends with its line. */
function quotedEnd(text: string, opening: number): number {
  const quote = text.charCodeAt(opening);
  let at = opening + 1;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === quote) return at + 1;
    if (code === LF || code === CR) return at;
    at = code === BACKSLASH ? Math.max(continuationEnd(text, at), at + 2) : at + 1;
  }
  return text.length;
}

function textBlockEnd(text: string, opening: number): number {
  for (let at = opening + 3; at < text.length; at += text.charCodeAt(at) === BACKSLASH ? 2 : 1) {
    if (text.startsWith('"""', at)) return at + 3;
  }
  return text.length;
}

function rawStringEnd(text: string, opening: number): number {
  RAW_OPENING.lastIndex = opening;
  const delimiter = RAW_OPENING.exec(text)?.[1];
  return delimiter === undefined ? quotedEnd(text, opening) : endAfter(text, `)${delimiter}"`, RAW_OPENING.lastIndex);
}

/** Visits the tokens of any text, valid or not, and allocates nothing for them. What lies between them is layout. */
export function scan(text: string, language: Language, visit: TokenVisitor): void {
  const isJava = language === 'java';
  let atLineStart = true;
  let inDirective = false;
  let expectsHeader = false;
  let at = 0;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code <= SPACE || code === BOM) {
      if (code === LF || code === CR) {
        atLineStart = true;
        inDirective = expectsHeader = false;
      }
      at++;
      continue;
    }
    if (code === BACKSLASH && continuationEnd(text, at) > at) {
      at = continuationEnd(text, at);
      continue;
    }
    const next = text.charCodeAt(at + 1);
    let kind: TokenKind = 'punctuation';
    let end = at + 1;
    if (isDigit(code) || (code === DOT && isDigit(next))) {
      kind = 'number';
      end = matchEnd(isJava ? JAVA_NUMBER : NUMBER, text, at);
    } else if (isWordPart(code)) {
      kind = 'word';
      while (isWordPart(text.charCodeAt(end))) end++;
      const after = text.charCodeAt(end);
      if ((after === QUOTE || after === APOSTROPHE) && !isJava && LITERAL_PREFIX.test(text.slice(at, end))) {
        kind = after === QUOTE ? 'string' : 'character';
        end = text[end - 1] === 'R' ? rawStringEnd(text, end) : quotedEnd(text, end);
      }
    } else if (code === QUOTE || code === APOSTROPHE) {
      kind = code === QUOTE ? 'string' : 'character';
      end = isJava && text.startsWith('"""', at) ? textBlockEnd(text, at) : quotedEnd(text, at);
    } else if (code === SLASH && (next === SLASH || next === STAR)) {
      kind = 'comment';
      end = next === STAR ? endAfter(text, '*/', at + 2) : lineCommentEnd(text, at, !isJava);
    } else if (code === HASH && atLineStart && !isJava) {
      kind = 'directive';
      inDirective = true;
    } else if (code === LESS && expectsHeader && matchEnd(HEADER_NAME, text, at) > at) {
      kind = 'header';
      end = HEADER_NAME.lastIndex;
    } else if (!STANDS_ALONE[code]) {
      end = matchEnd(OPERATOR, text, at);
    }
    visit(kind, at, end, inDirective);
    if (kind !== 'comment') {
      atLineStart = false;
      expectsHeader = inDirective && kind === 'word' && INCLUDE.test(text.slice(at, end));
    }
    at = end;
  }
}

export function tokenize(text: string, language: Language): Token[] {
  const tokens: Token[] = [];
  scan(text, language, (kind, start, end, inDirective) => {
    tokens.push({ kind, text: text.slice(start, end), start, end, inDirective });
  });
  return tokens;
}
