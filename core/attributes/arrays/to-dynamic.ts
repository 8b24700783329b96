/** From `int a[n]` to `new`, `malloc` or `calloc`. */

import { memo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { isPrivate } from '../../semantics/access.ts';
import { isInConstantFunction } from '../../semantics/compile-time.ts';
import { isConstant } from '../../semantics/constants.ts';
import { decaysAt } from '../../semantics/decay.ts';
import { isSelfContained, mayHaveDestructor } from '../../semantics/effects.ts';
import { canBeJumpedInto, canCompleteNormally, jumpsOut } from '../../semantics/flow.ts';
import { hasCoroutineKeyword } from '../../semantics/functions.ts';
import { isExported, isWholeProgram, mainFunctions } from '../../semantics/linkage.ts';
import { lookUp, needSameMeaningAt } from '../../semantics/lookup.ts';
import { isPlainData } from '../../semantics/plain-data.ts';
import { programOf, type Program } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { isAutomatic, isDeclaredWith, isLocal, type NamedSymbol } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { textOfVariableType } from '../../semantics/type-text.ts';
import { isScalar, type Type } from '../../semantics/types.ts';
import { needNoUnseenToken } from '../../semantics/unseen-macros.ts';
import { allUsesOf } from '../../semantics/words.ts';
import { declaratorChain, hasModifier } from '../../syntax/declarations.ts';
import { replace, type Edit } from '../../syntax/edits.ts';
import {
  callText,
  infix,
  operandText,
  precedenceOfOperator,
  replaceExpression,
  UNARY,
} from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { outermostFunction, withParentheses } from '../../syntax/shapes.ts';
import { appendToBody, insertBefore } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { withStandardNames } from '../standard-names.ts';
import { mayBeOverAligned, needLibraryAllocator } from './heap.ts';

export function isZeroList(initializer: Node): boolean {
  return initializer.type === 'initializer_list' && /^[{} ]*0?[{} ]*$/.test(initializer.spelling);
}

function innermost(type: Type): Type {
  return type.kind === 'array' ? innermost(type.of) : type;
}

/** `sizeof a` still gives the size of the whole array. */
function editAt(use: Node, size: Node): Edit[] {
  if (decaysAt(use)) return [];
  const { parent } = withParentheses(use);
  need(parent?.type === 'sizeof_expression', 'it is used as a whole array');
  need(isConstant(size), "`sizeof` needs the array's length, which is computed");
  needSameMeaningAt(size, use);
  need(!use.enclosing('array_declarator', 'template_argument_list'), 'it is used as a whole array');
  const product = precedenceOfOperator('*');
  return [replaceExpression(parent, infix(operandText(size, product), '*', `sizeof(*${use.token})`, use), product)];
}

/** A statement that frees the array before each way out of its block. */
function freeingEdits(symbol: NamedSymbol, statement: string): Edit[] {
  const { declaration } = symbol.declarations[0];
  const block = declaration.parent as Node;
  const { tree } = block;
  need(block.type === 'block' && block.parent?.type !== 'parenthesized_expression', 'it is not declared in a block');
  need(!canBeJumpedInto(block) && block.find('goto_statement').length === 0, 'a `goto` or `case` could jump past it');
  need(
    tree.ofType('try_statement').length === 0 && !tree.names.has('longjmp'),
    'an exception could skip the code that frees it',
  );
  needNoUnseenToken(block, 'return', 'break', 'continue', 'goto');
  const isReached = (jump: Node): boolean => {
    const [value] = jump.namedChildren;
    return (
      value !== undefined &&
      (tree.named(symbol.name, value).length > 0 || !(isConstant(value) || isSelfContained(value) || isPrivate(symbol)))
    );
  };
  const jumps = jumpsOut(block).filter(({ first }) => first > declaration.last);
  need(!jumps.some(isReached), 'a `return` still needs it');
  need(!hasCoroutineKeyword(block), 'a coroutine may be destroyed before it frees it');
  need(
    isPrivate(symbol) || ![...symbol.scope.symbols.values()].some(mayHaveDestructor),
    'a destructor may still need it',
  );
  for (const jump of jumps) need(lookUp(symbol.name, jump) === symbol, `the block has another \`${symbol.name}\``);
  const edits = jumps.map((jump) => insertBefore(jump, [statement]));
  return canCompleteNormally(block) ? [...edits, appendToBody(block, [statement])] : edits;
}

export function toDynamic(symbol: NamedSymbol): Rewrite {
  const [{ declaration, declarator, initializer, name }] = symbol.declarations;
  const type = typeOfSymbol(symbol);
  const isCpp = name.tree.language === 'cpp';
  const isInMain = mainFunctions(programOf(name)).some((main) => main.child('body') === declaration.parent);
  need(isCpp || isAutomatic(symbol), 'C cannot allocate before `main` runs');
  need(!isInConstantFunction(name), 'it is in a `constexpr` function');
  need(!isExported(symbol) && !isDeclaredWith(symbol, 'extern'), 'another file could use it');
  needLibraryAllocator(programOf(name));
  const hasHandlers = ['signal', 'sigaction'].some((word) => name.tree.names.has(word));
  need(!hasHandlers || isInMain || !isLocal(symbol), 'a signal handler may not allocate');
  need(
    !/thread|\b(constinit|register)\b/.test(declaration.spelling) && declaration.type === 'declaration',
    'it is not a plain array',
  );
  const element = innermost(type);
  need(
    (isCpp ? isPlainData(element) : element.kind !== 'unknown') && !element.isConst && !element.isVolatile,
    'its elements may have constructors',
  );
  need(!mayBeOverAligned(element), 'its elements may need more alignment than the heap gives');
  const { base, pointers, dimensions } = textOfVariableType(symbol);
  const sizes = declaratorChain(declarator).flatMap(
    (link) => (link.type === 'array_declarator' && link.child('size')) || [],
  );
  const size = sizes.pop();
  need(size && sizes.length + 1 === dimensions.length && sizes.every(isConstant), 'its rows have no fixed length');
  need(name.tree.named(name.token, declarator).length === 1, `its length names another \`${name.token}\``);
  const uses = allUsesOf(symbol).filter((use) => use !== name);
  if (!isAutomatic(symbol)) needAllocatedInTime(symbol, uses);
  const edits = uses.flatMap((use) => editAt(use, size));

  const rows = dimensions.slice(1).join('');
  const pointerTo = (inner: string): string => (rows ? `${pointers}(*${inner})${rows}` : `${pointers}*${inner}`);
  // Programs come to rely on the untouched stack that `main` starts with, and zeroing it once costs nothing.
  const isZeroed = initializer !== undefined || !isAutomatic(symbol) || isInMain;
  // A C project may also be compiled as C++.
  const isCast = isCpp || !isWholeProgram(programOf(name));
  return withStandardNames(declaration, (spell) => {
    // `calloc` leaves untouched pages unmapped, as a static array does.
    const usesNew = isCpp && !(isZeroed && isScalar(element));
    const each = `sizeof(*${name.token})`;
    const call = (): string =>
      isZeroed
        ? callText(spell('calloc'), [size.text, each], name)
        : `${spell('malloc')}(${infix(operandText(size, UNARY), '*', each, name)})`;
    const value = usesNew
      ? `new ${base}${pointers && ` ${pointers}`}${dimensions.join('')}${isZeroed ? '()' : ''}`
      : (isCast ? `(${base} ${pointerTo('')})` : '') + call();
    const frees = isAutomatic(symbol)
      ? freeingEdits(symbol, usesNew ? `delete[] ${name.token};` : `${spell('free')}(${name.token});`)
      : [];
    const definition = replace(declarator.range, infix(pointerTo(name.token), '=', value, name));
    return { edits: [definition, ...edits, ...frees] };
  });
}

/** The lexeme of the first global whose initialiser or constructor runs the program's own code. */
const firstRunningInitialiser = memo(({ scopes, tree }: Program): number => {
  const runsCode = (symbol: NamedSymbol): boolean => {
    const [{ name, initializer }] = symbol.declarations;
    const hasCall = initializer?.find('call_expression').some((call) => !libraryCallee(call));
    const isObject = /^(class|array|unknown)$/.test(typeOfSymbol(symbol).kind) && !isPlainData(typeOfSymbol(symbol));
    return symbol.kind === 'variable' && name.tree === tree && (hasCall || isObject);
  };
  const global = [...scopes.file.symbols.values()].find(runsCode)?.declarations[0].name;
  // The definition of a class's static member declares no symbol.
  const member = tree
    .ofType('init_declarator')
    .find((one) => one.child('declarator')?.type === 'qualified_identifier' && one.find('call_expression').length > 0);
  const hasConstructorFunction = tree
    .ofType('attribute_specifier', 'attribute')
    .some(({ spelling }) => /constructor/.test(spelling));
  return hasConstructorFunction ? -1 : Math.min(global?.first ?? Infinity, member?.first ?? Infinity);
});

function isInStaticInitialiser(use: Node): boolean {
  const declaration = use.enclosing('declaration', 'static_assert_declaration');
  if (declaration?.type !== 'declaration') return declaration !== undefined;
  return ['static', 'constexpr', 'constinit'].some((word) => hasModifier(declaration, word));
}

/** A static array is there from the start. A pointer is set only when its turn comes, and is no constant. */
function needAllocatedInTime(symbol: NamedSymbol, uses: readonly Node[]): void {
  const [{ declaration }] = symbol.declarations;
  need(
    uses.every(
      (use) =>
        outermostFunction(use) &&
        !use.enclosing('template_argument_list') &&
        !isInConstantFunction(use) &&
        !isInStaticInitialiser(use),
    ),
    'a static initialiser uses it',
  );
  if (isLocal(symbol)) return;
  need(isWholeProgram(programOf(declaration)), "another file's initialiser may run first");
  need(firstRunningInitialiser(programOf(declaration)) >= declaration.first, 'an earlier initialiser may use it');
}
