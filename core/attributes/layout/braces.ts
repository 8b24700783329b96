import { attempt, need, Refusal, refuse } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import type { Program } from '../../semantics/program.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { LINE_NUMBER_REASON } from '../../style/vet.ts';
import { countLineBreaks, isBlank } from '../../syntax/lines.ts';
import type { Node } from '../../syntax/node.ts';
import { firstEndingAfter } from '../../syntax/ranges.ts';
import { elseOf, LOOPS, statementsIn } from '../../syntax/shapes.ts';
import type { Step } from '../attribute.ts';
import { PLACE, type Decide } from './habits.ts';
import { Piece } from './pieces.ts';

const CONTROLS = ['if_statement', ...LOOPS];
const NEVER_ALONE = /^(?:labeled|case|compound|attributed)_statement$/;
const STATEMENT_TOKENS = [';', '{', '}', 'if', 'else', 'for', 'while', 'do'];

/** The body of an `if`, `else` or loop that is one statement, with or without braces. */
interface Body {
  owner: Node;
  keyword: string;
  body: Node;
  statement: Node;
}

function loneStatement(body: Node | undefined): Node | undefined {
  const statements = body?.type === 'block' ? statementsIn(body) : [body];
  const [statement] = statements;
  const isLone = statements.length === 1 && statement?.type.endsWith('_statement') && !NEVER_ALONE.test(statement.type);
  return isLone && statement && statement.first < statement.last ? statement : undefined;
}

/** Whether an `else` after it could be taken for its own, now or once its inner braces have gone. */
function reachesIf(statement: Node | undefined): boolean {
  if (!statement || !LOOPS.includes(statement.type)) return statement?.type === 'if_statement';
  const body = statement.child('body');
  return body?.type === 'labeled_statement' || reachesIf(loneStatement(body));
}

function isUnderIf({ parent }: Node): boolean {
  return parent?.type === 'if_statement' || (parent !== undefined && LOOPS.includes(parent.type) && isUnderIf(parent));
}

function bodiesOf(owner: Node): Body[] {
  const isIf = owner.type === 'if_statement';
  const keyword = owner.startsOutsideMacros ? owner.children[0].type : 'macro';
  return [owner.child(isIf ? 'consequence' : 'body'), isIf ? elseOf(owner) : undefined].flatMap((body, index) => {
    const statement = loneStatement(body);
    if (!body?.isWritten || !statement?.isWritten) return [];
    const isBraced = body !== statement;
    // People who leave out every other brace still write those that keep two `if`s apart.
    const partsIfs = reachesIf(statement) && (index > 0 || (isBraced && (isIf || isUnderIf(owner))));
    // A macro that brings its own braces or `;` leaves no choice.
    const isMacro = isBraced ? !body.startsOutsideMacros : owner.tree.lexemes[body.last + 1]?.text === ';';
    return partsIfs || isMacro ? [] : { owner, keyword: index > 0 ? 'else' : keyword, body, statement };
  });
}

function needOneStatement({ body, statement }: Body): void {
  for (const { name, tokens } of unseenMacrosIn(statement)) {
    const isEnclosed = name.enclosing('block') !== statement.enclosing('block') && body.holds(name);
    const opensStatement = name.enclosing('expression_statement')?.first === name.first;
    const mayBeMore = tokens ? STATEMENT_TOKENS.some((token) => tokens.has(token)) : opensStatement;
    need(isEnclosed || !mayBeMore, `the macro \`${name.token}\` may be more than one statement`);
  }
}

/** Adds and removes optional braces among the pieces, before the gaps are decided. */
class Bracer {
  readonly added = new Map<Piece, Piece[]>();
  readonly removed = new Set<Piece>();
  private readonly program: Program;
  private readonly pieces: readonly Piece[];

  constructor(program: Program, pieces: readonly Piece[]) {
    this.program = program;
    this.pieces = pieces;
  }

  change(site: Body): void {
    const { program, pieces } = this;
    const { owner, body } = site;
    const { lexemes } = program.tree;
    needClearView(program, owner);
    const isArgument = [body.first, body.last].some((end, side) => {
      const { invocation } = lexemes[end];
      return invocation && invocation === lexemes[side === 0 ? end - 1 : end + 1]?.invocation;
    });
    const around = lexemes[body.first].invocation;
    need(!isArgument && (!around || around.start === body.start), 'part of it comes from a macro');
    needOneStatement(site);
    const [first, last] = [firstEndingAfter(pieces, body.start), firstEndingAfter(pieces, body.end - 1)];
    need(!pieces[first].keepsLine, LINE_NUMBER_REASON);
    let header = first - 1;
    while (pieces[header].kind === 'comment') header--;
    const stretch = pieces.slice(header, last + 1);
    need(!stretch.some(({ inDirective }) => inDirective), 'a preprocessor line stands in the statement');
    const edges = [first, first + 1, last, last + 1, last + 2, header + 1].flatMap((index) => pieces[index] ?? []);
    for (const { pin, gapStart, start } of edges) {
      need(isBlank(program.text.slice(gapStart, start)), 'a backslash continues the line');
      const isBeside = body.type === 'block' || start <= body.start || start >= body.end;
      need(pin === undefined || !isBeside, pin || 'a backslash continues the line');
    }
    if (body.type === 'block') this.remove(site, header, first, last);
    else this.add(header, last);
  }

  private remove({ statement, body }: Body, header: number, first: number, last: number): void {
    const { pieces } = this;
    const next = this.program.tree.lexemes[body.last + 1] as { text: string; inDirective: boolean } | undefined;
    need(pieces[first].text === '{' && pieces[last].text === '}', 'part of it comes from a macro');
    need(!reachesIf(statement) || (next?.text !== 'else' && !next?.inDirective), 'an `else` would change its `if`');
    const isBare =
      header === first - 1 && pieces[first + 1].start === statement.start && pieces[last - 1].end === statement.end;
    need(isBare, 'the braces hold a comment or a macro too');
    this.removed.add(pieces[first]).add(pieces[last]);
  }

  private add(header: number, last: number): void {
    const { pieces, program } = this;
    const isOnSameLine = (index: number): boolean =>
      index < pieces.length - 1 && countLineBreaks(program.text, pieces[index].gapStart, pieces[index].start) === 0;
    const endsWithComment = pieces[last + 1]?.kind === 'comment' && isOnSameLine(last + 1) && !isOnSameLine(last + 2);
    this.addAfter(pieces[header], '{');
    this.addAfter(pieces[endsWithComment ? last + 1 : last], '}');
  }

  private addAfter(piece: Piece, text: string): void {
    const brace = new Piece('punctuation', text, piece.end, piece.end, false);
    brace.gapStart = piece.end;
    brace.bonds = text === '{' ? 1 : -1;
    this.added.set(piece, [...(this.added.get(piece) ?? []), brace]);
  }

  result(): Piece[] {
    const result: Piece[] = [];
    let bonds = 0;
    for (const piece of this.pieces) {
      if (this.removed.has(piece)) {
        bonds += piece.text === '{' ? 1 : -1;
        continue;
      }
      [piece.bonds, bonds] = [bonds, 0];
      result.push(piece, ...(this.added.get(piece) ?? []));
    }
    return result;
  }
}

/** The pieces with their optional braces as decided, and a step for each refusal. */
export function withBraces(program: Program, pieces: Piece[], decide: Decide): [Piece[], Step[]] {
  const bracer = new Bracer(program, pieces);
  const refusals: Step[] = [];
  for (const site of program.tree.ofType(...CONTROLS).flatMap(bodiesOf)) {
    const { body, statement, keyword } = site;
    const found = body === statement ? 'omitted' : 'written';
    const habit = PLACE.optionalBraces.sub(CONTROLS.includes(statement.type) ? 'compound' : 'simple').sub(keyword);
    if (decide(habit, found, body) === found) continue;
    const refusal = attempt(() => bracer.change(site));
    if (refusal instanceof Refusal)
      refusals.push({ start: body.start, end: body.end, rewrite: () => refuse(refusal.reason) });
  }
  return [bracer.added.size + bracer.removed.size > 0 ? bracer.result() : pieces, refusals];
}
