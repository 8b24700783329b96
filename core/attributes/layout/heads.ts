import { words } from '../../syntax/keywords.ts';
import type { Piece } from './pieces.ts';

/** What a pair of braces that holds statements or members belongs to. */
export type Owner = 'function' | 'type' | 'namespace' | 'lambda' | 'control' | 'switch' | 'plain';

/** A statement that is not a control statement, as far as its own brackets. */
export interface Head {
  /** The index after its last piece. */
  end: number;
  /** What it is, for the blank lines around it. */
  kind: string;
  /** The `{` of what it defines. */
  body?: Piece;
  owner?: Owner;
  /** The `(` after a function's name. */
  parameters?: Piece;
  isEnum?: boolean;
}

const TYPE_KEYWORDS = words('class struct union interface enum record');
const KINDS = new Map(
  Object.entries({
    using: 'using',
    typedef: 'alias',
    import: 'import',
    package: 'package',
    return: 'return',
    break: 'jump',
    continue: 'jump',
    const: 'constant',
    constexpr: 'constant',
  }),
);

/** Whether the braces in an expression hold statements or members, and not a list of values. */
export function isBody(brace: Piece, before: Piece): boolean {
  return before.text === '->' || (brace.holdsStatements && !'=,({'.includes(before.text));
}

function kindOf(code: readonly Piece[], from: number): string {
  const [first, second] = [code[from], code[from + 1] as Piece | undefined];
  if (first.text === 'using' && code[from + 2]?.text === '=') return 'alias';
  const isDeclaration =
    first.kind === 'word' && (second?.kind === 'word' || second?.role === 'angle-open' || second?.role === 'pointer');
  return KINDS.get(first.text) ?? (isDeclaration ? 'declaration' : 'expression');
}

/** Reads from the tokens alone, so that it works where the parser gave up. It stops at `limit`. */
export function headAt(
  code: readonly Piece[],
  from: number,
  limit: number,
  holdsFunctions: boolean,
  isJava: boolean,
): Head {
  const head: Head = { end: limit, kind: kindOf(code, from) };
  let [keyword, isExpression, hasInitializers] = ['', head.kind === 'return', false];
  for (let index = from, angles = 0; index < limit; index++) {
    const piece = code[index];
    const { text, role } = piece;
    if (text === ';') return { ...head, end: index + 1 };
    if (role === 'angle-open') angles++;
    else if (role === 'angle-close') angles -= text.length;
    else if (angles > 0 || role === 'operator-name') index = Math.max(index, piece.partner?.index ?? 0);
    else if (text === '=' || text === '->' || text === 'new') isExpression ||= text === '=' || isJava;
    else if (text === ':') hasInitializers = head.parameters !== undefined;
    else if (TYPE_KEYWORDS.has(text) || text === 'namespace' || (text === 'extern' && code[index + 2]?.text === '{'))
      keyword ||= text;
    else if (text === '(' || text === '[') {
      if (text === '(' && code[index - 2]?.text !== '@') head.parameters ??= piece;
      index = Math.max(index, piece.partner?.index ?? 0);
    } else if (text === '{') {
      const before = code[index - 1];
      const after = piece.partner ? piece.partner.index + 1 : limit;
      const endsList = before.text !== ')' && before.text !== '}' && hasInitializers;
      const isType = keyword !== '' && (!head.parameters || keyword === 'record');
      const isVariable = !isJava && code[index - 3]?.text === keyword && keyword !== 'namespace';
      index = after - 1;
      if (isExpression || head.body || endsList) {
        if (before.text === '->' && /^(?:case|default)$/.test(code[from].text)) return { ...head, end: after };
      } else if (keyword === 'enum' && isType && !piece.holdsStatements) {
        head.kind = 'type';
        if (isJava) return { ...head, end: after };
      } else if (isType && (piece.holdsStatements || !isVariable)) {
        const owner = keyword === 'namespace' || keyword === 'extern' ? 'namespace' : 'type';
        Object.assign(head, { kind: 'type', body: piece, owner, parameters: undefined, isEnum: keyword === 'enum' });
        if (isJava || owner === 'namespace') return { ...head, end: code[after]?.text === ';' ? after + 1 : after };
      } else if (piece.holdsStatements || (holdsFunctions && (head.parameters || before.text === 'static'))) {
        const end = code[after]?.text === ';' ? after + 1 : after;
        return { ...head, end, kind: 'function', body: piece, owner: 'function' };
      }
    }
  }
  return head;
}
