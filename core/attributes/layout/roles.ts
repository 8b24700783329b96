import type { Language } from '../../languages.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import type { Context, Piece, Role } from './pieces.ts';

export const CONDITION_KEYWORDS = words('if while switch catch synchronized try constexpr');
const OPERAND_KEYWORDS = words('this super true false null nullptr class');
const TYPE_KEYWORDS = words('void bool char short int long float double signed unsigned const auto');
const MEMBER_OPERATORS = words('. -> :: .* ->*');
const OPENERS: Partial<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };
const MAX_TYPE_LENGTH = 40;

/** By their text, the classes of binary operators that people space differently. */
export const OPERATOR_CLASSES = new Map(
  Object.entries({
    assignment: '= += -= *= /= %= &= |= ^= <<= >>= >>>=',
    comparison: '< > <= >= == != <=>',
    logical: '&& ||',
    additive: '+ -',
    multiplicative: '* / %',
    bitwise: '& | ^',
    shift: '<< >> >>>',
    conditional: '? :',
    arrow: '->',
  }).flatMap(([name, operators]) => [...words(operators)].map((operator) => [operator, name] as const)),
);

function contextIn(opener: Piece, before: Piece | undefined): Context {
  if (opener.inDirective) return 'macro';
  if (opener.text === '[') return 'index';
  if (opener.text === '{') return before && '=,{(]'.includes(before.text) ? 'list' : 'statement';
  if (before?.kind !== 'word') return opener.context;
  return before.text === 'for' ? 'for' : CONDITION_KEYWORDS.has(before.text) ? 'condition' : 'call';
}

/** Pairs the brackets of any text. A `}` closes whatever was left open since its `{`. */
function pairBrackets(run: readonly Piece[]): void {
  const open: Piece[] = [];
  const contexts: Context[] = [run[0]?.inDirective ? 'macro' : 'statement'];
  let braces = 0;
  run.forEach((piece, index) => {
    const { text } = piece;
    const opening = piece.kind === 'punctuation' ? OPENERS[text] : undefined;
    if (text === '}' && braces > 0) while (open[open.length - 1].text !== '{') open.pop();
    piece.index = index;
    piece.opener = open[open.length - 1];
    piece.context = contexts[open.length];
    const { opener } = piece;
    if (text === '(' || text === '[' || text === '{') {
      contexts[open.push(piece)] = contextIn(piece, run[index - 1]);
      if (text === '{') braces++;
    } else if (opening && opener?.text === opening) {
      open.pop();
      [piece.partner, opener.partner] = [opener, piece];
      if (text === '}') braces--;
      if (opener.holdsStatements && opener.opener?.text === '{') opener.opener.holdsStatements = true;
    } else if (text === ';' && opener?.text === '{') {
      opener.holdsStatements = true;
    }
  });
}

function endsOperand(run: readonly Piece[], index: number, language: Language): boolean {
  const piece = run[index] as Piece | undefined;
  if (!piece) return false;
  if (piece.kind === 'word') return !KEYWORDS[language].has(piece.text) || OPERAND_KEYWORDS.has(piece.text);
  if (piece.kind !== 'punctuation') return true;
  if (piece.text !== ')') return piece.text === ']' || piece.role === 'postfix' || piece.role === 'angle-close';
  const keyword = run[(piece.partner?.index ?? 0) - 1]?.text;
  return piece.role !== 'cast-close' && keyword !== 'for' && !CONDITION_KEYWORDS.has(keyword);
}

/** Where the tree is silent, as in a macro's body: a `<` opens a type if only parts of types stand before its `>`. */
function markAngles(run: readonly Piece[], from: number): boolean {
  let depth = 0;
  for (let index = from; index < Math.min(run.length, from + MAX_TYPE_LENGTH); index++) {
    const { kind, text } = run[index];
    if (text === '<') depth++;
    else if (/^>+$/.test(text)) depth -= text.length;
    else if (kind !== 'word' && kind !== 'number' && !/^(?:[,*?.]|::)$/.test(text)) return false;
    if (depth > 0) continue;
    for (const piece of depth === 0 ? run.slice(from, index + 1) : []) {
      if (/^[<>]/.test(piece.text)) piece.role = piece.text === '<' ? 'angle-open' : 'angle-close';
    }
    return depth === 0;
  }
  return false;
}

function roleOf(run: readonly Piece[], index: number, language: Language): Role {
  const { text, inDirective, partner } = run[index];
  const [before, after] = [run[index - 1], run[index + 1]] as (Piece | undefined)[];
  if (language === 'cpp' && before?.text === 'operator') return 'operator-name';
  if (text === ')') {
    const isCast = inDirective && partner && before && TYPE_KEYWORDS.has(before.text) && after?.kind !== 'punctuation';
    return isCast || (inDirective && partner?.index === index - 2 && TYPE_KEYWORDS.has(before?.text ?? ''))
      ? 'cast-close'
      : 'plain';
  }
  if (text === '!' || text === '~' || text === '@') return 'prefix';
  if (text === '...' || text[0] === '#') return 'unsure';
  if (MEMBER_OPERATORS.has(text) && !(text === '->' && language === 'java')) return 'member';
  const followsOperand = endsOperand(run, index - 1, language);
  if (text === '++' || text === '--') return followsOperand && after?.kind !== 'word' ? 'postfix' : 'prefix';
  if (!OPERATOR_CLASSES.has(text)) return 'plain';
  if (text === '<' && language !== 'c' && before?.kind === 'word' && markAngles(run, index)) return 'angle-open';
  if (text === '?' && !followsOperand) return 'plain';
  if (text === '+' || text === '-') return followsOperand ? 'binary' : 'prefix';
  if (language === 'java' || (text !== '*' && text !== '&' && text !== '&&')) return 'binary';
  if (before?.role === 'pointer' || TYPE_KEYWORDS.has(before?.text ?? '')) return 'pointer';
  if (!followsOperand) return 'prefix';
  if (after && ',)>'.includes(after.text)) return 'pointer';
  return inDirective || text === '&&' ? 'binary' : 'unsure';
}

/** Fills in what each piece of a run does. A run is all of the code, or one directive, without comments. */
export function assignRoles(run: readonly Piece[], language: Language): void {
  pairBrackets(run);
  let angles = 0;
  run.forEach((piece, index) => {
    if (piece.kind !== 'punctuation') return;
    if (piece.role === 'plain') piece.role = roleOf(run, index, language);
    // The star in `int a, *b` or `(*f)` has no type beside it to lean on.
    if (piece.role === 'pointer' && ',('.includes(run[index - 1]?.text)) piece.role = 'prefix';
    if (piece.role === 'angle-open') angles++;
    else if (piece.role === 'angle-close') angles = Math.max(0, angles - piece.text.length);
    else if (angles > 0 && piece.text === ',') piece.context = 'angles';
  });
}
