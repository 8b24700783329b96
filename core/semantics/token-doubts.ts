import { memo } from '../memo.ts';
import type { Token } from '../syntax/tokens.ts';
import { STRUCTURAL_ESCAPE } from './blind-spots.ts';
import type { BlindSpot } from './macros/preprocessor.ts';
import type { Program } from './program.ts';

const DIGRAPH = /^(?:<:(?!:)|:>|<%|%>|%:|\?\?)/;
const SPLIT_MARKER = 'a backslash splits a comment marker';

function doubtAboutComment({ text }: Token, isJava: boolean): string | false {
  if (text[1] === '*' && (text.length < 4 || !text.endsWith('*/'))) return 'a comment does not end';
  if (isJava) return STRUCTURAL_ESCAPE.test(text) && 'a Unicode escape changes how the code is read';
  if (text[1] === '*') return /\*\\[ \t-\r]*\n\//.test(text) && SPLIT_MARKER;
  return /\?\?\/[ \t-\r]*$/.test(text) && 'a trigraph may continue a comment';
}

function doubtAbout(token: Token, { text, language }: Program): string | false {
  const isJava = language === 'java';
  if (token.kind === 'comment') return doubtAboutComment(token, isJava);
  if (token.kind === 'string' && isJava)
    return /\\u+00(?:22|5c)/i.test(token.text) && 'a Unicode escape changes how the code is read';
  if (token.kind !== 'punctuation') return false;
  if (token.text === '\\') return 'a backslash outside strings and comments hides what the tokens are';
  if (token.text === '/') return /^\\[ \t-\r]*\n[/*]/.test(text.slice(token.end, token.end + 8)) && SPLIT_MARKER;
  const mayBeDigraph = !isJava && '<:%?'.includes(token.text) && DIGRAPH.test(text.slice(token.start, token.start + 3));
  return mayBeDigraph && 'the file uses digraphs or trigraphs';
}

/** From here on, what we take for comments, literals and lines may not be what the compiler does. */
export const firstMisreadToken = memo((program: Program): BlindSpot | undefined => {
  for (const token of program.tokens) {
    const reason = doubtAbout(token, program);
    if (reason) return { start: token.start, end: program.text.length, reason };
  }
  return undefined;
});
