import { ifPossible, need } from '../../refusal.ts';
import { hasAttribute } from '../../semantics/declaration-attributes.ts';
import { isExported } from '../../semantics/linkage.ts';
import { needSameMeaningAt } from '../../semantics/lookup.ts';
import { needSameLookupAt } from '../../semantics/namespaces.ts';
import { programOf } from '../../semantics/program.ts';
import type { NamedSymbol } from '../../semantics/symbols.ts';
import { needNoUnseenMacros, needOutsideUnseenMacros } from '../../semantics/unseen-macros.ts';
import { allUsesOf, isInHeaders, tokenOf, wordTokens } from '../../semantics/words.ts';
import { vet } from '../../style/vet.ts';
import { declaredBy } from '../../syntax/declarations.ts';
import type { Edit } from '../../syntax/edits.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rewrite } from '../attribute.ts';
import { declaratorText, withDeclarators } from '../variables/declarators.ts';
import { needNoCommaInLibraryMacro } from './library-macros.ts';
import { removeDefinition } from './preamble.ts';

/** Refuses unless the text of `code`, part of the symbol's definition, can stand in for each of these uses. */
function needSameTextAt(code: Node, uses: readonly Node[]): void {
  const program = programOf(code);
  needNoUnseenMacros(code);
  for (const use of uses) {
    needSameMeaningAt(code, use);
    needSameLookupAt(code, use);
  }
  for (const word of code.text.match(/\w+/g) ?? []) {
    const isSettled = wordTokens(program, word).every(({ inDirective, start }) => !inDirective || start < code.start);
    need(isSettled || !program.preprocessed.macros.has(word), `\`${word}\` is a macro`);
  }
}

export function isUnused(symbol: NamedSymbol): boolean {
  const [{ name }] = symbol.declarations;
  return ifPossible(() => allUsesOf(symbol).every((use) => use === name)) ?? false;
}

/** Replaces each use of an alias or a constant by what `editFor` makes of `meaning`, and drops its declarator. */
export function spellOut(symbol: NamedSymbol, meaning: Node, editFor: (use: Node) => Edit): Rewrite {
  const [declared, ...others] = symbol.declarations;
  const program = programOf(meaning);
  const { macros, expander } = program.preprocessed;
  need(others.length === 0, 'it is declared more than once');
  need(!hasAttribute(declared.declaration), 'it has an attribute');
  need(!isExported(symbol) && !isInHeaders(program, symbol.name), 'another file could use it');
  const isIncludedLater = program.preprocessed.includes.some(
    ({ origin, directive }) => origin === 'unread' && directive && directive.start > meaning.start,
  );
  need(!isIncludedLater, 'a header that was not found may use it');
  const isInMacro = [...macros.definitions.values()]
    .flat()
    .some(({ body }) => body.some(({ text }) => text === symbol.name));
  need(!isInMacro, 'a macro uses it');
  const uses = allUsesOf(symbol).filter((use) => use !== declared.name);
  needSameTextAt(meaning, uses);
  const edits = uses.map((use) => {
    const [edit, token] = [editFor(use), tokenOf(use)];
    need(token && !expander.quoted.has(token), 'a macro quotes its name');
    needOutsideUnseenMacros(use);
    const isInArgument = use.tree.lexemes[use.first].invocation !== undefined;
    need(!isInArgument || !edit.text.includes(','), "a comma would split a macro's argument");
    needNoCommaInLibraryMacro(use, edit.text);
    return edit;
  });
  for (const edit of edits) vet(program, { edits: [edit], liberties: ['macro-arguments', 'macro-names'] });
  const { declaration } = declared;
  const isAlone = declaredBy(declaration).length <= 1;
  const removal = isAlone
    ? removeDefinition(program.text, declaration.range)
    : withDeclarators(declaration, (one) => (one.name === declared.name ? undefined : declaratorText(one)));
  return {
    edits: [removal, ...edits],
    liberties: ['macro-arguments', 'macro-names', 'directives'],
    isIndependent: true,
    // What one spells out must not be what another is removing.
    claims: [
      { name: symbol.name, start: 0, end: program.text.length },
      ...meaning.find('identifier', 'type_identifier').map(({ token, start, end }) => ({ name: token, start, end })),
    ],
  };
}
