import type { Program } from '../../semantics/program.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import type { Lexeme } from '../../syntax/lexeme.ts';
import { ACCESS, SLOTS } from '../../syntax/outline.ts';
import { PLACE, type Habit } from './habits.ts';
import type { Head } from './heads.ts';
import type { Piece } from './pieces.ts';
import type { Writer } from './writer.ts';

const WITH_CONDITION = words('if for while switch catch synchronized try');
const WITHOUT_CONDITION = words('else do try finally');

/** What the use of a macro stands for, if that is the header of a loop or a statement with its `;`. */
function macroShapes(lexemes: readonly Lexeme[]): Map<number, 'header' | 'statement'> {
  const shapes = new Map<number, 'header' | 'statement'>();
  let first = '';
  lexemes.forEach(({ invocation, text }, index) => {
    if (!invocation) return;
    if (lexemes[index - 1]?.invocation !== invocation) first = text;
    if (lexemes[index + 1]?.invocation === invocation) return;
    if (text === ';' || text === '}') shapes.set(invocation.start, 'statement');
    else if (WITH_CONDITION.has(first) && (text === ')' || text === 'else')) shapes.set(invocation.start, 'header');
  });
  return shapes;
}

/** Recognises what a statement opens with. Positions are indexes into the code, and ends are exclusive. */
export class Openings {
  private readonly macros: Map<number, 'header' | 'statement'>;
  private readonly program: Program;
  private readonly code: readonly Piece[];
  private readonly writer: Writer;

  constructor(program: Program, code: readonly Piece[], writer: Writer) {
    this.program = program;
    this.code = code;
    this.writer = writer;
    this.macros = macroShapes(program.preprocessed.lexemes);
  }

  /** Of `if (...)`, `else`, `REP(i, n)` and the like. */
  headerEnd(index: number): number | undefined {
    const { text, kind, start } = this.code[index];
    if (kind !== 'word') return undefined;
    const isConstexpr = text === 'if' && this.code[index + 1]?.text === 'constexpr';
    const end = this.afterArguments(index + (isConstexpr ? 2 : 1));
    if (WITH_CONDITION.has(text) && end > index + 1) return end;
    if (WITHOUT_CONDITION.has(text)) return index + 1;
    if (this.macros.get(start) === 'header') return end;
    const next = this.code[end] as Piece | undefined;
    const isBeforeBody = end > index + 1 && (next?.kind === 'word' || next?.text === '{');
    return isBeforeBody && this.writer.level === 'function' && this.mayBeMacro(index) && !this.bareStatementAt(index)
      ? end
      : undefined;
  }

  /** A statement that needs no `;`: a macro's use, or a bracket that closes nothing. */
  bareStatementAt(index: number): Head | undefined {
    const first = this.code[index];
    if (first.text === '}') return { end: index + 1, kind: 'expression' };
    if (!this.mayBeMacro(index)) return undefined;
    const end = this.afterArguments(index + 1);
    const next = this.code[end] as Piece | undefined;
    const isStatement = this.macros.get(first.start) === 'statement' || first.text === 'Q_UNUSED';
    if (isStatement && next?.text !== ';') return { end, kind: 'expression' };
    if (next?.kind !== 'word' || (end === index + 1 && !/^[A-Z]+_[A-Z_]+$/.test(first.text))) return undefined;
    const [own, following] = [this.writer.gapBefore(first), this.writer.gapBefore(next)];
    // It may belong to what follows, as a comment does.
    return following.breaks > 0 && following.indent.length <= own.indent.length ? { end, kind: 'comment' } : undefined;
  }

  labelAt(index: number, limit: number): { kind: 'case' | 'access' | 'goto'; end: number } | undefined {
    const { code } = this;
    const { text, kind } = code[index];
    if (text !== 'case') {
      const isAccess = ACCESS.has(text) && this.program.language === 'cpp';
      const colon = isAccess && SLOTS.has(code[index + 1]?.text) ? index + 2 : index + 1;
      if (kind !== 'word' || colon >= limit || code[colon].text !== ':') return undefined;
      if (text === 'default' || isAccess) return { kind: isAccess ? 'access' : 'case', end: colon + 1 };
      return this.writer.level === 'function' ? { kind: 'goto', end: colon + 1 } : undefined;
    }
    for (
      let at = index + 1;
      at < limit && !['->', ';', '{', 'case'].includes(code[at].text);
      at = this.afterArguments(at + 1)
    ) {
      if (code[at].text === ':') return { kind: 'case', end: at + 1 };
    }
    return undefined;
  }

  /** An annotation or a template's head, and what decides the gap after it. */
  preambleAt(index: number): { end: number; habit: Habit } | undefined {
    const { code } = this;
    let end = index + 2;
    if (code[index].text === '@' && code[index + 1]?.text !== 'interface') {
      while (code[end]?.text === '.') end += 2;
      return { end: this.afterArguments(end), habit: PLACE.afterAnnotation };
    }
    if (code[index].text !== 'template' || code[index + 1]?.role !== 'angle-open') return undefined;
    for (let depth = 1; depth > 0 && end < code.length && code[end].text !== ';'; end++) {
      const { role, text } = code[end];
      depth += role === 'angle-open' ? 1 : role === 'angle-close' ? -text.length : 0;
    }
    return { end, habit: PLACE.afterTemplate };
  }

  /** The first piece of a function's name, with the names that qualify it. */
  nameBefore(parameters: Piece | undefined): Piece | undefined {
    const { code } = this;
    let index = (parameters?.index ?? 0) - 1;
    if (code[index]?.kind !== 'word' || code[index - 1]?.text === 'operator' || this.program.language === 'java')
      return undefined;
    while (code[index - 1]?.text === '::' && code[index - 2]?.kind === 'word') index -= 2;
    return code[index - 1]?.kind === 'word' || ['pointer', 'angle-close'].includes(code[index - 1]?.role)
      ? code[index]
      : undefined;
  }

  private mayBeMacro(index: number): boolean {
    const { language } = this.program;
    return language !== 'java' && this.code[index].kind === 'word' && !KEYWORDS[language].has(this.code[index].text);
  }

  private afterArguments(index: number): number {
    const piece = this.code[index] as Piece | undefined;
    return piece?.text === '(' && piece.partner ? piece.partner.index + 1 : index;
  }
}
