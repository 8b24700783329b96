/** What a definition may do besides giving a name. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { isConstant } from '../../semantics/constants.ts';
import { hidesEffects, mayThrowWhenConstructed } from '../../semantics/constructions.ts';
import { hasActiveAnnotation, hasAttribute } from '../../semantics/declaration-attributes.ts';
import { effectsOf, isPure } from '../../semantics/effects.ts';
import { isUnderPragma } from '../../semantics/function-pragmas.ts';
import { meaningOf } from '../../semantics/names.ts';
import { needUnobservedName } from '../../semantics/observable-names.ts';
import { isPlainData } from '../../semantics/plain-data.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isGlobalName, isReserved, isStandardName } from '../../semantics/standard-library.ts';
import { isDeclaredWith, isLocal, isVariable, type NamedSymbol } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { hasUnreadHeaders } from '../../semantics/unseen-macros.ts';
import { allUsesOf, hasAnyWord } from '../../semantics/words.ts';
import { declaredBy, hasModifier, type Declared } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { outermostFunction } from '../../syntax/shapes.ts';

/** From a header that was not found, it may be a macro for a call, or an object that converts. */
function isUnknownName(name: Node): boolean {
  const program = programOf(name);
  return hasUnreadHeaders(program) && meaningOf(name) === 'outside' && !isStandardName(name.token, program.language);
}

function needInertVariable(symbol: NamedSymbol, declared: Declared): void {
  const { declaration, declarator, initializer } = declared;
  const isJava = declaration.tree.language === 'java';
  const type = typeOfSymbol(symbol);
  need(!isLocal(symbol) || !hasActiveAnnotation(declaration), 'it has an annotation');
  need(!type.isVolatile && !declaration.child('type')?.child('body'), 'its declaration does more than declare it');
  need(declaration.tree.language !== 'cpp' || isPlainData(type), 'its constructor may have an effect');
  need(isJava || !mayThrowWhenConstructed(declared), 'its constructor may throw');
  const parts = isJava
    ? [initializer ?? []].flat()
    : [
        ...declarator.find('array_declarator').flatMap((one) => one.child('size') ?? []),
        ...(initializer ? [initializer] : []),
      ];
  const isInert = (part: Node): boolean => isConstant(part) || (isPure(part) && !(isJava && effectsOf(part).mayFail));
  const namesUnknown = !isJava && parts.some((part) => part.find('identifier').some(isUnknownName));
  need(parts.every(isInert) && !namesUnknown && !hidesEffects(declared), 'its initialiser may have an effect');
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

/** `typedef struct node { ... } Node;` may be needed for its `struct node`. In C, so may a struct for one inside it. */
function declaresUsedTag(declaration: Node): boolean {
  if (declaration.type === 'function_definition') return false;
  return declaration.find('struct_specifier', 'union_specifier', 'class_specifier').some((tag) => {
    const uses = tag === declaration ? [] : declaration.tree.named(tag.child('name')?.token ?? '');
    const declaresIt = tag.child('body') !== undefined || uses[0]?.parent === tag;
    return declaresIt && uses.some((use) => !declaration.holds(use));
  });
}

/** Refuses if a definition cannot go even though no code names it. */
export function needRemovable(symbol: NamedSymbol): void {
  const [declared] = symbol.declarations;
  const { declaration } = declared;
  const program = programOf(declaration);
  needUnobservedName(symbol);
  allUsesOf(symbol);
  needClearView(program, declaration);
  need(!hasAttribute(declaration), 'it has an attribute');
  need(!isUnderPragma(declaration), 'a pragma applies to it');
  const mayInstantiate =
    declaration.find('type_identifier', 'qualified_identifier', 'template_argument_list', 'call_expression').length > 0;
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
  const isSubclass = symbol.bodies.some(({ bases }) => bases.length > 0);
  need(!isSubclass || !hasAnyWord(program, ['sealed']), 'a sealed class may count it among its subclasses');
  if (isVariable(symbol)) needInertVariable(symbol, declared);
  const hasStaticState =
    symbol.kind === 'type' &&
    program.language !== 'java' &&
    declaration.find('storage_class_specifier', 'friend_declaration', 'enumerator').length > 0;
  need(!hasStaticState && !declaresUsedTag(declaration), 'it declares more than a type');
}
