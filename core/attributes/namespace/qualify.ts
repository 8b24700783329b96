/** Removes `using namespace std;`, and writes `std::` wherever it was at work. */

import { need } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { isHeader } from '../../semantics/linkage.ts';
import { ownMacros } from '../../semantics/macros/own-macros.ts';
import { pragmaWordsOf } from '../../semantics/mentions.ts';
import { meaningOf } from '../../semantics/names.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isGlobalName, isGnuName, isStandardMacro } from '../../semantics/standard-library.ts';
import { GCC_HELPERS, homesOf } from '../../semantics/standard/homes.ts';
import { brings } from '../../semantics/standard/inclusion.ts';
import { fitsCFunction, isOverloadedForLocales, isOverloadedForNumbers } from '../../semantics/standard/overloads.ts';
import {
  callOf,
  isQualified,
  isQualifiedByStd,
  libraryWordsOf,
  usingDirectives,
} from '../../semantics/standard/usage.ts';
import type { NamedSymbol } from '../../semantics/symbols.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { typeOfDeclared } from '../../semantics/type-of-declaration.ts';
import { areSameType, valueType } from '../../semantics/types.ts';
import { hasUnreadHeaders, tokensBehind, unseenMacroAround } from '../../semantics/unseen-macros.ts';
import { tokenOf } from '../../semantics/words.ts';
import { declaredBy, parametersOf } from '../../syntax/declarations.ts';
import { insert, replace } from '../../syntax/edits.ts';
import { KEYWORDS, words } from '../../syntax/keywords.ts';
import type { Node } from '../../syntax/node.ts';
import { overlapping } from '../../syntax/ranges.ts';
import { argumentsOf } from '../../syntax/shapes.ts';
import type { Token } from '../../syntax/tokens.ts';
import type { Rewrite } from '../attribute.ts';
import { removeDefinition } from '../definitions/preamble.ts';
import { hasFriendNamed, mayMeanRival } from './rivals.ts';

/** Words of OpenMP that `std` has too. */
const PRAGMA_KEYWORDS = words('atomic barrier flush map max min');

/** Overload resolution prefers a plain function that fits exactly to any of the library's templates. */
function callsOwnExactly(name: Node, symbol: NamedSymbol): boolean {
  const call = callOf(name);
  if (!call || name.parent !== call) return false;
  const values = argumentsOf(call).map((value) => valueType(typeOf(value), 'cpp'));
  return symbol.declarations.some(({ declaration, name: declared }) => {
    const types = parametersOf(declaration).flatMap(declaredBy).map(typeOfDeclared);
    const isPlain = declared.first < name.first && declaration.parent?.type !== 'template_declaration';
    return (
      isPlain &&
      types.length === values.length &&
      types.every((type, index) => !type.isReference && areSameType(type, values[index]))
    );
  });
}

/** For a name that C has too, whether this use needs C++'s overloads. */
function needsOverloads(name: Node): boolean {
  const values = argumentsOf(callOf(name) ?? name);
  if (name.token === 'remove') return values.length !== 1;
  if (name.token === 'getline') return typeOf(values[0]).kind !== 'pointer';
  if (isOverloadedForLocales(name.token)) return values.length === 2;
  return isOverloadedForNumbers(name.token) && !fitsCFunction(name);
}

function isInStd(name: string, headers: readonly string[]): boolean {
  return brings(headers, name, 'std') || GCC_HELPERS.has(name);
}

function needsStd(name: Node, headers: readonly string[]): boolean {
  const { token } = name;
  const meaning = meaningOf(name);
  if (isQualifiedByStd(name) || name.enclosing('namespace_definition')?.child('name')?.token === 'std') return false;
  if (token === 'std' || programOf(name).scopes.declared.has(name)) return false;
  if (!isInStd(token, headers)) {
    const isKnown =
      isGlobalName(token) ||
      (isStandardMacro(token) && !/^__(?!builtin|u?int|typeof|float|gnu|asm|attr|func)[a-z]/.test(token)) ||
      isGnuName(token) ||
      KEYWORDS.cpp.has(token);
    need(meaning !== 'outside' || isKnown, `it is not known where \`${token}\` comes from`);
    return false;
  }
  need(meaning !== 'doubt', `it is not certain what each \`${token}\` refers to`);
  if (meaning !== 'outside') {
    need(callsOwnExactly(name, meaning), `the program's own \`${token}\` competes with the library's`);
    return false;
  }
  if (brings(headers, token, 'global', 'macro') && !needsOverloads(name)) return false;
  need(!isQualified(name), `\`::${token}\` is found through the directive`);
  const program = programOf(name);
  need(!hasFriendNamed(program, token), `the program's own \`${token}\` competes with the library's`);
  need(!mayMeanRival(program, name), `\`${token}\` may come from another namespace`);
  return true;
}

/** A macro that is not expanded has no tree, so only its tokens can tell. */
function bodyTokensToQualify(program: Program, headers: readonly string[]): Token[] {
  const { expander, macros } = program.preprocessed;
  const uncertain = new Set([...expander.uncertain.values()].flat());
  const behind = tokensBehind([...uncertain], program);
  const expanded = new Set(expander.uses.flatMap((use) => use.macros));
  const declared = new Set(program.scopes.symbols.map(({ name }) => name));
  return ownMacros(program).flatMap((macro) => {
    const isLive = uncertain.has(macro) || behind.has(macro.name);
    if (!isLive && expanded.has(macro)) return [];
    return macro.body.filter(({ text }, index) => {
      const isOwn =
        macros.has(text) ||
        macro.parameters?.includes(text) ||
        /^(\.|->|::|##?)$/.test(macro.body[index - 1]?.text ?? '');
      if (isOwn || !isInStd(text, headers) || (isGlobalName(text) && !isOverloadedForNumbers(text))) return false;
      need(!isLive || !declared.has(text), `it is not certain what each \`${text}\` refers to`);
      return !declared.has(text) && (isLive || macro.body.length > 1 || homesOf(text, 'cpp').length > 0);
    });
  });
}

export function qualify(program: Program): Rewrite {
  const { tree, text, preprocessed } = program;
  const directives = usingDirectives(program);
  need(!isHeader(program), 'files that include this one may rely on it');
  const isReliedOn = preprocessed.includes.some(
    ({ origin, directive }) => origin !== 'standard' && (directive?.start ?? 0) > directives[0].start,
  );
  need(!isReliedOn && !hasUnreadHeaders(program), 'another header may rely on it');
  needClearView(program, tree.root);
  const headers = preprocessed.includes.map(({ name }) => name);
  const inPragma = pragmaWordsOf(program).find((word) => isInStd(word, headers) && !PRAGMA_KEYWORDS.has(word));
  need(!inPragma, `a pragma names \`${inPragma}\``);

  // A macro can bring one token of the text to several places, and all of them must agree.
  const verdicts = new Map(bodyTokensToQualify(program, headers).map(({ start }) => [start, true]));
  for (const name of [...libraryWordsOf(program).values()].flat()) {
    const [lexeme, isNeeded] = [tree.lexemes[name.first], needsStd(name, headers)];
    const token =
      tokenOf(name) ?? overlapping(program.tokens, lexeme).find((one) => one.inDirective && one.text === name.token);
    need(
      !isNeeded || (token && !preprocessed.expander.quoted.has(token)),
      `a macro quotes or pastes \`${name.token}\``,
    );
    if (isNeeded) needOutsideQuotingMacros(name);
    if (!token) continue;
    need((verdicts.get(token.start) ?? isNeeded) === isNeeded, `a macro uses \`${name.token}\` in several ways`);
    verdicts.set(token.start, isNeeded);
  }
  const isElsewhere = tree.lexemes.some(
    (lexeme, index) =>
      lexeme.invocation &&
      verdicts.get(lexeme.start) &&
      text.startsWith(lexeme.text, lexeme.start) &&
      /^(\.|->|::)$/.test(tree.lexemes[index - 1]?.text),
  );
  need(!isElsewhere, 'a macro uses a name in several ways');

  const hasSuffixes = tree.ofType('user_defined_literal').some(({ spelling }) => !/ _\w*$/.test(spelling));
  const removals = directives.map((directive) =>
    hasSuffixes ? replace(directive.range, 'using namespace std::literals;') : removeDefinition(text, directive.range),
  );
  const prefixes = [...verdicts].flatMap(([start, isNeeded]) => (isNeeded ? insert(start, 'std::') : []));
  return { edits: [...removals, ...prefixes], liberties: ['directives', 'macro-arguments'] };
}

function needOutsideQuotingMacros(name: Node): void {
  const macro = unseenMacroAround(name);
  need(
    !macro || (macro.tokens && !macro.tokens.has('#') && !macro.tokens.has('##')),
    `a macro may quote \`${name.token}\``,
  );
}
