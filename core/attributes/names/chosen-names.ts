import { memo } from '../../memo.ts';
import type { Program } from '../../semantics/program.ts';
import { isLocal, isVariable, type NamedSymbol } from '../../semantics/symbols.ts';
import { tokenOf } from '../../semantics/words.ts';
import { hasModifier } from '../../syntax/declarations.ts';
import type { Node } from '../../syntax/node.ts';
import type { Range } from '../../syntax/ranges.ts';
import { FUNCTIONS } from '../../syntax/shapes.ts';

/** A header's declaration may come first. */
function ownDeclarationOf({ declarations, scope }: NamedSymbol): Node {
  return (declarations.find(({ name }) => name.tree === scope.node.tree) ?? declarations[0]).name;
}

export function placeOf(symbol: NamedSymbol): Range {
  const { start, end } = ownDeclarationOf(symbol);
  return { start, end };
}

function isDictated({ name, kind, declarations: [{ declaration }] }: NamedSymbol): boolean {
  if (kind !== 'function') return false;
  return (
    name === 'main' ||
    declaration.childOfType('modifiers')?.spelling.includes('Override') === true ||
    hasModifier(declaration, 'native')
  );
}

/** The variables and functions whose names the author chose, and typed where they are declared. */
export const chosenNames = memo((program: Program): NamedSymbol[] =>
  program.scopes.symbols
    .filter((symbol) => (isVariable(symbol) || symbol.kind === 'function') && !isDictated(symbol))
    .filter((symbol) => tokenOf(ownDeclarationOf(symbol)) !== undefined)
    .sort((a, b) => ownDeclarationOf(a).start - ownDeclarationOf(b).start),
);

/** Declared in a loop's head or a block inside a function's body, rather than in that body itself. */
export function isTemporary(symbol: NamedSymbol): boolean {
  const { kind, node } = symbol.scope;
  if (!isLocal(symbol)) return false;
  const owner = kind === 'function' ? node : node.type === 'block' ? node.parent : undefined;
  return !owner || !FUNCTIONS.includes(owner.type) || owner.type === 'lambda_expression';
}
