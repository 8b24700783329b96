/** Finds a file's declarations and statements by their brackets and keywords alone, so that no parse error can hide one. */
import type { Language } from '../languages.ts';
import { KEYWORDS, words } from './keywords.ts';
import type { Lexeme, Span } from './lexeme.ts';

export interface Part extends Span {
  /**
   * A `declaration` stands outside functions, and ends before its body or `;`. A `statement` has no keyword that governs
   * it. An `operand` follows `return` or `case`, or initialises a member. An `inner-declarator` is the `*f` of `int (*f)()`. A `macro-head` is a name, with any arguments, that stands
   * before a statement.
   */
  kind:
    | 'declaration'
    | 'class-head'
    | 'access-label'
    | 'parameter'
    | 'template-parameter'
    | 'inner-declarator'
    | 'enumerator'
    | 'statement'
    | 'condition'
    | 'operand'
    | 'jump-target'
    | 'for-head'
    | 'macro-head'
    | 'label';
  /** The class of which a declaration is a member. */
  owner?: string;
}

/** The inside of a pair of braces, or the file. `end` is exclusive. */
interface Region {
  start: number;
  end: number;
  holds: 'declarations' | 'statements';
  owner?: string;
}

const MACRO_LIKE = /^(?:_*[A-Z][A-Z\d_]+|\w+_[A-Z]{2}[A-Z\d_]*|__\w+|_[A-Z]\w+_)$/;
const MAX_TEMPLATE_LENGTH = 200;
const CLOSING: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const CLASS_KEYS = {
  c: words('struct union enum'),
  cpp: words('struct union enum class'),
  java: words('class interface enum record'),
};
/** With Qt's. */
export const ACCESS = words('public protected private signals Q_SIGNALS');
export const SLOTS = words('slots Q_SLOTS');
const CONDITION_KEYWORDS = words('if while switch');
const OPERAND_KEYWORDS = words('return throw co_return');
const PASSED_KEYWORDS = words('else do try finally catch synchronized __try __finally __except');
export const CONTROL_KEYWORDS = words('if for while do switch try return break continue goto');
/** Words that take parentheses, and that the grammars know though they are no keywords. */
export const BUILT_INS =
  words(`__attribute__ __attribute __declspec __asm__ __asm __typeof__ __typeof _BitInt __extension__
  __inline __inline__ __forceinline __restrict __restrict__ __thread __volatile__ __cdecl __stdcall __fastcall _Pragma`);

/** Named as macros are by convention: `API`, `Py_BEGIN_THREADS`, `__init` or `_In_`. */
export function isMacroLike(word: string): boolean {
  return MACRO_LIKE.test(word) && !BUILT_INS.has(word);
}

export class Outline {
  readonly lexemes: readonly Lexeme[];
  readonly language: Language;
  /** Those of one block are in order. */
  readonly parts: Part[] = [];
  /** For each opening bracket, the index of the one that closes it, or 0. */
  private readonly closers: Int32Array;
  private readonly regions: Region[] = [];

  constructor(lexemes: readonly Lexeme[], language: Language) {
    this.lexemes = lexemes;
    this.language = language;
    this.closers = new Int32Array(lexemes.length);
    if (!this.pairBrackets()) return;
    this.regions.push({ start: 0, end: lexemes.length, holds: 'declarations' });
    for (const region of this.regions) {
      for (let at = region.start; at < region.end;) {
        if (lexemes[at].inDirective || lexemes[at].text === ';') at++;
        else at = region.holds === 'statements' ? this.statement(at, region) : this.declaration(at, region);
      }
    }
  }

  textAt(index: number): string {
    return this.lexemes[index]?.text ?? '';
  }

  /** A word that is no keyword. */
  isName(index: number): boolean {
    const text = this.textAt(index);
    return this.lexemes[index]?.kind === 'word' && !KEYWORDS[this.language].has(text) && !BUILT_INS.has(text);
  }

  /** The index after a lexeme, or after the whole pair of brackets that it opens. */
  after(index: number): number {
    return (this.closers[index] || index) + 1;
  }

  /** The index after a word and any arguments that it has. */
  afterCall(index: number): number {
    return this.textAt(index + 1) === '(' ? this.after(index + 1) : index + 1;
  }

  /** The index after the `>` that closes a `<`. If none does, the index after the `<`. */
  afterAngles(opening: number): number {
    let depth = 0;
    const limit = Math.min(this.lexemes.length, opening + MAX_TEMPLATE_LENGTH);
    for (let at = opening; at < limit && !/^[;{})\]]$/.test(this.textAt(at)); at = this.after(at)) {
      const text = this.textAt(at);
      depth += text === '<' ? 1 : /^>+$/.test(text) ? -text.length : 0;
      if (depth <= 0) return at + 1;
    }
    return opening + 1;
  }

  /** The first lexeme with one of these texts that is outside brackets, or `end`. */
  find(start: number, end: number, ...texts: string[]): number {
    let at = start;
    while (at < end && !texts.includes(this.lexemes[at].text)) at = this.after(at);
    return Math.min(at, end);
  }

  /** Whether statements or members stand directly inside these braces. */
  holdsSemicolon(opening: number): boolean {
    const closing = this.after(opening) - 1;
    return this.find(opening + 1, closing, ';') < closing;
  }

  /** The items between a pair of brackets. */
  itemsIn(opening: number, closing = this.after(opening) - 1): Span[] {
    const items: Span[] = [];
    let first = opening + 1;
    for (let at = first; at <= closing; at = this.textAt(at) === '<' ? this.afterAngles(at) : this.after(at)) {
      if (at < closing && this.textAt(at) !== ',') continue;
      if (at > first) items.push({ first, last: at - 1 });
      first = at + 1;
    }
    return items;
  }

  private pairBrackets(): boolean {
    const open: number[] = [];
    for (let index = 0; index < this.lexemes.length; index++) {
      const { kind, text } = this.lexemes[index];
      if (kind !== 'punctuation') continue;
      if (text === '(' || text === '{' || text === '[') open.push(index);
      if (text !== ')' && text !== '}' && text !== ']') continue;
      const opening = open.pop();
      if (opening === undefined || CLOSING[this.lexemes[opening].text] !== text) return false;
      this.closers[opening] = index;
    }
    return open.length === 0;
  }

  private addPart(kind: Part['kind'], first: number, end: number, owner?: string): void {
    if (end > first) this.parts.push({ kind, first, last: end - 1, owner });
  }

  private addItems(kind: Part['kind'], opening: number, end: number): void {
    for (const { first, last } of this.itemsIn(opening, end - 1)) this.addPart(kind, first, last + 1);
  }

  private enter(opening: number, holds: Region['holds'], owner?: string): number {
    this.regions.push({ start: opening + 1, end: this.after(opening) - 1, holds, owner });
    return this.after(opening);
  }

  /** Enters the bodies of the lambdas and anonymous classes in an expression. */
  private enterNested(start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const isNew = this.language === 'java' && this.lexemes[at].text === 'new';
      const arguments_ = isNew ? this.find(at, end, '(', '[', ';', ')', ',') : -1;
      if (this.textAt(arguments_) === '(' && this.textAt(this.after(arguments_)) === '{') {
        at = this.enter(this.after(arguments_), 'declarations') - 1;
      } else if (
        this.lexemes[at].text === '{' &&
        (this.holdsSemicolon(at) || CONTROL_KEYWORDS.has(this.textAt(at + 1)))
      ) {
        at = this.enter(at, 'statements') - 1;
      }
    }
  }

  /** The `{` of the class that a `class`, `struct` or the like defines, if it defines one. */
  private classBodyAfter(key: number, end: number): number | undefined {
    if (!CLASS_KEYS[this.language].has(this.lexemes[key].text)) return undefined;
    if (this.language === 'java') {
      const opening = this.find(key, end, '{', ';', '=');
      return this.isName(key + 1) && this.textAt(key - 1) !== '.' && this.textAt(opening) === '{' ? opening : undefined;
    }
    if (/^[<,]$/.test(this.textAt(key - 1))) return undefined;
    for (let at = key + 1; at < end; at = this.textAt(at) === '<' ? this.afterAngles(at) : this.after(at)) {
      const [text, previous] = [this.textAt(at), this.textAt(at - 1)];
      const isFunction =
        text === '(' && this.isName(at - 1) && (!isMacroLike(previous) || this.textAt(this.after(at)) === '{');
      if (isFunction || /^[;=*&]$/.test(text)) return undefined;
      if (text === '{') return at;
    }
    return undefined;
  }

  private enterClass(key: number, opening: number): number {
    const closing = this.after(opening) - 1;
    const isEnum = this.textAt(key) === 'enum';
    const nameEnd = this.find(key, opening, ':', 'final', '<');
    this.addPart('class-head', key, nameEnd);
    if (isEnum && this.language !== 'java') this.addItems('enumerator', opening, closing + 1);
    const names = this.lexemes.slice(key + 1, nameEnd).filter((_, offset) => this.isName(key + 1 + offset));
    const owner = (names.findLast(({ text }) => !isMacroLike(text)) ?? names.at(-1))?.text ?? '';
    const start = isEnum ? this.find(opening + 1, closing, ';') : opening + 1;
    this.regions.push({ start, end: closing, holds: 'declarations', owner });
    return closing + 1;
  }

  /** The `:` of `public:` or of Qt's `public slots:`. */
  private accessLabelEnd(at: number): number | undefined {
    if (this.language !== 'cpp' || !ACCESS.has(this.lexemes[at].text)) return undefined;
    const colon = SLOTS.has(this.textAt(at + 1)) ? at + 2 : at + 1;
    return this.textAt(colon) === ':' && this.lexemes[colon + 1]?.kind !== 'number' ? colon : undefined;
  }

  /** Reads one declaration, and returns the index after it. */
  private declaration(first: number, { end, owner }: Region): number {
    const colon = this.accessLabelEnd(first);
    if (colon !== undefined) {
      this.addPart('access-label', first, colon);
      return colon + 1;
    }
    let [hasParameters, hasInitializers, isNamespace] = [false, false, false];
    let at = first;
    while (at < end && !this.lexemes[at].inDirective && this.accessLabelEnd(at) === undefined) {
      const [text, previous] = [this.textAt(at), this.textAt(at - 1)];
      const classBody = this.classBodyAfter(at, end);
      if (text === ';') break;
      if (classBody !== undefined) {
        at = this.enterClass(at, classBody);
        if (this.language === 'java') return at;
      } else if (text === '=' && previous !== 'operator') {
        const semicolon = this.find(at, end, ';');
        this.enterNested(at, semicolon);
        at = semicolon;
      } else if (text === '{') {
        const holdsDeclarations = isNamespace || previous === 'export' || this.lexemes[at - 1]?.kind === 'string';
        const isInitializer = hasInitializers ? this.isName(at - 1) || previous === '>' : !hasParameters;
        if (holdsDeclarations || !isInitializer || this.language === 'java') {
          this.addPart('declaration', first, at, owner);
          return this.enter(at, holdsDeclarations ? 'declarations' : 'statements');
        }
        at = this.after(at);
      } else {
        const isTemplate = text === '<' && previous === 'template';
        const next = isTemplate ? this.afterAngles(at) : this.after(at);
        if (isTemplate) this.addItems('template-parameter', at, next);
        if (text === '(' && !BUILT_INS.has(previous) && this.textAt(at - 2) !== '@') {
          const isInner = /^[([]$/.test(this.textAt(next)) && this.textAt(next + 1) !== '[';
          this.addItems(hasInitializers ? 'operand' : isInner ? 'inner-declarator' : 'parameter', at, next);
          hasParameters = true;
        }
        hasInitializers ||= text === ':' && hasParameters;
        isNamespace ||= text === 'namespace' && this.language === 'cpp';
        at = next;
      }
    }
    this.addPart('declaration', first, Math.min(at, end), owner);
    return Math.max(at, first + 1);
  }

  /** Reads a statement, or only its head if it has a body, and returns the index after what it read. */
  private statement(at: number, { end }: Region): number {
    const text = this.textAt(at);
    const isKeyword = !this.isName(at);
    if (text === '{') return this.enter(at, 'statements');
    if (text === '[' && this.textAt(at + 1) === '[' && CONTROL_KEYWORDS.has(this.textAt(this.after(at))))
      return this.after(at);
    if (CONDITION_KEYWORDS.has(text) || text === 'for') return this.head(at, end);
    if (PASSED_KEYWORDS.has(text) && (isKeyword || text.startsWith('__')))
      return text === 'do' || text === 'else' ? at + 1 : this.afterCall(at);
    if (text === 'case' || text === 'default' || (!isKeyword && this.textAt(at + 1) === ':')) {
      const colon = this.find(at, end, ':', this.language === 'java' ? '->' : ':');
      if (this.language !== 'java') this.addPart('operand', at + 1, colon);
      if (this.language !== 'java' && colon < end) this.addPart('label', at, colon + 1);
      return colon + 1;
    }
    const headEnd = isKeyword ? undefined : this.macroEnd(at, end);
    if (headEnd !== undefined) return headEnd;
    const isJump = (isKeyword && OPERAND_KEYWORDS.has(text)) || (text === 'yield' && this.language === 'java');
    let next = at;
    while (next < end && this.textAt(next) !== ';') {
      const classBody = this.classBodyAfter(next, end);
      const after = classBody === undefined ? this.after(next) : this.enterClass(next, classBody);
      if (classBody !== undefined && this.language === 'java') return after;
      // A function inside a function has no `;` to end it.
      const isNested =
        this.language === 'c' &&
        this.textAt(next) === '{' &&
        this.textAt(next - 1) === ')' &&
        this.holdsSemicolon(next);
      if (isNested) return this.enter(next, 'statements');
      if (classBody === undefined && this.language !== 'java') this.enterNested(next, after);
      next = after;
    }
    if (this.language === 'java') this.enterNested(at, next);
    if (next >= end) return end;
    if (isJump || text === 'goto') this.addPart(isJump ? 'operand' : 'jump-target', at + 1, next);
    else this.addPart('statement', at, next + 1);
    return next + 1;
  }

  private head(keyword: number, end: number): number {
    const opening = this.find(keyword, end, '(', '{');
    if (this.textAt(opening) !== '(') return opening;
    const after = this.after(opening);
    this.enterNested(opening, after);
    if (this.textAt(keyword) === 'for') this.addPart('for-head', keyword, after);
    else this.addPart('condition', opening + 1, after - 1);
    return after;
  }

  /** If only a macro can stand at the start of this statement, the index after that macro. */
  private macroEnd(name: number, end: number): number | undefined {
    if (this.language === 'java') return undefined;
    const after = this.afterCall(name);
    const next = this.textAt(after);
    const isBlock =
      next === '{' &&
      (after > name + 1 || this.holdsSemicolon(after) || this.lexemes[this.after(after)]?.kind === 'word');
    const isWhole =
      after >= end || next === 'case' || next === 'default' || (this.textAt(name) === 'Q_UNUSED' && next !== ';');
    if (!isWhole && !isBlock && !CONTROL_KEYWORDS.has(next)) return undefined;
    this.addPart(isWhole ? 'statement' : 'macro-head', name, after);
    return after;
  }
}
