/** What both directions ask before memory moves between the heap and the stack. */
import { memo, recursiveMemo } from '../../memo.ts';
import { need } from '../../refusal.ts';
import { hasAttribute } from '../../semantics/declaration-attributes.ts';
import type { Program } from '../../semantics/program.ts';
import { isReserved } from '../../semantics/standard-library.ts';
import type { Scope } from '../../semantics/symbols.ts';
import { typeOfSymbol } from '../../semantics/type-of-declaration.ts';
import type { Type } from '../../semantics/types.ts';

const replacesAllocator = memo(({ tree, headers, scopes }: Program): boolean => {
  const operators = [...tree.ofType('operator_name'), ...(headers?.tree.ofType('operator_name') ?? [])];
  const isDefined = (name: string): boolean =>
    scopes.file.symbols.get(name)?.declarations.some(({ declaration }) => declaration.child('body')) === true;
  return (
    operators.some(({ spelling }) => /\b(new|delete)\b/.test(spelling)) || ['malloc', 'calloc', 'free'].some(isDefined)
  );
});

export function needLibraryAllocator(program: Program): void {
  need(!replacesAllocator(program), 'the program has its own allocator');
}

const hasAlignedMember = recursiveMemo<Scope, boolean>(false, (body): boolean => {
  const specifier = body.node.parent ?? body.node;
  const whole = specifier.parent?.type === 'type_definition' ? specifier.parent : specifier;
  const fields = [...body.symbols.values()].filter(({ kind }) => kind === 'field');
  return hasAttribute(whole) || fields.some((field) => mayBeOverAligned(typeOfSymbol(field)));
});

/** Whether it may need a stricter alignment than the heap gives, as `__m256` and `alignas(64)` do. */
export function mayBeOverAligned(type: Type): boolean {
  if (type.kind === 'array') return mayBeOverAligned(type.of);
  if (type.kind === 'class') return hasAlignedMember(type.body);
  return type.kind === 'unknown' || (type.kind === 'library' && isReserved(type.name));
}
