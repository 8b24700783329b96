import { LRUCache } from 'lru-cache';
import type { Source } from '../../source.ts';
import type { Lexeme } from '../../syntax/lexeme.ts';
import { moduleLinesIn } from '../../syntax/modules.ts';
import type { Range } from '../../syntax/ranges.ts';
import { tokenize, type Token } from '../../syntax/tokens.ts';
import { isStandardHeader } from '../standard-library.ts';
import { codeIn, isIncludeGuard, knownTruth, nest, type Branch, type Conditional, type Item } from './conditionals.ts';
import { includedHeader, isDirective, sectionsOf, type Directive } from './directives.ts';
import { Expander } from './expander.ts';
import { MacroTable, parseDefinition } from './macro-table.ts';

/** A stretch of text about which the tree does not tell the whole truth. */
export interface BlindSpot extends Range {
  reason: string;
  /** It declares nothing for the rest of its function, so the doubt ends with its outermost statement. */
  isContained?: boolean;
}

export interface PlacedDirective extends Directive {
  branch: Branch | undefined;
  /** Under `#if 0` or the like. */
  isDead: boolean;
}

export interface Include {
  name: string;
  isQuoted: boolean;
  /** An `unread` header is one that is neither standard nor found: it could define anything. */
  origin: 'standard' | 'project' | 'unread';
  /** Absent if a header includes it. */
  directive?: PlacedDirective;
}

/** One file being read: the user's, or a header. */
interface Reading {
  path: string | undefined;
  isHeader: boolean;
  output: Lexeme[];
  expander: Expander;
}

const MAX_HEADERS = 400;
const headerItems = new LRUCache<string, Item[]>({ maxSize: 8_000_000, sizeCalculation: (_, text) => text.length + 1 });
const NESTING: Partial<Record<string, number>> = { '{': 1, '(': 1, '[': 1, '}': -1, ')': -1, ']': -1 };

/**
 * Expands macros, but keeps every arm of an `#if` that some configuration compiles, since a rewrite must hold in all of
 * them. Arms that hold whole statements reach the parser as `preproc_if` nodes; other directives do not reach it.
 */
export class Preprocessor {
  readonly macros = new MacroTable();
  readonly expander: Expander;
  readonly lexemes: Lexeme[] = [];
  /** The code of the project's headers, in the order of inclusion. */
  readonly headerLexemes: Lexeme[] = [];
  readonly directives: PlacedDirective[] = [];
  readonly includes: Include[] = [];
  readonly blindSpots: BlindSpot[] = [];
  /** The arms that no configuration compiles, from their directive to the next one of their conditional. */
  readonly deadArms: Range[] = [];

  /** The lines that declare or import C++ modules. */
  readonly moduleLines: Range[] = [];
  /** It is part of a named module, whose other files see what it declares. */
  isModuleUnit = false;
  readonly headerTexts: string[] = [];
  private readonly headerExpander: Expander;
  private readonly visited = new Set<string>();
  private readonly source: Source;

  constructor(source: Source, tokens: readonly Token[]) {
    this.source = source;
    this.expander = new Expander(this.macros, source.language);
    this.headerExpander = new Expander(this.macros, source.language);
    if (source.build?.prelude) this.readPrelude(source.build.prelude);
    const reading = { path: source.path, isHeader: false, output: this.lexemes, expander: this.expander };
    this.read(nest(sectionsOf(tokens)), reading, undefined);
    if (source.language === 'cpp') this.readModuleLines();
    for (const { start, end } of this.expander.failures) {
      this.blindSpots.push({ start, end, reason: 'a macro nearby could not be expanded' });
    }
  }

  /** Another build may lack these macros or give them other values, so they are defined as if under an `#if`. */
  private readPrelude(prelude: string): void {
    const { path, language } = this.source;
    const directives = sectionsOf(tokenize(prelude, language)).filter(isDirective);
    const file = { path, isHeader: true, output: this.headerLexemes, expander: this.headerExpander };
    const thisBuild: Branch = { conditional: { arms: [] }, outer: undefined };
    this.headerTexts.push(prelude);
    for (const directive of directives)
      this.obey(directive, file, directive.name === 'include' ? undefined : thisBuild);
    // The file keeps its own standard includes, which another build would not supply.
    this.includes.splice(0, Infinity, ...this.includes.filter(({ origin }) => origin !== 'standard'));
  }

  /** A module's interface is never read, so to import one is like including a header that was not found. */
  private readModuleLines(): void {
    const { lexemes } = this;
    for (const { first, last, keyword, name, isExported } of moduleLinesIn(lexemes)) {
      this.moduleLines.push({ start: lexemes[first].start, end: lexemes[last].end });
      this.isModuleUnit ||= keyword === 'module' && name !== '';
      if (name !== '' && (keyword === 'import' || !isExported))
        this.includes.push({ name, isQuoted: false, origin: 'unread' });
    }
  }

  private read(items: readonly Item[], file: Reading, branch: Branch | undefined): void {
    items.forEach((item, index) => {
      if (Array.isArray(item)) for (const lexeme of file.expander.expand(item, branch)) file.output.push(lexeme);
      else if ('arms' in item) this.readConditional(item, items, index, file, branch);
      else this.obey(item, file, branch);
    });
  }

  private readConditional(
    conditional: Conditional,
    siblings: readonly Item[],
    index: number,
    file: Reading,
    outer: Branch | undefined,
  ): void {
    const { arms, endif } = conditional;
    const isGuard = isIncludeGuard(conditional, siblings);
    const truths = arms.map(({ directive }) => isGuard || knownTruth(directive, this.source.language));
    const live = arms.filter((_, arm) => truths[arm] !== false && !truths.slice(0, arm).includes(true));
    const isDecided = live.length === 0 || truths[arms.indexOf(live[0])] === true;
    const before = file.output.at(-1);
    const outputs = arms.map((arm, position): Lexeme[] => {
      const isLive = live.includes(arm);
      this.place(arm.directive, file, outer, false);
      if (isLive && isDecided) {
        this.read(arm.items, file, outer);
      } else if (isLive) {
        const output: Lexeme[] = [];
        this.read(arm.items, { ...file, output }, { conditional, outer });
        return output;
      } else if (!file.isHeader) {
        const end = (arms[position + 1]?.directive ?? endif)?.start ?? this.source.text.length;
        this.deadArms.push({ start: arm.directive.start, end });
        this.placeDead(arm.items, file, outer);
      }
      return [];
    });
    if (endif) this.place(endif, file, outer, false);
    const filled = outputs.filter((output) => output.length > 0);
    if (filled.length === 0) return;
    const range = { start: arms[0].directive.start, end: endif?.end ?? this.source.text.length };
    const following = siblings.slice(index + 1, index + 8).find((item) => codeIn([item]).length > 0);
    const continuesAfter = following && ['else', 'catch'].includes(codeIn([following])[0].text);
    if (endif && endsStatement(before) && filled.every(isWholeStatements) && !continuesAfter) {
      arms.forEach(({ directive }, position) => {
        file.output.push(marker(position === 0 ? '#if 1' : directive.name === 'else' ? '#else' : '#elif 1', directive));
        for (const lexeme of outputs[position]) file.output.push(lexeme);
      });
      file.output.push(marker('#endif', endif));
    } else {
      for (const lexeme of filled[0]) file.output.push(lexeme);
      const isContained = filled.length === 1 && isElseBlock(filled[0]);
      const reason = 'an `#if` nearby cuts through a statement';
      if (!file.isHeader) this.blindSpots.push({ ...range, reason, isContained });
    }
  }

  private place(directive: Directive, file: Reading, branch: Branch | undefined, isDead: boolean): PlacedDirective {
    const placed = { ...directive, branch, isDead };
    if (!file.isHeader) this.directives.push(placed);
    return placed;
  }

  private placeDead(items: readonly Item[], file: Reading, branch: Branch | undefined): void {
    for (const item of items) {
      if ('name' in item) this.place(item, file, branch, true);
      if (!('arms' in item)) continue;
      const parts = item.arms.flatMap((arm) => [arm.directive, ...arm.items]);
      this.placeDead(item.endif ? [...parts, item.endif] : parts, file, branch);
    }
  }

  private obey(unplaced: Directive, file: Reading, branch: Branch | undefined): void {
    const directive = this.place(unplaced, file, branch, false);
    const hasName = directive.operands[0]?.kind === 'word';
    if (directive.name === 'define' && hasName) {
      this.macros.define({ ...parseDefinition(directive), directive, branch, isFromHeader: file.isHeader });
    } else if (directive.name === 'undef' && hasName) {
      this.macros.undefine(directive.operands[0].text, branch);
    } else if (/^(include|import)/.test(directive.name)) {
      this.include(directive, file);
    } else if (directive.name === 'pragma' && /^(push|pop)_macro$/.test(directive.operands[0]?.text ?? '')) {
      const reason = '`#pragma push_macro` hides what a macro means';
      if (!file.isHeader) this.blindSpots.push({ start: directive.start, end: this.source.text.length, reason });
    }
  }

  private include(directive: PlacedDirective, file: Reading): void {
    // `#include MACRO` under an `#if` is a hook for a user's settings, and not a header that the code relies on.
    const { name, isQuoted } = includedHeader(directive) ?? { name: '', isQuoted: !directive.branch };
    const isStandard = isStandardHeader(name);
    const mayRead = name !== '' && (isQuoted || !isStandard) && this.visited.size < MAX_HEADERS;
    const header = mayRead ? this.source.headers?.(name, file.path) : undefined;
    const origin = header ? 'project' : isStandard ? 'standard' : 'unread';
    this.includes.push({ name, isQuoted, origin, directive: file.isHeader ? undefined : directive });
    if (!header || this.visited.has(header.path)) return;
    this.visited.add(header.path);
    this.headerTexts.push(header.text);
    let items = headerItems.get(header.text);
    if (!items) headerItems.set(header.text, (items = nest(sectionsOf(tokenize(header.text, this.source.language)))));
    const output = file.isHeader ? file.output : this.headerLexemes;
    this.read(items, { path: header.path, isHeader: true, output, expander: this.headerExpander }, directive.branch);
  }
}

function marker(text: string, { start, end }: Range): Lexeme {
  return { kind: 'directive', text, start, end, inDirective: true };
}

function endsStatement(lexeme: Lexeme | undefined): boolean {
  return !lexeme || lexeme.inDirective || [';', '{', '}', ':'].includes(lexeme.text);
}

function isWholeStatements(lexemes: readonly Lexeme[]): boolean {
  let depth = 0;
  const staysInside = lexemes.every(({ text }) => (depth += NESTING[text] ?? 0) >= 0);
  const continuesOrLabels = ['else', 'catch', 'case', 'default', '{'].includes(lexemes[0].text);
  return staysInside && depth === 0 && !continuesOrLabels && endsStatement(lexemes.at(-1));
}

/** `else { ... }` and no more. */
function isElseBlock([first, ...block]: readonly Lexeme[]): boolean {
  let depth = 0;
  const closing = block.findIndex(({ text }) => (depth += NESTING[text] ?? 0) === 0);
  return first.text === 'else' && block[0]?.text === '{' && closing === block.length - 1;
}
