/**
 * In Shift-JIS, GBK and Big5, the second byte of a character can be a backslash or a bracket. Where the encoding is not
 * known, a text can be restyled only if its tokens are the same either way.
 */
import type { Language } from '../languages.ts';
import { tokenize } from './tokens.ts';

/** A byte that was read as a character of its own, or that an editor could not read at all. */
const UNREAD_BYTE = /[\x80-\xff\ufffd]/;
const POSSIBLE_SECOND_BYTE = /(?<=[\x80-\xff\ufffd])[@[\\\]^`{|}~]/g;

/** The offset of the first token that depends on the encoding, if any does. */
export function firstAmbiguousOffset(text: string, language: Language): number | undefined {
  const asSecondBytes = tokenize(text.replace(POSSIBLE_SECOND_BYTE, 'x'), language);
  return tokenize(text, language).find(
    (token, at) => token.end !== asSecondBytes[at]?.end || (token.kind === 'word' && UNREAD_BYTE.test(token.text)),
  )?.start;
}
