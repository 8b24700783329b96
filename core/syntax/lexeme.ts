import type { Range } from './ranges.ts';
import type { Token } from './tokens.ts';

/** An outermost use of a macro in the user's text, arguments included. */
export interface Invocation extends Range {
  name: string;
}

/** A token as the compiler sees it, after macros. One that no macro touched is the user's own token. */
export interface Lexeme extends Token {
  /** Where it came from. Its own `start` and `end` then say nothing about the user's text. */
  invocation?: Invocation;
  /** The user's token, if this is a copy of one in the invocation's arguments. */
  argument?: Token;
}

/** The token that the user typed for it, unless it came from a macro's body. */
export function writtenToken(lexeme: Lexeme): Token | undefined {
  return lexeme.invocation ? lexeme.argument : lexeme;
}

/** The grammar knows `operator()` and `operator[]` only without a blank inside. */
const EMPTY_PAIRS = new Map([
  ['(', ')'],
  ['[', ']'],
]);

/** The grammars read some neighbours as one token, such as `[[` and `non-sealed`, but must not read `-1` as one. */
function staysAttached(previous: Lexeme, next: Lexeme): boolean {
  if (EMPTY_PAIRS.get(previous.text) === next.text) return true;
  if (previous.end !== next.start || previous.invocation !== next.invocation) return false;
  if (next.invocation) return '([]'.includes(previous.text) && ')[]'.includes(next.text);
  return next.kind !== 'number';
}

/** From one lexeme to another, inclusive, by their indexes. */
export interface Span {
  first: number;
  last: number;
}

/** Lexemes that the grammar would reject or misread, and what the parser is shown in their place. */
export interface StandIn extends Span {
  /** If it is empty, their node joins the declaration that they stand in or before. */
  text: string;
  /** The type of their node. Without one they are unread: their node is an `ERROR` with a leaf for each. */
  type?: string;
  /** They govern the next statement, and may run it any number of times: the two make a `for_each_statement`. */
  isHead?: boolean;
  /** They may declare the names that they mention. */
  mayDeclare?: boolean;
  /** They are no part of the declaration that follows. */
  standsAlone?: boolean;
}

/** By their first lexemes. One that lies inside another has no effect. */
export type StandIns = ReadonlyMap<number, StandIn>;

export interface Spelling {
  text: string;
  /** Where each lexeme stands in the text. */
  offsets: Int32Array;
  /** The stand-ins, in order, with their ranges in the text. */
  shown: (Range & { standIn: StandIn })[];
}

/** The text for the parser. */
export function spell(
  lexemes: readonly Lexeme[],
  standIns?: StandIns,
  { first, last }: Span = { first: 0, last: lexemes.length - 1 },
): Spelling {
  const offsets = new Int32Array(last - first + 1);
  const shown: Spelling['shown'] = [];
  let text = '';
  for (let index = first; index <= last; index++) {
    const lexeme = lexemes[index];
    const previous = lexemes[index - 1];
    const standIn = standIns?.get(index);
    if (index > first && (lexeme.inDirective || previous.inDirective)) text += '\n';
    else if (index > first && (standIn || !staysAttached(previous, lexeme))) text += ' ';
    const start = text.length;
    offsets[index - first] = start;
    text += standIn ? `${standIn.text} ` : lexeme.text;
    if (!standIn) continue;
    shown.push({ standIn, start, end: start + standIn.text.length });
    offsets.fill(text.length, index - first + 1, standIn.last - first + 1);
    index = standIn.last;
  }
  return { text: `${text}\n`, offsets, shown };
}
