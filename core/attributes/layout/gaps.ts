import type { Language } from '../../languages';
import { tokenize } from '../../syntax/tokens';
import { BREAKS } from './habits';
import type { Piece } from './pieces';

/** The white space between two pieces. */
export interface Gap {
  text: string;
  breaks: number;
  /** It holds a backslash that continues a line, or skipped code. */
  isFrozen: boolean;
  /** As a habit's choices name it, if they can. */
  name: string | undefined;
  /** What stands before the first line break, on the line after that if it is blank, and after the last. */
  trailing: string;
  blank: string;
  indent: string;
}

export const INLINE_GAPS: Partial<Record<string, string>> = { none: '', space: ' ', '2 spaces': '  ', tab: '\t' };

function describe(text: string): Gap {
  const lines = text.split(/\r\n|\r|\n/);
  const breaks = lines.length - 1;
  const inline = Object.keys(INLINE_GAPS).find((name) => INLINE_GAPS[name] === text);
  const name = breaks > 0 ? BREAKS[Math.min(breaks, BREAKS.length) - 1] : inline;
  return {
    text: lines.join('\n'),
    breaks,
    isFrozen: /[^ \t\r\n]/.test(text),
    name,
    trailing: lines[0],
    blank: lines[1] ?? '',
    indent: lines[breaks],
  };
}

/** A file has few different gaps, and very many of each. */
export function gapReader(text: string): (start: number, end: number) => Gap {
  const known = new Map<string, Gap>();
  const [none, space] = [describe(''), describe(' ')];
  return (start, end) => {
    if (start >= end) return none;
    if (end === start + 1 && text[start] === ' ') return space;
    const written = text.slice(start, end);
    let gap = known.get(written);
    if (!gap) known.set(written, (gap = describe(written)));
    return gap;
  };
}

/** Pairs that our tokenizer keeps apart and a compiler does not: digraphs, trigraphs, and the start of `...`. */
const HIDDEN_TOKENS = /^(?:<:|:>|<%|%>|%:|\?\?|\.\.)/;

/** Whether two pieces would be read differently with nothing between them. */
export function wouldFuse(left: Piece, right: Piece, language: Language): boolean {
  if ('()[]{};,'.includes(left.text) || '()[]{};,'.includes(right.text)) return false;
  const isLeftMark = left.kind === 'punctuation' || left.kind === 'directive';
  if (right.kind === 'header') return false;
  if (right.kind !== 'punctuation' && right.kind !== 'comment') {
    if (!isLeftMark) return !(left.inDirective && left.text === 'include' && right.text[0] === '"');
    if (right.kind !== 'number') return false;
  } else if (left.kind !== 'number' && !isLeftMark) {
    return false;
  }
  const joined = left.text + right.text.slice(0, 3);
  return HIDDEN_TOKENS.test(joined) || tokenize(joined, language)[0].text !== left.text;
}
