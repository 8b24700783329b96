import { bisector } from 'd3-array';
import { memo } from '../memo.ts';
import { need } from '../refusal.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { contains } from '../syntax/ranges.ts';
import { UNREAD } from './blind-spots.ts';
import { lookUp } from './lookup.ts';
import type { Macro } from './macros/macro-table.ts';
import { meaningOf } from './names.ts';
import { programOf, type Program } from './program.ts';
import { isStandardName } from './standard-library.ts';

/** A name that is, or may be, a macro that the tree does not show expanded; or the first token of unread code. */
export interface UnseenMacro {
  name: Node;
  /** Every token that its definitions could bring in, or nothing if we have not read them. */
  tokens?: ReadonlySet<string>;
}

/** A name that says that it jumps, as `g_return_if_fail`, `skip_unless` and `TRY` do. */
const NAMES_JUMP = [
  /(^|_)((return|goto|continue|break)(_|$)|(skip|bail|next)_(if|unless|on)(_|$))/i,
  /(^|_)(TRY|OR_[A-Z]+)(_|$)/,
];

function namesJump(word: string): boolean {
  return NAMES_JUMP.some((pattern) => pattern.test(word));
}

export function hasUnreadHeaders({ preprocessed }: Program): boolean {
  return preprocessed.includes.some(({ origin }) => origin === 'unread');
}

/** The tokens in these macros' bodies, and in the bodies of the macros that those name. */
export function tokensBehind(macros: readonly Macro[], program: Program): Set<string> {
  const found = new Set<string>();
  const pending = [...macros];
  for (let macro = pending.pop(); macro; macro = pending.pop()) {
    for (const { text } of macro.body) {
      if (found.has(text) || macro.parameters?.includes(text)) continue;
      found.add(text);
      pending.push(...(program.preprocessed.macros.definitions.get(text) ?? []));
    }
  }
  return found;
}

function unreadCodeIn({ tree }: Program): UnseenMacro[] {
  return [...tree.unread].map(([{ children, parent }, { isHead }]) => {
    // The tree takes such a head for a loop, but a jump in its body may be meant for one further out.
    const jumps = isHead ? (parent?.find('break_statement', 'continue_statement') ?? []) : [];
    const tokens = [...children, ...jumps.map((jump) => jump.children[0])].map(({ token }) => token);
    return { name: children[0], tokens: new Set(tokens) };
  });
}

function isUnread(name: Node): boolean {
  return name.parent !== undefined && name.tree.unread.has(name.parent);
}

/** Whether nothing declares it. One that only decorates a declaration brings in no code. */
function mayBeUnknownMacro(name: Node): boolean {
  const standIn = name.parent && name.tree.unread.get(name.parent);
  const isInDoubt = standIn !== undefined || programOf(name).scopes.isUncertain(name);
  if (!isInDoubt || name.type !== 'identifier') return name.type === 'identifier' && meaningOf(name) === 'outside';
  const declaration = lookUp(name.token, name)?.declarations[0].declaration;
  return (standIn?.text !== '' || standIn.standsAlone === true) && (!declaration || declaration.type === 'ERROR');
}

const unseenMacros = memo((program: Program): UnseenMacro[] => {
  const found = unreadCodeIn(program);
  if (program.language === 'java') return found;
  const { expander, includes } = program.preprocessed;
  // Libraries keep to capitals for macros that are more than a function; a project's own header may not.
  const lacksOwnHeader = includes.some(({ origin, isQuoted }) => origin === 'unread' && isQuoted);
  for (const [text, names] of program.tree.names) {
    const isMacroName = program.preprocessed.macros.has(text);
    const looksLikeMacro = /^_?[A-Z][A-Z\d_]+$/.test(text) || namesJump(text);
    const isSuspect =
      (lacksOwnHeader || looksLikeMacro) &&
      !isStandardName(text, program.language) &&
      !KEYWORDS[program.language].has(text);
    for (const name of isMacroName || isSuspect ? names : []) {
      const candidates = expander.uncertain.get(program.tree.lexemes[name.first]);
      if (candidates) found.push({ name, tokens: tokensBehind(candidates, program) });
      else if (isSuspect && mayBeUnknownMacro(name)) found.push({ name });
    }
  }
  return found.sort((a, b) => a.name.first - b.name.first);
});

const byPosition = bisector<UnseenMacro, number>(({ name }) => name.first);

export function unseenMacrosIn(node: Node): UnseenMacro[] {
  const all = unseenMacros(programOf(node));
  return all.slice(byPosition.left(all, node.first), byPosition.right(all, node.last));
}

const unseenByName = memo((program: Program) => new Map(unseenMacros(program).map((macro) => [macro.name, macro])));

export function unseenMacroAt(name: Node): UnseenMacro | undefined {
  return unseenByName(programOf(name)).get(name);
}

function reasonFor({ name, tokens }: UnseenMacro): string {
  if (tokens && isUnread(name)) return UNREAD;
  return tokens
    ? `the macro \`${name.token}\` differs between configurations`
    : `\`${name.token}\` may be a macro from a header that was not found`;
}

/** For a rewrite that moves code or drops braces: an unseen macro could be several statements, or half of one. */
export function needNoUnseenMacros(node: Node): void {
  const [macro] = unseenMacrosIn(node);
  need(!macro, macro && reasonFor(macro));
}

/** Refuses if an unseen macro in `node` could bring in one of these tokens: a variable's name, or `continue`. */
export function needNoUnseenToken(node: Node, ...tokens: string[]): void {
  const isJump = tokens.every((token) => /^(break|continue|return|goto)$/.test(token));
  const macro = unseenMacrosIn(node).find(({ name, tokens: behind }) => {
    if (behind) return tokens.some((token) => behind.has(token)) || (!isJump && behind.has('##'));
    const use = name.field === 'function' ? name.parent : name;
    return !isJump || isUnread(name) || namesJump(name.token) || use?.parent?.type === 'expression_statement';
  });
  need(!macro, macro ? reasonFor(macro) : '');
}

/** The unseen macro in whose arguments a node stands. It may repeat them, quote them or leave out parentheses. */
export function unseenMacroAround(node: Node): UnseenMacro | undefined {
  if (unseenMacros(programOf(node)).length === 0) return undefined;
  for (let call = node.enclosing('call_expression'); call; call = call.enclosing('call_expression')) {
    const callee = call.child('function');
    const macro = callee && !contains(callee, node) ? unseenMacroAt(callee) : undefined;
    if (macro) return macro;
  }
  return undefined;
}

export function needOutsideUnseenMacros(node: Node): void {
  const macro = unseenMacroAround(node);
  need(!macro, macro ? reasonFor(macro) : '');
}
