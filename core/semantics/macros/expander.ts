import type { Language } from '../../languages.ts';
import { writtenToken, type Invocation, type Lexeme } from '../../syntax/lexeme.ts';
import type { Range } from '../../syntax/ranges.ts';
import { tokenize, type Token } from '../../syntax/tokens.ts';
import type { Branch } from './conditionals.ts';
import type { Macro, MacroTable } from './macro-table.ts';

export interface MacroUse extends Invocation {
  /** The macro named, then those that its arguments and body used. */
  macros: Macro[];
}

/** `hidden` names the macros that are being expanded around a token, and so may not expand it again. */
type Pending = Lexeme & { hidden?: readonly string[] };

/** Macros can grow exponentially or nest without end. Past these limits they are left as they are. */
const MAX_EXPANDED_TOKENS = 1_000_000;
const MAX_ARGUMENT_NESTING = 100;

/** Macro expansion, as in the C standard, that remembers where each token came from. */
export class Expander {
  /** In the order of the text. */
  readonly uses: MacroUse[] = [];
  /** Names left unexpanded because their definition depends on the configuration, and what they might be. */
  readonly uncertain = new Map<Lexeme, Macro[]>();
  /** The user's tokens that went through `#` or `##`, so that their spelling matters. */
  readonly quoted = new Set<Token>();
  /** Every word that went through, or came out of, `#` or `##`. */
  readonly quotedWords = new Set<string>();
  /** Invocations that could not be expanded. */
  readonly failures: Range[] = [];
  private budget = MAX_EXPANDED_TOKENS;
  private branch: Branch | undefined;
  private readonly macros: MacroTable;
  private readonly language: Language;

  constructor(macros: MacroTable, language: Language) {
    this.macros = macros;
    this.language = language;
  }

  expand(code: readonly Token[], branch: Branch | undefined): readonly Lexeme[] {
    this.branch = branch;
    return this.macros.definitions.size === 0 ? code : this.rescan(code, undefined, 0);
  }

  private rescan(input: readonly Pending[], outer: MacroUse | undefined, nesting: number): Pending[] {
    const output: Pending[] = [];
    const stack = input.toReversed();
    for (let token = stack.pop(); token; token = stack.pop()) {
      const isMacro = token.kind === 'word' && this.macros.has(token.text) && !token.hidden?.includes(token.text);
      const meaning = isMacro ? this.macros.meaningOf(token.text, this.branch) : undefined;
      const candidates = meaning && ('certain' in meaning ? [meaning.certain] : meaning.candidates);
      const isInvoked = candidates?.some((macro) => !macro.parameters || stack.at(-1)?.text === '(');
      if (meaning && isInvoked) {
        if ('candidates' in meaning) this.uncertain.set(token, meaning.candidates);
        else if (this.invoke(token, meaning.certain, stack, outer, nesting)) continue;
        else this.failures.push(token.invocation ?? token);
      }
      output.push(token);
    }
    return output;
  }

  /** Replaces the arguments on top of the stack with the macro's expansion. */
  private invoke(name: Pending, macro: Macro, stack: Pending[], outer: MacroUse | undefined, nesting: number): boolean {
    if (this.budget < 0 || nesting > MAX_ARGUMENT_NESTING) return false;
    const call = macro.parameters ? argumentsOn(stack, macro) : { length: 0, values: [] };
    this.budget -= call?.length ?? stack.length;
    if (!call) return false;
    let use = outer ?? (name.invocation as MacroUse | undefined);
    if (!use) this.uses.push((use = { name: name.text, start: name.start, end: name.end, macros: [] }));
    const invocation = use;
    if (!use.macros.includes(macro)) use.macros.push(macro);
    const closing = stack.splice(stack.length - call.length)[0] as Pending | undefined;
    if (closing && !closing.invocation) use.end = closing.end;
    const values = call.values.map((value) =>
      value.map((token) => (token.invocation ? token : copy(token, invocation, token))),
    );
    const hidden = [...(name.hidden ?? []), macro.name];
    const expansion = this.substitute(macro, values, use, nesting);
    this.budget -= expansion.length;
    for (const token of expansion.reverse()) {
      stack.push(copy(token, use, token.argument, token.hidden ? [...new Set([...token.hidden, ...hidden])] : hidden));
    }
    return true;
  }

  private substitute({ body, parameters = [] }: Macro, values: Pending[][], use: MacroUse, nesting: number): Pending[] {
    const output: Pending[] = [];
    const expanded: (Pending[] | undefined)[] = [];
    const valueAt = (index: number): Pending[] | undefined => values[parameters.indexOf(body[index]?.text)];
    let leftIsEmpty = false;
    for (let index = 0; index < body.length && output.length < this.budget; index++) {
      const token = body[index];
      if (token.text === '##') continue;
      const isPasted = body[index - 1]?.text === '##';
      const value = valueAt(index);
      let piece: Pending[] = value ?? [token];
      if (token.text === '#' && valueAt(index + 1)) {
        piece = [this.stringify(valueAt(++index) ?? [], token)];
      } else if (value && isPasted && body[index - 2]?.text === ',') {
        // The GNU comma: it goes if there are no variable arguments, and nothing is pasted.
        if (value.length === 0) output.pop();
        output.push(...value);
        continue;
      } else if (value && !isPasted && body[index + 1]?.text !== '##') {
        piece = expanded[parameters.indexOf(token.text)] ??= this.rescan(value, use, nesting + 1);
      }
      const left = isPasted && !leftIsEmpty && piece.length > 0 ? output.pop() : undefined;
      if (left) output.push(...this.paste(left, piece[0]));
      for (let next = left ? 1 : 0; next < piece.length; next++) output.push(piece[next]);
      leftIsEmpty = piece.length === 0 && (leftIsEmpty || !isPasted);
    }
    if (output.length >= this.budget || body.some(({ text }) => text === '__VA_OPT__')) this.failures.push(use);
    return output;
  }

  private stringify(value: readonly Pending[], hash: Token): Pending {
    this.noteQuoted(value);
    const spaced = value.map(
      (token, index) => (index > 0 && token.start !== value[index - 1].end ? ' ' : '') + token.text,
    );
    return { ...hash, kind: 'string', text: `"${spaced.join('').replace(/["\\]/g, '\\$&')}"` };
  }

  private paste(left: Pending, right: Pending): Pending[] {
    const joined = tokenize(left.text + right.text, this.language);
    this.noteQuoted([left, right]);
    for (const token of joined) this.quotedWords.add(token.text);
    return joined;
  }

  private noteQuoted(lexemes: readonly Lexeme[]): void {
    for (const lexeme of lexemes) {
      const written = writtenToken(lexeme);
      if (written && !written.inDirective) this.quoted.add(written);
      if (lexeme.kind === 'word') this.quotedWords.add(lexeme.text);
    }
  }
}

function copy(token: Token, invocation: Invocation, argument?: Token, hidden?: readonly string[]): Pending {
  const { kind, text, start, end } = token;
  return { kind, text, start, end, inDirective: false, invocation, argument, hidden };
}

/** The arguments on top of the stack, and how many tokens they take with their parentheses. */
function argumentsOn(stack: readonly Pending[], macro: Macro): { length: number; values: Pending[][] } | undefined {
  const expected = macro.parameters?.length ?? 0;
  const values: Pending[][] = [[]];
  let depth = 0;
  for (let index = stack.length - 2; index >= 0; index--) {
    const { text } = stack[index];
    if (text === ')' && depth === 0) {
      if (macro.isVariadic && values.length === expected - 1) values.push([]);
      const fits = values.length === expected || (expected === 0 && values.length === 1 && values[0].length === 0);
      return fits ? { length: stack.length - index, values } : undefined;
    }
    depth += Number(text === '(') - Number(text === ')');
    if (text === ',' && depth === 0 && !(macro.isVariadic && values.length === expected)) values.push([]);
    else values[values.length - 1].push(stack[index]);
  }
  return undefined;
}
