import type { Language } from '../../languages.ts';
import { wouldFuse } from '../../syntax/fusing.ts';
import { BREAKS } from './habits.ts';
import type { Piece } from './pieces.ts';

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

/** Words and literals stay apart even where they could touch, as in `case 'a'`. */
export function needsSpace(left: Piece, right: Piece, language: Language): boolean {
  const hasMark = /punctuation|directive/.test(left.kind) || /punctuation|comment|header/.test(right.kind);
  if (hasMark) return wouldFuse(left.text, right.text, language);
  return !(left.inDirective && left.text === 'include' && right.text[0] === '"');
}
