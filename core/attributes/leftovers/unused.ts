/** Finds the definitions that nothing uses, or that only other such definitions do. */

import { memo } from '../../memo.ts';
import { need, succeeds } from '../../refusal.ts';
import { hasMain, isExported, isVisibleOutside } from '../../semantics/linkage.ts';
import { needPrivateMacro, ownMacros } from '../../semantics/macros/own-macros.ts';
import { needUnmentioned } from '../../semantics/mentions.ts';
import type { Program } from '../../semantics/program.ts';
import { endOfDirective } from '../../semantics/standard/inclusion.ts';
import { isDeclaredWith, isLocal, type NamedSymbol } from '../../semantics/symbols.ts';
import { unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { isInHeaders, wordTokens } from '../../semantics/words.ts';
import type { Declared } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { at, contains, outermostOf, overlapping, type Range } from '../../syntax/ranges.ts';
import { needRemovable } from './removable.ts';

export interface Leftover extends Range {
  /** Where the program names it. */
  mentions: readonly Range[];
  /** Refuses if it cannot go even though nothing names it. */
  needRemovable(): void;
  /** Such as "the function `f`". */
  description: string;
  declared?: Declared;
}

const HOLDERS = /^(translation_unit|declaration_list|block|class_body|preproc_(if|elif|else))$/;

/** With its `template`, and the `;` after a class. */
function wholeDefinition(declaration: Node): Range {
  const outer = declaration.parent?.type === 'template_declaration' ? declaration.parent : declaration;
  const isClass = declaration.type.endsWith('_specifier') && outer.next?.type === ';';
  return { start: outer.start, end: isClass ? (outer.next as Node).end : outer.end };
}

function isCandidate(symbol: NamedSymbol, program: Program): boolean {
  const [{ declaration }, ...others] = symbol.declarations;
  if (others.length > 0 || declaration.tree !== program.tree || !declaration.isWritten || symbol.isTentative)
    return false;
  if (!/^(variable|field|function|type)$/.test(symbol.kind) || symbol.name === 'main') return false;
  const holder = declaration.parent?.type === 'template_declaration' ? declaration.parent.parent : declaration.parent;
  if (!HOLDERS.test(holder?.type ?? '') || /^(for_each|enum)_/.test(declaration.type)) return false;
  if (program.language !== 'java') return symbol.scope.kind !== 'class';
  return (
    symbol.kind !== 'type' ||
    declaration.find('function_definition').every((method) => method.child('name')?.token !== 'main')
  );
}

function mentionsOf(name: string, program: Program, within?: Node): Range[] {
  const pasted = program.tree.named(name, within).filter((node) => !node.startsOutsideMacros);
  return [...wordTokens(program, name, within), ...pasted];
}

/** A file without a `main`, and a public class, are there to be used by others, whatever the user vouches for. */
function isOffered(symbol: NamedSymbol, program: Program): boolean {
  if (isLocal(symbol)) return false;
  if (symbol.kind === 'type' && symbol.scope.kind === 'file' && isDeclaredWith(symbol, 'public')) return true;
  return (hasMain(program) ? isExported : isVisibleOutside)(symbol) || isInHeaders(program, symbol.name);
}

function nounFor({ kind, scope }: NamedSymbol): string {
  return kind === 'function' && scope.kind === 'class' ? 'method' : kind;
}

function candidatesOf(program: Program): Leftover[] {
  const symbols = program.scopes.symbols.filter((symbol) => isCandidate(symbol, program));
  const definitions = symbols.flatMap((symbol): Leftover[] => {
    if (isOffered(symbol, program)) return [];
    const [declared] = symbol.declarations;
    const { declaration, declarator } = declared;
    const hasSiblings = declaration.children.some(({ type }) => type === ',');
    const range = hasSiblings ? { start: declarator.start, end: declarator.end } : wholeDefinition(declaration);
    const mentions = mentionsOf(symbol.name, program, isLocal(symbol) ? symbol.scope.node : undefined);
    const description = `the ${nounFor(symbol)} \`${symbol.name}\``;
    return [{ ...range, mentions, declared, description, needRemovable: () => needRemovable(symbol) }];
  });
  const macros = ownMacros(program)
    .filter((macro) => macro.body.length > 0 && succeeds(() => needPrivateMacro(program, macro)))
    .map((macro): Leftover => {
      const { start, end } = macro.directive;
      const uses = program.preprocessed.expander.quotedWords.has(macro.name) ? [at(0)] : [];
      const needMacroRemovable = (): void => {
        need(
          !unseenMacrosIn(program.tree.root).some(({ tokens }) => tokens?.has('##')),
          'a macro may paste its name together',
        );
        needUnmentioned(program, macro.name);
        endOfDirective(program, macro.directive);
      };
      return {
        start,
        end,
        mentions: [...wordTokens(program, macro.name), ...uses],
        needRemovable: needMacroRemovable,
        description: `the macro \`${macro.name}\``,
      };
    });
  return [...definitions, ...macros];
}

/** Those of the leftovers whose every mention is inside one of them. */
function unreachable(candidates: readonly Leftover[]): Leftover[] {
  const outermost = outermostOf(candidates);
  // A local is unused only if its own declaration is all that names it: its function may well be in use.
  const isInside = (mention: Range, owner: Leftover): boolean =>
    contains(owner, mention) || overlapping(outermost, mention).some((one) => !contains(one, owner));
  const left = candidates.filter((one) => one.mentions.every((mention) => isInside(mention, one)));
  return left.length === candidates.length ? left : unreachable(left);
}

export interface Unused {
  /** They can go together. In order, and none inside another. */
  removable: Leftover[];
  /** Nothing uses them, but they must stay. */
  stuck: Leftover[];
}

export const unusedIn = memo((program: Program): Unused => {
  const unnamed = unreachable(candidatesOf(program).sort((a, b) => a.start - b.start || b.end - a.end));
  const stuck = new Set(unnamed.filter((one) => !succeeds(one.needRemovable)));
  return { removable: outermostOf(unreachable(unnamed.filter((one) => !stuck.has(one)))), stuck: [...stuck] };
});
