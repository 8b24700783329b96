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

/** The text for the parser, and where each lexeme stands in it. A `<` among `comparisons` is shown as `<=`, which opens no template. */
export function spell(
  lexemes: readonly Lexeme[],
  comparisons?: ReadonlySet<number>,
): { text: string; offsets: Int32Array } {
  const offsets = new Int32Array(lexemes.length);
  let text = '';
  lexemes.forEach((lexeme, index) => {
    const previous = lexemes[index - 1];
    if (index > 0 && (lexeme.inDirective || previous.inDirective)) text += '\n';
    else if (index > 0 && !staysAttached(previous, lexeme)) text += ' ';
    offsets[index] = text.length;
    text += comparisons?.has(index) ? '<=' : lexeme.text;
  });
  return { text: `${text}\n`, offsets };
}
