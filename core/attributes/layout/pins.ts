import { isHeader } from '../../semantics/linkage.ts';
import type { Macro } from '../../semantics/macros/macro-table.ts';
import type { Program } from '../../semantics/program.ts';
import { isStandardMacro } from '../../semantics/standard-library.ts';
import { firstMisreadToken } from '../../semantics/token-doubts.ts';
import { hasUnreadHeaders, tokensBehind, unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { lineStart } from '../../syntax/lines.ts';
import { firstEndingAfter, type Range } from '../../syntax/ranges.ts';
import type { Piece } from './pieces.ts';

const QUOTED = 'a macro may turn these tokens into a string, spaces included';
const CLOSED_LITERAL = /^\w*(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|R"[^]*\)[^"]*"|"""[^]*""")$/;
const FORMATTER_SWITCH = /(?:clang-format |@formatter:|spotless:)(on|off)\b/;

/** Pins the gaps between the pieces that lie in a range. */
function pinInside(pieces: readonly Piece[], { start, end }: Range, reason: string): void {
  for (let index = firstEndingAfter(pieces, start) + 1; pieces[index]?.start < end; index++)
    pieces[index].pin ??= reason;
}

/** The macros that may apply `#` to what they are given. */
function quotingMacros(program: Program): Set<string> {
  const { definitions } = program.preprocessed.macros;
  const mayBeUnread = hasUnreadHeaders(program);
  const unread = mayBeUnread ? unseenMacrosIn(program.tree.root).filter(({ tokens }) => !tokens) : [];
  const quoting = new Set(unread.map(({ name }) => name.token));
  const users = new Map<string, string[]>();
  for (const { name, body, parameters, branch } of [...definitions.values()].flat()) {
    // Under `#else`, a debugging macro often stands in for one from a header.
    if (parameters && ((mayBeUnread && branch) || body.some(({ text }) => text === '#'))) quoting.add(name);
    for (const { text, kind } of body) if (kind === 'word') users.set(text, [...(users.get(text) ?? []), name]);
  }
  for (const name of quoting) for (const user of users.get(name) ?? []) quoting.add(user);
  return quoting;
}

/** The inside of the parentheses that open at `index`. They may be in a directive, or cut off. */
function argumentsAt(pieces: readonly Piece[], index: number): Piece[] {
  let end = index + 1;
  for (let depth = 1; end < pieces.length && pieces[end].inDirective === pieces[index].inDirective; end++) {
    depth += Number(pieces[end].text === '(') - Number(pieces[end].text === ')');
    if (depth === 0 || pieces[end].kind === 'directive') break;
  }
  return pieces.slice(index + 1, end);
}

function pinQuoted(program: Program, pieces: readonly Piece[]): void {
  const { macros, directives, expander } = program.preprocessed;
  const quoting = quotingMacros(program);
  const quotedWords = new Set(
    directives.flatMap(({ name, operands }) => (name === 'include' ? operands.map(({ text }) => text) : [])),
  );
  const visible = quoting.size > 0 ? pieces.filter(({ kind }) => kind !== 'comment') : [];
  // Handed to another macro, or pasted together, one of them could be applied to anything.
  const isPassedOn = (piece: Piece, index: number): boolean =>
    quoting.has(piece.text) &&
    visible[index + 1]?.text !== '(' &&
    !visible[index - 2]?.text.startsWith('#') &&
    (macros.definitions.get(piece.text) ?? []).some(({ parameters }) => parameters);
  const isLoose = visible.some(isPassedOn) || [...expander.quotedWords].some((word) => quoting.has(word));
  for (let index = 0; index < visible.length - 1; index++) {
    const { text } = visible[index];
    const isDefined = visible[index].inDirective && visible[index - 1]?.text === 'define';
    if (visible[index + 1].text !== '(' || isDefined || !(quoting.has(text) || (isLoose && macros.has(text)))) continue;
    const inside = argumentsAt(visible, index + 1);
    for (const piece of inside) quotedWords.add(piece.text);
    if (inside.length > 0) pinInside(pieces, { start: inside[0].start, end: inside[inside.length - 1].end }, QUOTED);
    index += inside.length;
  }
  const named = [...quotedWords].flatMap((word) => macros.definitions.get(word) ?? []);
  for (const word of tokensBehind(named, program)) quotedWords.add(word);
  const isShared = isHeader(program);
  const reasonFor = ({ name, parameters }: Macro, all: readonly Macro[]): string | undefined => {
    if (isLoose || quotedWords.has(name) || (isShared && !parameters)) return QUOTED;
    const isRepeated = all.length > 1 || isStandardMacro(name);
    return isRepeated ? `another definition of \`${name}\` may have to match this one` : undefined;
  };
  for (const all of macros.definitions.values()) {
    for (const macro of all) {
      const reason = macro.isFromHeader || macro.body.length < 2 ? undefined : reasonFor(macro, all);
      if (reason) pinInside(pieces, { start: macro.body[0].start, end: macro.directive.end }, reason);
    }
  }
  for (const directive of directives) {
    if (directive.operands.some(({ text }) => text.startsWith('__has_'))) pinInside(pieces, directive, '');
  }
}

/** Places where our tokens may not be the compiler's. */
function pinDoubtful(program: Program, pieces: readonly Piece[]): void {
  const { text, language } = program;
  const doubt = firstMisreadToken(program);
  if (doubt) pinInside(pieces, { start: doubt.start, end: Infinity }, doubt.reason);
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    if (piece.kind === 'string' || piece.kind === 'character') {
      if (CLOSED_LITERAL.test(piece.text)) return;
      pinInside(pieces, { start: lineStart(text, piece.start), end: next.start + 1 }, 'a literal does not end');
    } else if (piece.text === '-' && next.text === 'sealed') {
      [piece.pin, next.pin] = ['', ''];
    } else if (piece.kind === 'comment' && /\\[ \t-\r]*$/.test(piece.text) && language !== 'java') {
      next.pin = '';
    }
  });
}

function pinSwitchedOff({ text }: Program, pieces: readonly Piece[]): void {
  let off: Piece | undefined;
  const reason = 'a comment turns formatting off here';
  for (const piece of pieces) {
    const state = piece.kind === 'comment' ? FORMATTER_SWITCH.exec(piece.text)?.[1] : undefined;
    if (state === 'off') off ??= piece;
    if (state !== 'on' || !off) continue;
    pinInside(pieces, { start: off.start, end: piece.end }, reason);
    off = undefined;
  }
  if (off) pinInside(pieces, { start: off.start, end: text.length }, reason);
}

/** Like a directive, each must be one whole line. */
function pinModuleLines({ preprocessed }: Program, pieces: readonly Piece[]): void {
  for (const line of preprocessed.moduleLines) {
    const [first, next] = [firstEndingAfter(pieces, line.start), firstEndingAfter(pieces, line.end)];
    for (const piece of pieces.slice(first, next + 1)) piece.pin ??= '';
  }
}

/** Marks the gaps that mean something. */
export function pinGaps(program: Program, pieces: readonly Piece[]): void {
  pinDoubtful(program, pieces);
  pinSwitchedOff(program, pieces);
  pinModuleLines(program, pieces);
  if (program.language !== 'java') pinQuoted(program, pieces);
}
