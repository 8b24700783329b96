/** What a definition may do besides giving a name. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { needClearView } from '../../semantics/blind-spots.ts';
import { isConstant } from '../../semantics/constants.ts';
import { hasActiveAnnotation, hasAttribute } from '../../semantics/declaration-attributes.ts';
import { preambleOf } from '../../semantics/documentation.ts';
import { effectsOf, isPure } from '../../semantics/effects.ts';
import { needUnobservedName } from '../../semantics/observable-names.ts';
import { isPlainData } from '../../semantics/plain-data.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { isGlobalName, isReserved } from '../../semantics/standard-library.ts';
import { isDeclaredWith, isLocal, isVariable, type NamedSymbol } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { hasUnreadHeaders } from '../../semantics/unseen-macros.ts';
import { allUsesOf } from '../../semantics/words.ts';
import { declaredBy, hasModifier, type Declared } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import { overlapping } from '../../syntax/ranges.ts';
import { outermostFunction } from '../../syntax/shapes.ts';

function needInertVariable(symbol: NamedSymbol, { declaration, declarator, initializer }: Declared): void {
  const isJava = declaration.tree.language === 'java';
  const type = typeOfSymbol(symbol);
  need(!isLocal(symbol) || !hasActiveAnnotation(declaration), 'it has an annotation');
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

/** Refuses if a definition cannot go even though no code names it. */
export function needRemovable(symbol: NamedSymbol): void {
  const [declared] = symbol.declarations;
  const { declaration } = declared;
  const program = programOf(declaration);
  needUnobservedName(symbol);
  allUsesOf(symbol);
  needClearView(program, declaration);
  need(!hasAttribute(declaration), 'it has an attribute');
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
