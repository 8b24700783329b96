/** From `new`, `malloc` or `calloc` to `int a[n]`. */

import { need } from '../../refusal.ts';
import { accessOf } from '../../semantics/access.ts';
import { isConstant, valueOf } from '../../semantics/constants.ts';
import { hasAttribute } from '../../semantics/declaration-attributes.ts';
import { symbolOf } from '../../semantics/names.ts';
import { programOf } from '../../semantics/program.ts';
import { libraryCallee } from '../../semantics/standard/usage.ts';
import { isAutomatic, type NamedSymbol } from '../../semantics/symbols.ts';
import { typeOf } from '../../semantics/type-of.ts';
import { isDeduced, typeOfSpecifier, typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import { areSameType, isNumber, UNKNOWN, type Type } from '../../semantics/types.ts';
import { needNoUnseenMacros } from '../../semantics/unseen-macros.ts';
import { allUsesOf } from '../../semantics/words.ts';
import { declaredBy, hasModifier } from '../../syntax/declarations.ts';
import { replace } from '../../syntax/edits.ts';
import { infix } from '../../syntax/expressions.ts';
import type { Node } from '../../syntax/node.ts';
import { argumentsOf, FUNCTIONS, isValueUnused, lastNameOf } from '../../syntax/shapes.ts';
import { removeStatement } from '../../syntax/statements.ts';
import type { Rewrite } from '../attribute.ts';
import { needLibraryAllocator } from './heap.ts';

export interface Allocation {
  count: Node;
  /** The type, or the `sizeof`, of one element. */
  element: Node;
  isZeroed: boolean;
}

/** More numbers than this could overflow a thread's stack. */
const MOST_ON_STACK = 4096;

export function allocationOf(initializer: Node | undefined): Allocation | undefined {
  const value = initializer?.type === 'cast_expression' ? initializer.child('value') : initializer;
  if (value?.type === 'new_expression') {
    const [brackets, zeros] = [value.child('declarator'), value.child('arguments')];
    const count = brackets?.children.length === 3 && !value.child('placement') ? brackets.child('length') : undefined;
    const isPlain = count && value === initializer && (!zeros || zeros.namedChildren.length === 0);
    return isPlain ? { count, element: value.part('type'), isZeroed: zeros !== undefined } : undefined;
  }
  const name = value && libraryCallee(value);
  if (!value || (name !== 'malloc' && name !== 'calloc')) return undefined;
  const [first] = argumentsOf(value);
  const factors =
    name === 'calloc'
      ? argumentsOf(value)
      : first?.operator === '*' && first.type === 'binary_expression'
        ? first.namedChildren
        : [];
  const element = factors.findLast(({ type }) => type === 'sizeof_expression');
  const count = factors.find((factor) => factor !== element);
  return element && count ? { count, element, isZeroed: name === 'calloc' } : undefined;
}

function typeOfElement(element: Node): Type {
  if (element.type !== 'sizeof_expression') return typeOfSpecifier(element);
  const type = element.child('type');
  return type ? typeOfSpecifier(type) : typeOf(element.child('value'));
}

/** The statement that frees the memory, if this use is its operand. */
function freeingStatement(use: Node): Node | undefined {
  const call = use.parent?.type === 'argument_list' ? use.parent.parent : undefined;
  const release =
    use.parent?.type === 'delete_expression' ? use.parent : call && libraryCallee(call) === 'free' ? call : undefined;
  return release?.parent?.type === 'expression_statement' ? release.parent : undefined;
}

/** It reaches elements, and neither changes the pointer nor lets it outlive the block. */
function staysInside(use: Node): boolean {
  const call = use.parent?.type === 'argument_list' ? use.parent.parent : undefined;
  if (call)
    return (
      isValueUnused(call) &&
      /^(mem(set|cpy|move)|str(n?cpy|n?cat)|(s|sn|f)?printf|[sf]?scanf|f?puts|fgets|qsort|fread|fwrite)$/.test(
        libraryCallee(call) ?? '',
      )
    );
  return use.parent?.type === 'subscript_expression' && use.field === 'argument' && accessOf(use.parent) !== 'escape';
}

export function toStatic(symbol: NamedSymbol, { count, element, isZeroed }: Allocation): Rewrite {
  const [{ declaration, declarator, name, initializer }] = symbol.declarations;
  const type = typeOfSymbol(symbol);
  const held = type.kind === 'pointer' ? type.to : UNKNOWN;
  need(isAutomatic(symbol) && !isDeduced(declaration), 'it is not a plain local pointer');
  need(!hasAttribute(declaration) && !hasModifier(declaration, 'register'), 'it is not a plain local pointer');
  needNoUnseenMacros(declaration);
  needLibraryAllocator(programOf(name));
  need(isNumber(held) && areSameType(held, typeOfElement(element)), 'its elements are not plain numbers');
  const known = symbolOf(count)?.declarations[0].initializer ?? count;
  need(isConstant(count) && valueOf(known) > 0, 'its length is computed, and could overflow the stack');
  const owner = name.enclosing(...FUNCTIONS);
  const ownName = owner?.type === 'function_definition' ? lastNameOf(declaredBy(owner)[0]?.name) : undefined;
  const isRecursive = !ownName || name.tree.named(ownName.token, owner).length > 1;
  need(valueOf(known) <= MOST_ON_STACK && !isRecursive, 'it could overflow the stack');
  need(
    name.parent?.type === 'pointer_declarator' &&
      name.parent.parent === declarator &&
      name.parent.children.length === 2,
    'it is not a plain local pointer',
  );
  const uses = allUsesOf(symbol).filter((use) => use !== name && !initializer?.holds(use));
  const frees = uses.flatMap((use) => freeingStatement(use) ?? []);
  need(
    uses.every((use) => use.enclosing(...FUNCTIONS) === owner && (freeingStatement(use) || staysInside(use))),
    'the pointer may be changed, tested or kept',
  );
  const array = `${name.token}[${count.text}]`;
  return {
    edits: [
      replace(declarator.range, isZeroed ? infix(array, '=', '{0}', name) : array),
      ...frees.map(removeStatement),
    ],
  };
}
