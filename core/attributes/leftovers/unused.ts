/** Finds the definitions that nothing uses, or that only other such definitions do. */

import { memo } from '../../memo.ts';
import { need, succeeds } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { isConstant } from '../../semantics/constants.ts';
import { preambleOf } from '../../semantics/documentation.ts';
import { effectsOf, isPlainData, isPure } from '../../semantics/effects.ts';
import { hasMain, isExported, isVisibleOutside } from '../../semantics/linkage.ts';
import { needPrivateMacro, ownMacros } from '../../semantics/macros/own-macros.ts';
import { needUnmentioned } from '../../semantics/mentions.ts';
import { needUnobservedName } from '../../semantics/observable-names.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isGlobalName, isReserved } from '../../semantics/standard-library.ts';
import { endOfDirective } from '../../semantics/standard/inclusion.ts';
import { isDeclaredWith, isLocal, isVariable, type NamedSymbol } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { hasUnreadHeaders, unseenMacrosIn } from '../../semantics/unseen-macros.ts';
import { allUsesOf, isInHeaders, wordTokens } from '../../semantics/words.ts';
import { declaredBy, hasModifier, type Declared } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { at, contains, outermostOf, overlapping, type Range } from '../../syntax/ranges.ts';
import { outermostFunction } from '../../syntax/shapes.ts';
import { ATTRIBUTE_NODES } from '../variables/declarators.ts';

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

function needInertVariable(symbol: NamedSymbol, { declaration, declarator, initializer }: Declared): void {
  const isJava = declaration.tree.language === 'java';
  const type = typeOfSymbol(symbol);
  need(!type.isVolatile && !declaration.child('type')?.child('body'), 'its declaration does more than declare it');
  need(declaration.tree.language !== 'cpp' || isPlainData(type), 'its constructor may have an effect');
  const parts = isJava
    ? [initializer ?? []].flat()
    : [
        ...declarator.find('array_declarator').flatMap((one) => one.child('size') ?? []),
        ...(initializer ? [initializer] : []),
      ];
  const isInert = (part: Node): boolean => isConstant(part) || (isPure(part) && !(isJava && effectsOf(part).mayFail));
  need(parts.every(isInert), 'its initialiser may have an effect');
  // Java rejects a `catch` of a checked exception that nothing in its `try` declares.
  const hasCall = parts.some((part) => part.find('call_expression', 'new_expression').length > 0);
  const isCaught = isJava && declaration.enclosing('try_statement', 'try_with_resources_statement');
  need(!hasCall || !isCaught, 'a `catch` may depend on its initialiser');
}

/** Such a template's static member is initialised, at the program's start, only if some code names it. */
const hasSelfRegisteringTemplate = memo(({ tree, headers }: Program): boolean => {
  const isStaticMember = (declaration: Node): boolean =>
    !outermostFunction(declaration) &&
    !hasModifier(declaration, 'constexpr') &&
    (declaration.type === 'declaration' || hasModifier(declaration, 'static'));
  const runsCode = (declaration: Node): boolean =>
    declaredBy(declaration).some(({ initializer }) => initializer && !isConstant(initializer) && !isPure(initializer));
  return [tree, ...(headers ? [headers.tree] : [])]
    .flatMap((one) => one.ofType('declaration', 'field_declaration'))
    .some((one) => one.enclosing('template_declaration') && isStaticMember(one) && runsCode(one));
});

/** `#pragma omp declare simd` and its like apply to whatever follows them. */
function isUnderPragma(program: Program, declaration: Node): boolean {
  const [nearest] = preambleOf(program, declaration)
    .filter(({ inDirective }) => inDirective)
    .slice(-1);
  const directive = nearest && overlapping(program.preprocessed.directives, nearest)[0];
  return (
    directive?.name === 'pragma' &&
    !/^(once|GCC|clang|warning|comment|(end)?region|mark|pack)$/.test(directive.operands[0]?.text ?? '')
  );
}

/** `typedef struct node { ... } Node;` may be needed for its `struct node`. In C, so may a struct for one inside it. */
function declaresUsedTag(declaration: Node): boolean {
  if (declaration.type === 'function_definition') return false;
  return declaration.find('struct_specifier', 'union_specifier', 'class_specifier').some((tag) => {
    const uses = tag === declaration ? [] : declaration.tree.named(tag.child('name')?.token ?? '');
    const declaresIt = tag.child('body') !== undefined || uses[0]?.parent === tag;
    return declaresIt && uses.some((use) => !declaration.holds(use));
  });
}

function needRemovable(symbol: NamedSymbol): void {
  const [declared] = symbol.declarations;
  const { declaration } = declared;
  const program = programOf(declaration);
  needUnobservedName(symbol);
  allUsesOf(symbol);
  needClearView(program, declaration);
  need(declaration.find(...ATTRIBUTE_NODES).length === 0, 'it has an attribute');
  need(!isUnderPragma(program, declaration), 'a pragma applies to it');
  const mayInstantiate = declaration.find('template_argument_list', 'call_expression').length > 0;
  need(!mayInstantiate || !hasSelfRegisteringTemplate(program), 'it may instantiate a static member with an effect');
  const isHook = isGlobalName(symbol.name) || /^(swap|begin|end|get|hash_value)$/.test(symbol.name);
  const isFoundByLibrary = program.language !== 'java' && !isLocal(symbol) && symbol.kind !== 'type' && isHook;
  const isSpecialisation = declared.name.parent?.type === 'template_type' || isReserved(symbol.name);
  need(
    !isFoundByLibrary && !isSpecialisation && !/^(main|serial\w+)$/.test(symbol.name),
    'the library may look it up by name',
  );
  need(!isLocal(symbol) || isDeclaredWith(symbol, 'extern') === false, 'it is declared `extern`');
  need(isLocal(symbol) || !hasUnreadHeaders(program), 'a header that was not found may use it');
  if (isVariable(symbol)) needInertVariable(symbol, declared);
  const hasStaticState =
    symbol.kind === 'type' &&
    program.language !== 'java' &&
    declaration.find('storage_class_specifier', 'friend_declaration', 'enumerator').length > 0;
  need(!hasStaticState && !declaresUsedTag(declaration), 'it declares more than a type');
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
      const needRemovable = (): void => {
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
        needRemovable,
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
