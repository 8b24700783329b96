import { LRUCache } from 'lru-cache';
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { writtenToken } from '../syntax/lexeme.ts';
import type { Node } from '../syntax/node.ts';
import { overlapping, type Range } from '../syntax/ranges.ts';
import type { Token } from '../syntax/tokens.ts';
import { needClearView, needNoHiddenNames } from './blind-spots.ts';
import { isOperandLabel, mentionsOf, needUnmentionedSymbol } from './mentions.ts';
import { reachOf, usesOf } from './names.ts';
import { programOf, type Program } from './program.ts';
import type { NamedSymbol } from './symbols.ts';
import { needNoUnseenToken, tokensBehind } from './unseen-macros.ts';

const wordsOf = memo((program: Program) =>
  Map.groupBy(
    program.tokens.filter(({ kind }) => kind === 'word'),
    ({ text }) => text,
  ),
);

/** Wherever the user typed this word: in directives, dead `#if` arms and dropped macro arguments too. */
export function wordTokens(program: Program, word: string, within?: Range): readonly Token[] {
  const all = wordsOf(program).get(word) ?? [];
  return within ? overlapping(all, within) : all;
}

export function hasAnyWord(program: Program, some: readonly string[]): boolean {
  return some.some((word) => wordsOf(program).has(word) || program.tree.names.has(word));
}

const stringWords = memo(
  ({ tokens }: Program) =>
    new Set(tokens.filter(({ kind }) => kind === 'string').flatMap(({ text }) => text.split(/[^\p{L}\d_$]+/u))),
);

export function isInStrings(program: Program, word: string): boolean {
  return stringWords(program).has(word);
}

const headerWords = new LRUCache<string, Set<string>>({ max: 1000 });

/** What macros make in the headers, as in an included table. One that is not expanded may make any of its words. */
const expandedHeaderWords = memo((program: Program): Set<string> => {
  const { headerLexemes, macros } = program.preprocessed;
  const written = new Set(headerLexemes.filter(({ kind }) => kind === 'word').map(({ text }) => text));
  const unexpanded = [...written].flatMap((word) => macros.definitions.get(word) ?? []);
  const own = unexpanded.filter(({ isFromHeader }) => !isFromHeader);
  return written.union(tokensBehind(own, program));
});

/** Whether a header uses a macro of this file that is not expanded, and that pastes names together. */
export function mayHeadersPaste(program: Program): boolean {
  return expandedHeaderWords(program).has('##');
}

export function isInHeaders(program: Program, word: string): boolean {
  if (expandedHeaderWords(program).has(word)) return true;
  return program.preprocessed.headerTexts.some((text) => {
    let known = headerWords.get(text);
    if (!known) headerWords.set(text, (known = new Set(text.replace(/\/\*[^]*?\*\//g, ' ').match(/[\w$]+/g))));
    return known.has(word);
  });
}

/** Whether the word occurs in the file, in what its macros produce, in a pragma or the like, or in its headers. */
export function isWordUsed(program: Program, word: string): boolean {
  const isInCode = wordTokens(program, word).length > 0 || program.tree.names.has(word);
  return isInCode || mentionsOf(program, word).length > 0 || isInHeaders(program, word);
}

/** The user's token for an identifier, unless a macro's body supplied it. */
export function tokenOf(name: Node): Token | undefined {
  return writtenToken(name.tree.lexemes[name.first]);
}

/**
 * Every use of a symbol, in every configuration. Refuses if a macro, an `#if` or a parse error could hide one, or if
 * a pragma, an annotation or the like names it.
 */
export function allUsesOf(symbol: NamedSymbol): readonly Node[] {
  const reach = reachOf(symbol);
  const program = programOf(reach);
  const uses = usesOf(symbol);
  const inTree = new Set(reach.tree.named(symbol.name, reach).map(tokenOf));
  const isFileWide = reach === program.tree.root;
  for (const token of wordTokens(program, symbol.name, isFileWide ? undefined : reach)) {
    const isAccountedFor = token.inDirective || inTree.has(token) || isOperandLabel(program, token);
    need(isAccountedFor, `\`${symbol.name}\` is also in code that is not compiled`);
    if (isFileWide && !token.inDirective) needClearView(program, token);
  }
  if (!isFileWide) needNoHiddenNames(program, reach);
  needNoUnseenToken(reach, symbol.name);
  needUnmentionedSymbol(program, symbol);
  return uses;
}
