import type { Rewrite } from '../attributes/attribute.ts';
import { memo } from '../memo.ts';
import { attempt, need, Refusal } from '../refusal.ts';
import { replace } from '../syntax/edits.ts';
import { KEYWORDS } from '../syntax/keywords.ts';
import type { Node } from '../syntax/node.ts';
import { firstEndingAfter, type Range } from '../syntax/ranges.ts';
import type { Token } from '../syntax/tokens.ts';
import { parameterTagsOf } from './documentation.ts';
import { mayInheritUnseen, usesOnlyKnownClasses } from './inheritance.ts';
import { classSeenFrom, lookUp } from './lookup.ts';
import { hasUsingEnum } from './lookup-limits.ts';
import { isInAttribute, needUnmentioned, operandLabelArguments } from './mentions.ts';
import { isMemberName, knownUsesOf, meaningOf } from './names.ts';
import { needUnobservedName } from './observable-names.ts';
import { isArgumentHook, isProtocolMember } from './observable/c.ts';
import { OBJECT_METHODS } from './observable/java.ts';
import { programOf, type Program } from './program.ts';
import {
  isGlobalName,
  isNewerStdName,
  isStandardMacro,
  isStandardName,
  isStdName,
  LINKER_NAMES,
  SERIAL_HOOKS,
} from './standard-library.ts';
import { isLocal, isVariable, type NamedSymbol, type Scope } from './symbols.ts';
import { hasUnreadHeaders, needNoUnseenToken, unseenMacroAround } from './unseen-macros.ts';
import { allUsesOf, isWordUsed, tokenOf, wordTokens } from './words.ts';

const CONTEXTUAL_KEYWORDS = /^(_|var|yield|record|sealed|permits|final|override|import|module|main|defined)$/;
/** The tokens to respell, and whether they are all the tokens with that text, whatever each of them names. */
interface Occurrences {
  tokens: readonly Token[];
  isEverySuchWord: boolean;
}

function needUnquoted(program: Program, tokens: readonly Token[]): void {
  const { quoted } = program.preprocessed.expander;
  need(!tokens.some((token) => quoted.has(token)), 'a macro quotes or pastes the name');
  need(!tokens.some((token) => operandLabelArguments(program).has(token)), 'a macro labels an `asm` operand with it');
}

function byLookUp(symbol: NamedSymbol, program: Program): Occurrences {
  const uses = allUsesOf(symbol);
  const tokens = new Set(uses.map(tokenOf));
  need(!tokens.has(undefined), "a macro's body uses the name");
  const others = program.tree.named(symbol.name, symbol.scope.node).filter((name) => meaningOf(name) !== symbol);
  need(!others.some((name) => tokens.has(tokenOf(name))), 'a macro uses the name for two things');
  const isQuoted = uses.some((use) => ['#', '##'].some((operator) => unseenMacroAround(use)?.tokens?.has(operator)));
  need(!isQuoted, 'a macro quotes or pastes the name');
  if (!isLocal(symbol)) {
    need(!wordTokens(program, symbol.name).some((token) => token.inDirective), "a macro's body uses the name");
    // Overrides, and templates that call the member on any type, tie it to others of its name.
    const hasNamesake = program.scopes.symbols.some(
      (other) => other !== symbol && other.name === symbol.name && other.kind === symbol.kind,
    );
    need(symbol.kind !== 'function' || !hasNamesake, 'another class has a method of that name');
    need(!isProtocolMember(symbol.name, symbol), 'the library may look it up by name');
  }
  return { tokens: [...tokens] as Token[], isEverySuchWord: false };
}

/** A word that only this file knows can be respelled wherever it stands, without knowing what each use refers to. */
function bySpelling({ name }: NamedSymbol, program: Program): Occurrences {
  const { language, preprocessed, tree, scopes } = program;
  const knowsLibraries = language === 'java' ? usesOnlyKnownClasses(program) : !hasUnreadHeaders(program);
  need(knowsLibraries && !isStandardName(name, language), 'a library may use the same name');
  need(
    !preprocessed.macros.has(name) && !preprocessed.expander.quotedWords.has(name),
    'a macro quotes or pastes the name',
  );
  for (const namesake of scopes.symbols.filter((other) => other.name === name)) {
    need(isVariable(namesake) || namesake.kind === 'function', 'a type or constant has the same name');
    needUnobservedName(namesake);
  }
  needNoUnseenToken(tree.root, '##');
  needUnmentioned(program, name);
  const isQuoted = tree.named(name).some((use) => unseenMacroAround(use)?.tokens?.has('#'));
  const isOddlyPlaced = tree.named(name).some((use) => use.enclosing('package_declaration', 'import_declaration'));
  need(!isQuoted && !isOddlyPlaced, 'the name is also used in another way');
  const tokens = wordTokens(program, name);
  need(!tokens.some((token) => isInAttribute(program, token)), 'an attribute or an `asm` has the same word');
  const isInOtherDirective = (token: Token): boolean =>
    preprocessed.directives[firstEndingAfter(preprocessed.directives, token.start)].name !== 'define';
  need(!tokens.some((token) => token.inDirective && isInOtherDirective(token)), 'a directive uses the name');
  return { tokens, isEverySuchWord: true };
}

const occurrencesOf = memo((symbol: NamedSymbol): Occurrences | Refusal =>
  attempt(() => {
    const program = programOf(symbol.scope.node);
    needUnobservedName(symbol);
    const scoped = attempt(() => byLookUp(symbol, program));
    const spelled = scoped instanceof Refusal && !isLocal(symbol) ? attempt(() => bySpelling(symbol, program)) : scoped;
    if (spelled instanceof Refusal) throw scoped;
    needUnquoted(program, spelled.tokens);
    return spelled;
  }),
);

/** Refuses if the symbol cannot be renamed to anything. */
export function needRenamable(symbol: NamedSymbol): Occurrences {
  const found = occurrencesOf(symbol);
  if (found instanceof Refusal) throw found;
  return found;
}

const poisonedNames = memo(({ preprocessed }: Program): Set<string> => {
  const pragmas = preprocessed.directives.filter(
    ({ name, operands }) => name === 'pragma' && operands[1]?.text === 'poison',
  );
  return new Set(pragmas.flatMap(({ operands }) => operands.slice(2)).map(({ text }) => text));
});

/** Why `name` cannot be declared anywhere in this file, if it cannot. */
export function whyNotAName(name: string, program: Program): string | undefined {
  const { language } = program;
  if (!/^[A-Za-z_]\w*$/.test(name)) return `\`${name}\` is not a portable name`;
  // C code is often compiled as C++ too.
  if (KEYWORDS[language].has(name) || (language === 'c' && KEYWORDS.cpp.has(name)) || CONTEXTUAL_KEYWORDS.test(name))
    return `\`${name}\` is a keyword`;
  if (language === 'java') return undefined;
  if (program.preprocessed.macros.has(name) || isStandardMacro(name)) return `\`${name}\` is a macro`;
  if (poisonedNames(program).has(name)) return `a pragma forbids \`${name}\``;
  const isTested = wordTokens(program, name).some((token) => token.inDirective && /^[A-Z_\d]{2,}$/.test(name));
  return isTested || (hasUnreadHeaders(program) && /^[A-Z_\d]{2,}$/.test(name))
    ? `\`${name}\` may be a macro`
    : undefined;
}

/** Why `name` cannot be given to something new at file scope, if it cannot. */
export function whyNotAGlobalName(name: string, program: Program): string | undefined {
  if (isWordUsed(program, name)) return `\`${name}\` is already in use`;
  if (program.language !== 'java') {
    if (
      isGlobalName(name) ||
      (program.language === 'cpp' && (isStdName(name) || isNewerStdName(name))) ||
      LINKER_NAMES.has(name)
    )
      return `the library has a \`${name}\``;
    if (hasUnreadHeaders(program)) return 'a header that was not found may declare the new name';
  }
  return whyNotAName(name, program);
}

/** Where a local of this name would matter. */
export function rangeOf(symbol: NamedSymbol): Range {
  const { scope, declarations } = symbol;
  if (!isLocal(symbol)) return scope.node.tree.root;
  return {
    start: symbol.kind === 'parameter' ? scope.node.start : declarations[0].declaration.start,
    end: scope.node.end,
  };
}

function whyNotALocalName(symbol: NamedSymbol, name: string, program: Program): string | undefined {
  const {
    scope,
    declarations: [{ name: place, declaration }],
  } = symbol;
  const from = symbol.kind === 'parameter' ? scope.node.first : declaration.first;
  const isInTheWay = (other: Node): boolean =>
    (other.first >= from && !isMemberName(other)) ||
    other.enclosing('using_declaration', 'namespace_alias_definition') !== undefined;
  const isMet = program.tree.named(name, scope.node).some(isInTheWay);
  const hidden = lookUp(name, place);
  // Hiding a field is everyday Java; hiding anything else is an error there, and a warning in C.
  const hides = hidden !== undefined && (program.language !== 'java' || hidden.kind !== 'field');
  if (isMet || hides || scope.symbols.has(name)) return `\`${name}\` is already in use`;
  if (hasUsingEnum(scope.node) && isWordUsed(program, name)) return `\`${name}\` is already in use`;
  const isHiddenFromTree =
    wordTokens(program, name, rangeOf(symbol)).length > program.tree.named(name, scope.node).length;
  if (isHiddenFromTree) return `\`${name}\` is already in use`;
  for (const use of knownUsesOf(symbol)) {
    for (let inner: Scope | undefined = program.scopes.around(use); inner && inner !== scope; inner = inner.parent) {
      const body = classSeenFrom(inner);
      const inherits =
        body && (body === 'unseen' || mayInheritUnseen(body, name, 'value') || lookUp(name, use) !== hidden);
      if (inherits) return `an inner class may inherit a \`${name}\``;
    }
  }
  return whyNotAName(name, program);
}

function whyNotAMemberName(symbol: NamedSymbol, name: string, program: Program): string | undefined {
  if (isWordUsed(program, name)) return `\`${name}\` is already in use`;
  const isJava = program.language === 'java';
  const space = isJava && symbol.kind === 'function' ? 'method' : 'value';
  const bodies = [...program.scopes.opened.values()].filter((scope) => scope.kind === 'class');
  const isInherited = bodies.some((body) => mayInheritUnseen(body, name, space));
  const isJavaHook = symbol.kind === 'function' && (OBJECT_METHODS.has(name) || /^(read|write)(Object|Re)/.test(name));
  const isLookedUp = isJava
    ? isJavaHook || SERIAL_HOOKS.has(name)
    : isProtocolMember(name, symbol) || (symbol.kind === 'function' && isStandardName(name, 'cpp'));
  return isInherited || isLookedUp ? `the library may use a member called \`${name}\`` : whyNotAName(name, program);
}

/** Cheap enough to try many names. */
export function whyNotRenamedTo(symbol: NamedSymbol, name: string): string | undefined {
  const program = programOf(symbol.scope.node);
  if (isLocal(symbol)) return whyNotALocalName(symbol, name, program);
  const isMember = symbol.scope.kind === 'class';
  if (!isMember && isArgumentHook(name, symbol, program)) return `the library may call a \`${name}\``;
  const isBoth = needRenamable(symbol).isEverySuchWord;
  const isGlobal = !isMember || (isBoth && program.scopes.file.symbols.has(symbol.name));
  return (
    (isGlobal ? whyNotAGlobalName(name, program) : undefined) ??
    (isMember || isBoth ? whyNotAMemberName(symbol, name, program) : undefined)
  );
}

export function rename(symbol: NamedSymbol, to: string): Rewrite {
  const program = programOf(symbol.scope.node);
  const { tokens, isEverySuchWord } = needRenamable(symbol);
  const obstacle = whyNotRenamedTo(symbol, to);
  need(!obstacle, obstacle ?? '');
  needNoUnseenToken(isLocal(symbol) ? symbol.scope.node : program.tree.root, to);
  const { start, end } = rangeOf(symbol);
  return {
    edits: [...tokens, ...parameterTagsOf(program, symbol)].map((range) => replace(range, to)),
    claims: [{ name: to, start, end }],
    liberties: ['macro-arguments', 'directives', 'comments', ...(isEverySuchWord ? (['parse-errors'] as const) : [])],
  };
}
